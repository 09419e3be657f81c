package workshop

import (
	"fmt"
	"maps"
	"slices"

	"traitsmith/rules"
	"traitsmith/rules/character"
	"traitsmith/rules/draft"
	"traitsmith/rules/gamefile"
	"traitsmith/rules/gear"
	"traitsmith/ui/internal/kit"
)

// standIns lists the catalogue's items whose figures are ours, whether or not the house rules have replaced them.
func standIns(rs *rules.RuleSet) []*gamefile.Item {
	return slices.DeleteFunc(slices.Clone(rs.Base().Items.All()), func(def *gamefile.Item) bool {
		return !gear.IsStandIn(rs.Base(), &character.Item{List: def.List, ID: def.ID})
	})
}

// HasStandIns reports whether a game has figures for the GM to replace with the book's.
func HasStandIns(rs *rules.RuleSet) bool { return len(standIns(rs)) > 0 }

// bookFigures is one page for all that we made up. Ours stand in grey, until the book's are typed over them.
func (w *Workshop) bookFigures() *kit.Page {
	page := &figuresPage{Workshop: w, book: w.draft().Book(), problem: kit.Warning("").Fixed(1)}
	return &kit.Page{Title: "Made-up numbers", Build: page.build, OnShown: func(shown bool) {
		if shown {
			w.refresh = page.update
			page.update()
		}
	}}
}

type figuresPage struct {
	*Workshop
	book    *rules.RuleSet
	problem *kit.Text
	updates []func()
}

func (p *figuresPage) update() {
	for _, update := range p.updates {
		update()
	}
}

func (p *figuresPage) build() kit.Object {
	const help = "The numbers in grey are Traitsmith's own, and not from the rulebook. Type the rulebook's numbers " +
		"over them, and save to use them in this campaign. Add missing items under Equipment."
	page := kit.Column(0.5, kit.Small(help).Wrapped())
	section := func(title string, rows []kit.Object) {
		if rows != nil {
			page.Objects = append(page.Objects, kit.Heading(title), kit.Grid(22, 0.5, rows...))
		}
	}
	for _, list := range gear.Lists(p.book) {
		var rows []kit.Object
		for _, def := range standIns(p.book) {
			if def.List == list.ID {
				rows = append(rows, kit.Card(p.itemFigures(list, def)))
			}
		}
		section(list.Name, rows)
	}
	section("Rules", p.rulingRows())
	for _, creature := range p.book.Creatures() {
		if p.book.ArchetypeIsStandIn(creature) {
			page.Objects = append(page.Objects, kit.Heading(creature.Name), p.creatureFigures(creature))
		}
	}
	return kit.Column(0, kit.Grow(kit.Scroll(page)), kit.Pad(0.9, 0.2, p.problem))
}

func (p *figuresPage) rulingRows() (rows []kit.Object) {
	for _, ruling := range p.book.Rulings.All() {
		if ruling.OrNumber && len(ruling.Choices) == 0 {
			field := p.replacementField(ruling.Value.Text, draft.Path{"ruling", ruling.ID, "value"}, draft.Figure)
			head := kit.Row(0.4, kit.Grow(kit.Body(ruling.Name).Wrapped()), kit.Sized(4.5, 0, field.Field))
			rows = append(rows, kit.Card(kit.Column(0.1, head, kit.Small(ruling.About).Wrapped())))
		}
	}
	return rows
}

func (p *figuresPage) itemFigures(list gear.List, ours *gamefile.Item) kit.Object {
	row := kit.Row(0.4, kit.Grow(kit.Body(ours.Name).Limited(1)))
	for _, heading := range list.Headings {
		if !heading.HoldsFigures() || heading.Minor {
			continue
		}
		path := draft.Path{"item", ours.ID, "fields", heading.ID}
		field := p.replacementField(ours.Fields[heading.ID], path, draft.Text)
		field.onTyped = func() {
			typed := &character.Item{ID: ours.ID, Fields: map[string]string{heading.ID: field.Text}}
			p.problem.Set("")
			if _, wanted := gear.Figure(p.book.NewCharacter(), typed, heading.ID); wanted != "" {
				p.problem.Set(fmt.Sprintf("%s of %s must be %s", heading.Name, ours.Name, wanted))
			}
		}
		row.Objects = append(row.Objects, kit.Small(heading.Name), kit.Sized(4.5, 0, field.Field))
	}
	return row
}

func (p *figuresPage) creatureFigures(ours *gamefile.Archetype) kit.Object {
	grid := kit.Grid(7, 0.4)
	for _, id := range slices.Sorted(maps.Keys(ours.Set)) {
		field := p.replacementField(ours.Set[id].Text, draft.Path{"archetype", ours.ID, "set", id}, draft.Text)
		grid.Objects = append(grid.Objects, kit.Labelled(p.book.NameOf(id), field.Field))
	}
	return grid
}

// replacementField is a field for a figure of the house rules. Emptying it brings ours back. One that is the same as
// ours is written too, since that takes the mark off it.
func (p *figuresPage) replacementField(ours string, path draft.Path, value func(string) draft.Value) *textField {
	read := func(d *draft.Draft, path draft.Path) string {
		if !d.Amends(path) {
			return ""
		}
		return d.Text(path)
	}
	store := func(_ *draft.Draft, typed string) draft.Value { return value(typed).EvenIfSame() }
	t := p.text(&field{Key: path[2], Hint: ours}, notation{read, store})
	p.updates = append(p.updates, func() { t.show(path) })
	return t
}
