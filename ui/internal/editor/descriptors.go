package editor

import (
	"fmt"
	"slices"

	"traitsmith/model"
	"traitsmith/rules"
	"traitsmith/rules/character"
	"traitsmith/rules/history"
	"traitsmith/ui/internal/kit"
	"traitsmith/ui/internal/live"
)

func (p *page) descriptors() kit.Object {
	rows := live.Rows(p.View, kit.Column(0.3), p.ownTraits, p.descriptorRow)
	p.reveal = func(id string) {
		if !kit.FocusUnanswered(rows.Container) {
			enterRow(rows.Find(func(t rules.HeldTrait) bool { return t.ID == id }))
		}
	}
	add := kit.Primary("Add a descriptor…", func() {
		kit.Pick("For which ability?", abilities(p.Sheet(), p.section.Groups), "", func(id string) {
			p.Edit(func(b *character.Build) { b.Traits = append(b.Traits, character.Trait{ID: id, Level: 1}) })
			kit.Dispatch(func() { kit.Focus(rows.Objects[len(rows.Objects)-1]) }) // after the row is made
		})
	})
	parts := []kit.Object{kit.Row(0, add), rows.Container}
	if advancer := p.Sheet().Rules.Advancer; advancer != nil {
		parts = append(parts, kit.Heading("Advancement"), p.advancement(advancer))
	}
	return p.scrolling(parts...)
}

func abilities(s *rules.Sheet, groups []string) (options []kit.Option) {
	for _, score := range s.Scores {
		if slices.Contains(groups, score.Def.Group) {
			descriptor := s.Rules.Groups.Get(score.Def.Group).Descriptor
			name := fmt.Sprintf("%s, for a %s", live.AbilityName(s, score, groups), descriptor)
			options = append(options, kit.Option{ID: score.Def.ID, Name: name})
		}
	}
	return options
}

func (p *page) descriptorRow() (kit.Object, func(rules.HeldTrait)) {
	var held rules.HeldTrait
	in := func(b *character.Build) *character.Trait { return &b.Traits[held.Index] }
	name := kit.Strong("").Limited(1)
	kind := kit.Small("").Limited(1)
	text := kit.NewField("Describe it in a few words", func(text string) {
		p.Type(fmt.Sprint("trait ", held.Index), func(b *character.Build) { b.Traits[held.Index].Detail = text })
	})
	magical := p.Check(kit.Small("Magical"), func(b *character.Build, on bool) { in(b).Magical = on })
	grant := p.Link("Approve it", func(b *character.Build) { in(b).Unearned = false })
	unmark := p.Link("Remove its advancement mark", func(b *character.Build) {
		in(b).Marked = false
		in(b).UnmarkedAt = nil
	})
	remove := p.Link("Remove", func(b *character.Build) {
		b.Traits = slices.Delete(b.Traits, held.Index, held.Index+1)
	})
	title := kit.Sized(10, 0, kit.Column(0, name, kind))
	row := kit.Row(0.5, title, kit.Grow(text), magical.Pressable, grant, unmark, remove)
	return kit.Card(row), func(shown rules.HeldTrait) {
		held = shown
		s := p.Sheet()
		state := held.Def.Ask
		isMarked := func(t rules.Progress) bool { return slices.Contains(t.Marked, held.Index) }
		if advancer := s.Rules.Advancer; advancer != nil && slices.ContainsFunc(advancer.Tracks(s), isMarked) {
			state += ", with an advancement mark"
		}
		name.Set(fmt.Sprintf("%s %d", held.Def.Name, s.Score(held.ID)))
		kind.Set(state)
		text.Set(held.Detail)
		magical.Set(held.Magical)
		kit.SetVisible(magical.Pressable, held.Magical || s.Rules.Groups.Get(held.Def.Group).Magical)
		kit.SetVisible(grant, held.Unearned && s.Build.InPlay())
		kit.SetVisible(unmark, held.Marked)
	}
}

func (p *page) advancement(advancer rules.Advancer) kit.Object {
	rows := live.Rows(p.View, kit.Column(0.3), advancer.Tracks, func() (kit.Object, func(rules.Progress)) {
		var progress rules.Progress
		says := kit.Body("").Wrapped()
		claim := kit.Primary("Take the reward…", func() { p.reward(advancer, progress, false) })
		grant := kit.Button("Give one as the GM…", func() { p.reward(advancer, progress, true) })
		return kit.Card(kit.Row(0.5, kit.Grow(says), claim, grant)), func(shown rules.Progress) {
			progress = shown
			says.Set(progress.Says)
			claim.SetEnabled(progress.Ready)
		}
	})
	return rows.Container
}

func (p *page) reward(advancer rules.Advancer, progress rules.Progress, granted bool) {
	s := p.Sheet()
	reward := rules.Reward{Granted: granted}
	rewrites := []kit.OptionOf[*int]{{Name: "Add a new one"}}
	for _, t := range s.Traits {
		if slices.Contains(progress.Groups, t.Def.Group) {
			rewrites = append(rewrites, kit.OptionOf[*int]{ID: new(t.Index), Name: "Rewrite " + t.Title()})
		}
	}
	replaces := kit.NewChoice("New or rewritten?", rewrites, nil, nil)
	ability := kit.NewChoice("For which ability?", nil, "", nil)
	ability.Offer(abilities(s, progress.Groups))
	text := kit.NewField("Describe it in a few words", nil)
	problem := kit.Warning("")
	form := kit.Column(0.5, text, ability.Pressable, replaces.Pressable, kit.Sized(0, 1.3, problem))
	d := kit.NewDialog("A new or rewritten "+progress.Name, form)
	d.OpenForm("OK", func() {
		reward.Trait = character.Trait{ID: ability.ID(), Detail: text.Text}
		reward.Replaces = replaces.ID()
		rewarded, err := advancer.Reward(s, reward)
		if !problem.Failed(err) {
			d.Close()
			p.Replace(history.Record(rewarded, s, model.Today()))
		}
	})
}
