package editor

import (
	"slices"
	"strings"

	"traitsmith/rules"
	"traitsmith/rules/character"
	"traitsmith/rules/fight"
	"traitsmith/rules/gear"
	"traitsmith/ui/internal/kit"
	"traitsmith/ui/internal/values"
)

// roster is a page of skills that are nearly all held.
// Only the current one has fields, so a hundred cost no more than one.
type roster struct {
	*page
	list   *kit.List[rosterLine]
	search *kit.Field
}

// rosterLine is a skill as the character has it.
type rosterLine struct {
	rules.HeldSkill
	held       bool
	shownLevel string
}

func (p *page) roster() kit.Object {
	r := &roster{page: p, list: kit.NewList(rosterRow)}
	r.search = r.list.Search("Search…", func(string) { r.relist() })
	form, level, show := r.form()
	r.list.OnCurrent = func(rosterLine) { show() }
	r.search.OnEnter = func() { kit.Focus(level.Box) }
	level.OnEnter = func() {
		kit.Focus(r.search)
		r.search.SelectAll()
	}

	right := kit.Scroll(kit.Column(0.7, form, kit.Small(p.section.Hint).Wrapped(), p.lists()))
	p.reveal = func(id string) {
		r.search.Set("")
		r.relist()
		r.list.MoveTo(slices.IndexFunc(r.list.Items(), func(line rosterLine) bool { return line.ID == id }))
	}
	p.Bind(func(*rules.Sheet) {
		r.relist()
		show()
	})
	left := kit.Sized(17, 0, kit.Pad(0.5, 0.5, kit.Column(0.3, r.search, kit.Grow(r.list.Pressable))))
	return kit.Panes(0, left, kit.Rule(), kit.Grow(right))
}

func rosterRow() (kit.Object, func(rosterLine)) {
	name := kit.Body("").Limited(1)
	level := kit.Strong("").Trailing()
	return kit.Row(0.3, kit.Grow(name), kit.Sized(2, 0, level)), func(line rosterLine) {
		name.Set(line.Def.Name)
		level.Set(line.shownLevel)
		if !line.held {
			level.Set("")
		}
	}
}

func (r *roster) relist() {
	s := r.Sheet()
	lines := map[string]rosterLine{}
	for _, skill := range slices.Backward(s.Skills) {
		lines[skill.ID] = rosterLine{skill, true, s.Rules.LevelText(&skill.Def.Entry, skill.Level)}
	}

	var shown []rosterLine
	for _, option := range kit.Matching(kit.Options(s.Rules.Skills.Entries(), r.section.Groups...), r.search.Text) {
		line, held := lines[option.ID]
		if !held {
			line.HeldSkill = rules.HeldSkill{
				Skill: character.Skill{ID: option.ID},
				Def:   s.Rules.Skills.Get(option.ID),
				Index: -1,
			}
		}
		shown = append(shown, line)
	}
	r.list.Set(shown)
}

// form edits the current skill.
func (r *roster) form() (form kit.Object, level *kit.Stepper, show func()) {
	var line rosterLine
	name := kit.Heading("").Limited(1)
	about := kit.Small("").Fixed(2)
	roll := kit.Strong("").Sized(0.95).Fixed(2)
	level = r.Stepper(0, 0, func(b *character.Build, n int) { b.SetSkill(line.ID, n) })
	attack := r.Stepper(0, 0, func(b *character.Build, n int) { b.SetSkill(line.ID, line.Level).Attack = &n })
	split := kit.Labelled("Part used for attack", attack.Box)
	reset := r.Link("Reset to its starting value", func(b *character.Build) {
		b.Skills = slices.DeleteFunc(b.Skills, func(s character.Skill) bool { return s.ID == line.ID })
	})
	form = kit.Column(0.3, name, about, kit.Flow(0.6, kit.Labelled("Value", level.Box), split), roll, kit.Row(0, reset))

	return form, level, func() {
		var found bool
		line, found = r.list.Current()
		kit.SetVisible(form, found)
		if !found {
			return
		}
		s := r.Sheet()
		group := s.Rules.Groups.Get(line.Def.Group)
		name.Set(line.Def.Name)
		about.Set(strings.TrimSpace(group.Name + ". " + line.Def.About))
		roll.Set(printedRow(s, line))
		level.Min = group.Min
		level.Max = group.Max
		level.Set(line.Level)

		part, splits := fight.AttackPart(s, line.HeldSkill)
		attack.Max = max(line.Level, 0)
		attack.Set(max(part, 0))
		kit.SetVisible(split, splits && line.Level > 0)
		kit.SetVisible(reset, line.Index >= 0)
	}
}

// printedRow is what the sheet says of a skill.
func printedRow(s *rules.Sheet, line rosterLine) string {
	if !line.held {
		return "The character does not have this yet. Give it a value to add it."
	}
	for _, table := range gear.Tables(s, line.Def.Group) {
		if at := slices.IndexFunc(table.Rows, func(row rules.Row) bool { return row.Label == line.Title() }); at >= 0 {
			return values.Cells(table.Columns, table.Rows[at])
		}
	}
	return ""
}
