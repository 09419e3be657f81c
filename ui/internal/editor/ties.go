package editor

import (
	"slices"

	"traitsmith/model"
	"traitsmith/rules"
	"traitsmith/rules/character"
	"traitsmith/rules/limit"
	"traitsmith/rules/note"
	"traitsmith/rules/people"
	"traitsmith/rules/words"
	"traitsmith/ui/internal/kit"
	"traitsmith/ui/internal/live"
)

// tiesPage has a character's factions, and its ties from both ends.
func (p *page) tiesPage() kit.Object {
	own := func(s *rules.Sheet) []int { return kit.Indexes(s.Build.Ties) }
	p.ownTies = live.Rows(p.View, kit.Column(0.25), own, p.ownTieRow)
	hint := kit.Small("Click a button, and then choose the other character. The relationship is shown on both. " +
		"Players can read it unless you tick Secret.").Wrapped()
	return p.scrolling(
		kit.Heading("Factions"),
		p.factions(),
		kit.Heading("Relationships"),
		hint,
		p.tieButtons(),
		p.ownTies.Container,
		p.othersTies(),
	)
}

// tieButtons has a button for each of the commonest kinds of tie, and a list of the rest.
func (p *page) tieButtons() kit.Object {
	const commonest = 4
	buttons := kit.Flow(0.3)
	var kinds []kit.Option
	for i, kind := range people.Kinds() {
		if i < commonest {
			buttons.Add(kit.Button(words.Capitalised(kind.Says)+"…", func() { p.askWhom(kind.Says) }))
		}
		for _, end := range slices.Compact([]string{kind.Says, kind.Back}) {
			kinds = append(kinds, kit.Option{ID: end, Name: words.Capitalised(end)})
		}
	}
	buttons.Add(kit.Button("Something else…", func() {
		kit.PickOrType(p.Sheet().Build.Title()+"…", "Search, or type your own words", kinds, p.askWhom)
	}))
	return buttons
}

func (p *page) askWhom(kind string) {
	var others []kit.Option
	offered := map[string]bool{p.Sheet().Build.Name: true}
	for _, target := range p.campaign.Files.Library().Index().Targets() {
		if person := target.Person(); person != nil && !offered[target.Name] {
			offered[target.Name] = true
			others = append(others, kit.Option{ID: target.Name, Name: target.Name, About: aboutTarget(target)})
		}
	}
	kit.PickOrType(p.Sheet().Build.Title()+" "+kind+"…", "Search, or type a name", others, func(name string) {
		p.addTie(character.Tie{Kind: kind, To: name})
	})
}

func aboutTarget(target model.Target) string {
	place := target.Place
	if target.Member != 0 {
		place = target.Title()
	}
	return words.WithDetail(people.Of(target.Person()).What, place)
}

// addTie leaves the focus on the tie's remark, so that it can be typed at once.
func (p *page) addTie(tie character.Tie) {
	ties := p.Sheet().Build.Ties
	at := slices.IndexFunc(ties, tie.Same)
	if at < 0 && len(ties) >= limit.Entries {
		kit.Tell("There are too many relationships", "A character can have 1,000 relationships at most.")
		return
	}
	if at < 0 {
		at = len(ties)
		p.Edit(func(b *character.Build) { b.Ties = append(b.Ties, tie) })
	}
	enterRow(p.ownTies.Find(func(index int) bool { return index == at }))
}

// tieRow shows a tie in words, with the other person one press away.
type tieRow struct {
	before, after *kit.Text
	other         *kit.Pressable
}

func newTieRow(open func()) tieRow {
	return tieRow{kit.Body(""), kit.Body("").Limited(1), kit.Link("", open)}
}

func (r tieRow) card(remark kit.Object, secret *kit.Check, remove func()) kit.Object {
	return kit.Card(kit.Column(0.1,
		kit.Row(0.1, r.before, r.other, kit.Grow(r.after)),
		kit.Row(0.5, kit.Grow(remark), secret.Pressable, kit.Link("Remove", remove))))
}

func (r tieRow) show(tie people.Tie) {
	const room = 32 // letters
	r.before.Set(kit.Shortened(tie.Before, room))
	r.other.Label.Set(kit.Shortened(tie.Other, room))
	r.after.Set(tie.After)
}

func (p *page) ownTieRow() (kit.Object, func(int)) {
	var at int
	row := newTieRow(func() { p.campaign.Follow(note.Link{Name: people.Outgoing(p.Sheet().Build.Ties[at]).Other}) })
	remark := kit.NewField("A remark, such as how much or why", func(text string) {
		p.Type("tie "+words.Number(at), func(b *character.Build) { b.Ties[at].Remark = text })
	})
	secret := p.Check(kit.Small("Secret"), func(b *character.Build, on bool) { b.Ties[at].Secret = on })
	remove := func() { p.Edit(func(b *character.Build) { b.Ties = slices.Delete(b.Ties, at, at+1) }) }
	return row.card(remark, secret, remove), func(index int) {
		at = index
		tie := p.Sheet().Build.Ties[at]
		row.show(people.Outgoing(tie))
		remark.Set(tie.Remark)
		secret.Set(tie.Secret)
	}
}
