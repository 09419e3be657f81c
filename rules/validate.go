package rules

import (
	"fmt"
	"maps"
	"slices"
	"strconv"

	"traitsmith/rules/internal/tomldoc"
	"traitsmith/rules/internal/words"
)

// maxLevels is the most levels that a trait may have.
const maxLevels = 20

// validator finds the first mistake in a merged rule set, so that a misspelt id is never ignored.
type validator struct {
	rs       *RuleSet
	house    []tomldoc.Assignment
	kind, id string
	err      error
}

func (rs *RuleSet) validate(house []tomldoc.Assignment) error {
	v := &validator{rs: rs, house: house}
	each(v, "ruling", &rs.Rulings, v.ruling)
	each(v, "budget", &rs.Budgets, v.budget)
	each(v, "cost", &rs.Costs, v.cost)
	each(v, "group", &rs.Groups, v.scoreRange)
	each(v, "score", &rs.Scores, v.score)
	each(v, "trait", &rs.Traits, v.trait)
	each(v, "skill", &rs.Skills, v.skill)
	each(v, "role", &rs.Roles, v.role)
	each(v, "detail", &rs.Details, func(*DetailDef) {})
	each(v, "list", &rs.Lists, tidyColumns)
	each(v, "item", &rs.Items, v.item)
	each(v, "archetype", &rs.Archetypes, v.archetype)
	each(v, "power", &rs.Powers, func(p *PowerDef) { v.figures("awards", p.Awards, &rs.Budgets) })
	each(v, "names", &rs.Names, v.names)
	return v.err
}

func each[T any](v *validator, kind string, table *Table[T], check func(*T)) {
	for i, def := range table.All() {
		if v.err != nil {
			return
		}
		entry := table.Entries()[i]
		v.kind, v.id = kind, entry.ID
		if isBlank(entry.Name) && kind != "names" {
			known := v.rs.base.tables()[kind].IDs()
			v.fail("name", "there is no such %s.%s To add a new one, give it a name", kind, words.Suggest(entry.ID, known))
		}
		check(def)
	}
}

// fail records a mistake at the line of the field, or else at the entry's first line.
func (v *validator) fail(field, format string, args ...any) {
	if v.err != nil {
		return
	}
	line := 0
	for _, a := range v.house {
		if len(a.Path) < 3 || a.Path[0] != v.kind || a.Path[1] != v.id {
			continue
		}
		if line == 0 || a.Path[2] == field {
			line = a.Line
		}
	}
	v.err = &tomldoc.Error{Line: max(line, 1), Cause: v.kind + "." + v.id + ": " + fmt.Sprintf(format, args...)}
}

func (v *validator) ref(field string, ref *Ref, tables ...anyTable) {
	var known []string
	for _, table := range tables {
		if table.find(tidy(ref)) != nil {
			return
		}
		known = append(known, table.IDs()...)
	}
	v.fail(field, "%s names %q, which does not exist.%s", field, *ref, words.Suggest(*ref, known))
}

func (v *validator) refs(field string, refs []Ref, tables ...anyTable) {
	for i := range refs {
		v.ref(field, &refs[i], tables...)
	}
}

func (v *validator) figures(field string, figures map[string]int, tables ...anyTable) {
	v.refs(field, slices.Sorted(maps.Keys(figures)), tables...)
	v.numbers(field, slices.Sorted(maps.Values(figures))...)
}

func (v *validator) numbers(field string, numbers ...int) {
	v.within(field, -MaxNumber, MaxNumber, numbers...)
}

func (v *validator) within(field string, low, high int, numbers ...int) {
	for _, n := range numbers {
		if n < -MaxNumber || n > MaxNumber {
			v.fail(field, "%s is %d, beyond the limit of ±1,000,000", field, n)
		} else if n < low || n > high {
			v.fail(field, "%s is %d; it must be from %d to %d", field, n, low, high)
		}
	}
}

func (v *validator) group(entry *Entry, of string) *GroupDef {
	var known []string
	for _, group := range v.rs.Groups.All() {
		if group.Of != of {
			continue
		}
		if group.ID == tidy(&entry.Group) {
			return group
		}
		known = append(known, strconv.Quote(group.ID))
	}
	if known == nil {
		v.fail("group", "%s has no %ss", v.rs.Name, of)
	}
	v.fail("group", "its group must be %s", words.Or(known))
	return &GroupDef{}
}

func (v *validator) ruling(r *RulingDef) {
	choices := slices.Clone(r.Choices)
	if r.OrNumber {
		if n, err := strconv.Atoi(r.Value.Text); err == nil {
			v.within("value", 0, MaxNumber, n)
			return
		}
		choices = append(choices, "a whole number")
	}
	if !slices.Contains(r.Choices, r.Value.Text) {
		v.fail("value", "its value is %q; it must be %s", r.Value.Text, words.Or(choices))
	}
}

func (v *validator) budget(b *BudgetDef) {
	if v.numbers("amount", b.Amount); b.Score != "" && b.Amount != 0 {
		v.fail("amount", "it has no amount, and is only awarded; set the default of the score's group instead")
	}
}

func tidyColumns(list *ListDef) {
	for i := range list.Columns {
		tidy(&list.Columns[i])
	}
}

func (v *validator) cost(c *CostDef) {
	v.within("steps", -1000, 1000, c.Steps...)
	if want := len(v.rs.base.Costs.Get(c.ID).Steps); len(c.Steps) != want {
		v.fail("steps", "steps must hold %s", words.Count(want, "number"))
	}
}

func (v *validator) scoreRange(g *GroupDef) {
	base := v.rs.base.Groups.Get(g.ID)
	if (g.Of == "trait" || g.Of == "role") && (g.Min != base.Min || g.Max != base.Max || g.Default != base.Default) {
		v.fail("max", "a group of %ss has no range; a trait has as many levels as it describes", g.Of)
	}
	v.numbers("min", g.Min)
	v.within("max", g.Min, MaxNumber, g.Max)
	v.within("default", g.Min, g.Max, g.Default)
	if g.Of == "skill" {
		v.within("min", base.Min, base.Min, g.Min)
		v.within("max", 1, base.Max, g.Max) // no higher level has a price
	}
}

func (v *validator) score(s *ScoreDef) {
	base := v.rs.base.Scores.Get(s.ID)
	if group := v.group(&s.Entry, "score"); !group.Open && (s.Banned || base == nil || base.Group != s.Group) {
		v.fail("group", "the formulas of %s depend on its %s, so none can be added, moved or banned", v.rs.Name, group.Plural)
	}
	if base != nil && base.Group != s.Group && !v.rs.Groups.Get(base.Group).Open {
		v.fail("group", "it cannot leave its group")
	}
}

func (v *validator) trait(t *TraitDef) {
	rs := v.rs
	if group := rs.Groups.Get(t.Group); group == nil || group.Descriptor == "" {
		v.group(&t.Entry, "trait")
	}
	if len(t.Levels) < 1 || len(t.Levels) > maxLevels {
		v.fail("levels", "levels must describe from 1 to %d levels, such as levels = [\"What it does\"]", maxLevels)
	}
	v.rate(t)
	v.within("ask-up-to", 0, maxLevels, t.AskUpTo)
	v.refs("excludes", t.Excludes, &rs.Traits, &rs.Skills, &rs.Roles)
	v.refs("needs", t.Needs, &rs.Traits, &rs.Roles)
	v.refs("odd-with", t.OddWith, &rs.Traits)
	v.refs("caps", slices.Sorted(maps.Keys(t.Caps)), &rs.Scores)
	v.numbers("caps", slices.Concat(slices.Collect(maps.Values(t.Caps))...)...)
	if t.Pair != "" {
		v.ref("pair", &t.Pair, &rs.Traits)
		if opposite := rs.Traits.Get(t.Pair); opposite == t || opposite != nil && opposite.Pair != t.ID {
			v.fail("pair", "%s is not free to be its opposite", opposite.Name)
		}
	}
	for i := range t.Effects {
		v.effect(&t.Effects[i])
	}
	v.within("roll", 1, 6, t.Roll...)
	if n := len(t.Roll); n != 0 && n != 2 && n != 4 {
		v.fail("roll", "roll must be [category, row], or [category, row, first face, last face]")
	}
	v.within("level-roll", 1, len(t.Levels), t.LevelRoll...)
	if n := len(t.LevelRoll); n != 0 && n != 6 {
		v.fail("level-roll", "level-roll must give a level for each of the six faces")
	}
}

// rate makes sure that a trait has a rate if, and only if, the game prices traits by rates.
func (v *validator) rate(t *TraitDef) {
	v.within("rate", 0, MaxNumber, t.Rate)
	priced := slices.ContainsFunc(v.rs.base.Traits.All(), func(book *TraitDef) bool { return book.Rate > 0 })
	given := slices.ContainsFunc(v.house, func(a tomldoc.Assignment) bool { return slices.Equal(a.Path, []string{"trait", t.ID, "rate"}) })
	if given && !priced {
		v.fail("rate", "the traits of %s have no rates", v.rs.Name)
	} else if priced && !given && v.rs.base.Traits.Get(t.ID) == nil {
		v.fail("rate", "it needs a rate, which is its points for each level")
	}
}

func (v *validator) effect(e *Effect) {
	v.refs("effects", e.On, &v.rs.Values, &v.rs.Targets, &v.rs.Scores, &v.rs.Skills)
	v.refs("effects", e.Always, &v.rs.Values, &v.rs.Targets, &v.rs.Scores, &v.rs.Skills)
	v.numbers("effects", e.By...)
	if e.Bend != "" {
		v.ref("effects", &e.Bend, &v.rs.Bends)
	}
	if len(e.By) == 0 {
		v.fail("effects", "an effect needs its amount at each level, such as by = [1, 2]")
	}
	for _, id := range e.On {
		if isBlank(e.When) && v.rs.Values.Get(id) == nil && v.rs.Targets.Get(id) == nil {
			v.fail("effects", "an effect on %s changes only its checks, so it needs a situation (when); to change a value, name the value", id)
		}
	}
	if isBlank(e.When) && len(e.Always) > 0 {
		v.fail("effects", "an effect that always counts in some checks needs a situation (when), which names it on the sheet")
	}
	if isBlank(e.When) && len(e.On) == 0 {
		v.fail("effects", "an effect needs something to change (on), or a situation (when)")
	}
}

func (v *validator) skill(s *SkillDef) {
	group := v.group(&s.Entry, "skill")
	v.within("rate", 1, MaxNumber, s.Rate)
	v.within("free", 0, group.Max, s.Free)
	v.refs("tags", s.Tags, &v.rs.Tags)
	v.figures("min", s.Min, &v.rs.Scores)
}

func (v *validator) role(r *RoleDef) {
	v.group(&r.Entry, "role")
	v.figures("min", r.Min, &v.rs.Scores)
	v.figures("max", r.Max, &v.rs.Scores)
	v.figures("figures", r.Figures, &v.rs.Values)
	for _, id := range slices.Sorted(maps.Keys(r.Figures)) {
		if !slices.ContainsFunc(v.rs.base.Roles.All(), func(book *RoleDef) bool { return book.Figures[id] != 0 }) {
			v.fail("figures", "in %s, a role gives no figure for %s", v.rs.Name, id)
		}
	}
}

func (v *validator) item(item *ItemDef) {
	v.ref("list", &item.List, &v.rs.Lists)
	for _, column := range slices.Sorted(maps.Keys(item.Fields)) {
		if list := v.rs.Lists.Get(item.List); list != nil && !slices.Contains(list.Columns, column) {
			v.fail("fields", "%s have no column %q.%s", list.Name, column, words.Suggest(column, list.Columns))
		}
	}
}

func (v *validator) archetype(a *ArchetypeDef) {
	rs := v.rs
	v.refs("roles", a.Roles, &rs.Roles)
	v.figures("weights", a.Weights, &rs.Scores, &rs.Traits, &rs.Skills)
	v.figures("must", a.Must, &rs.Scores, &rs.Traits, &rs.Skills)
	v.refs("never", a.Never, &rs.Scores, &rs.Traits, &rs.Skills)
	v.refs("examples", slices.Sorted(maps.Keys(a.Examples)), &rs.Traits, &rs.Skills, &rs.Details)
	for _, choices := range a.OneOf {
		v.refs("one-of", choices, &rs.Traits, &rs.Skills)
	}
	for i := range a.Kit {
		item := &a.Kit[i]
		v.ref("kit", &item.List, &rs.Lists)
		if item.Skill != "" {
			v.ref("kit", &item.Skill, &rs.Skills, &rs.Scores)
		}
		if len(item.Names) == 0 {
			v.fail("kit", "an item of the kit needs names")
		}
	}
}

func (v *validator) names(n *NamesDef) {
	if len(n.Parts) == 0 {
		v.fail("parts", "parts must hold at least one text")
	}
	for _, part := range n.Parts {
		for _, slot := range words.Slot.FindAllStringSubmatch(part, -1) {
			v.ref("parts", &slot[1], &v.rs.Names)
		}
	}
}
