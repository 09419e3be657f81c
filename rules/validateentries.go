package rules

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"

	"traitsmith/rules/internal/spec"
	"traitsmith/rules/limit"
	"traitsmith/rules/words"
)

func (v *validator) ruling(r *RulingDef) {
	choices := slices.Clone(r.Choices)
	if r.OrNumber {
		if n, err := strconv.Atoi(r.Value.Text); err == nil {
			v.within("value", 0, limit.Number, n)
			return
		}
		choices = append(choices, "a whole number")
	}
	if !slices.Contains(r.Choices, r.Value.Text) {
		v.fail("value", "its value is %q; it must be %s", r.Value.Text, words.Or(choices))
	}
}

func (v *validator) budget(b *BudgetDef) {
	v.numbers("amount", b.Amount)
	if b.Score == "" {
		return
	}
	v.ref("score", &b.Score, &v.rs.Scores)
	if b.Amount != 0 || v.rs.stack.Budgets.Get(b.ID).Amount.Given() {
		v.fail("amount", "it has no amount, and is only awarded; set the default of the score's group instead")
	}
}

func (v *validator) power(p *PowerDef) {
	v.figures("awards", p.Awards, &v.rs.Budgets)
	for id := range p.Awards {
		if budget := v.rs.Budgets.Get(id); budget != nil && !budget.Awardable && !v.byHouse("awards") {
			v.fail("awards", "%s cannot be awarded", budget.Name)
		}
	}
}

func (v *validator) list(list *ListDef) {
	if v.rs.Game != nil && len(list.Columns) > 30 {
		v.fail("columns", "it has more than 30 columns, which is the limit")
	}
}

func (v *validator) cost(c *CostDef) {
	v.numbers("steps", c.Steps...)
	if book := v.rs.base.Costs.Get(c.ID); book != nil && len(c.Steps) != len(book.Steps) {
		v.fail("steps", "steps must hold %s", words.Count(len(book.Steps), "number"))
	}
}

func (v *validator) scoreRange(g *GroupDef) {
	if !slices.Contains([]string{"score", "trait", "skill", "role"}, g.Of) {
		v.fail("of", `of must say what the group holds: "score", "trait", "skill" or "role"`)
	}
	base := cmp.Or(v.rs.base.Groups.Get(g.ID), g)
	if (g.Of == "trait" || g.Of == "role") && (g.Min != base.Min || g.Max != base.Max || g.Default != base.Default) {
		v.fail("max", "a group of %ss has no range; a trait has as many levels as it describes", g.Of)
	}
	if g.Descriptor != "" && g.Of != "score" {
		v.fail("descriptor", "only scores carry descriptors; for free text, give a trait ask and repeatable")
	}
	v.numbers("min", g.Min)
	v.within("max", g.Min, limit.Number, g.Max)
	v.within("default", g.Min, g.Max, g.Default)
	switch g.Of {
	case "trait":
		v.within("min", 0, 1, g.Min)
	case "skill":
		v.within("max", 1, limit.Number, g.Max)
	}
}

func (v *validator) score(s *ScoreDef) {
	base, group := v.rs.base.Scores.Get(s.ID), v.group(&s.Entry, "score")
	v.numbers("rate", v.rs.stack.Scores.Get(s.ID).Rate)
	closed := !group.Open && v.rs.base.Groups.Get(group.ID) != nil
	if closed && (s.Banned || base == nil || base.Group != s.Group) {
		field := "group"
		if s.Banned {
			field = "banned"
		}
		v.fail(field, "the formulas of %s depend on its %s, so none can be added, moved or banned", v.rs.Name, group.Plural)
	}
	if base != nil && base.Group != s.Group && !v.rs.Groups.Get(base.Group).Open {
		v.fail("group", "it cannot leave its group")
	}
}

func (v *validator) trait(t *TraitDef) {
	rs := v.rs
	if group := rs.Groups.Get(t.Group); group == nil || group.Descriptor == "" || rs.Scores.Get(t.ID) == nil && !v.byHouse("group") {
		v.group(&t.Entry, "trait")
	}
	if len(t.Levels) < 1 || len(t.Levels) > maxLevels {
		v.fail("levels", "levels must describe from 1 to %d levels, such as levels = [\"What it does\"]", maxLevels)
	}
	if rs.Game != nil && max(len(t.Effects), len(t.Needs), len(t.Excludes), len(t.OddWith), len(t.Options)) > 100 {
		v.fail("effects", "a trait may have 100 effects at most, and as many of needs, excludes, odd-with and options")
	}
	v.rate(&t.Entry, t.Rate)
	v.within("ask-up-to", 0, maxLevels, t.AskUpTo)
	v.refs("excludes", t.Excludes, &rs.Traits, &rs.Skills, &rs.Roles)
	v.refs("needs", t.Needs, &rs.Traits, &rs.Skills, &rs.Roles)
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

// rate makes sure that house rules give a rate if, and only if, the entry's cost reads one.
func (v *validator) rate(entry *Entry, rate int) {
	v.numbers("rate", rate)
	stack := v.rs.stack
	cost := strings.ToLower(stack.Groups.Get(entry.Group).Cost.Text)
	switch {
	case v.byHouse("rate") && !v.ratesRead:
		v.fail("rate", "the %ss of %s have no rates", v.kind, v.rs.Name)
	case !v.byHouse("rate") && strings.Contains(cost, "rate") && stack.Since(spec.Key{Kind: v.kind, ID: v.id}) == spec.House:
		v.fail("rate", "it needs a rate, which is its points for each level")
	}
}

func (v *validator) effect(e *Effect) {
	for _, ids := range [][]Ref{e.On, e.Always} {
		for i := range ids {
			tidy(&ids[i])
			if !v.rs.stack.Checks.Has(ids[i]) {
				v.ref("effects", &ids[i], &v.rs.Values, &v.rs.Targets, &v.rs.Scores, &v.rs.Skills)
			}
		}
	}
	v.numbers("effects", e.By...)
	if e.Bend != "" {
		v.ref("effects", &e.Bend, &v.rs.Bends)
	}
	if len(e.By) == 0 {
		v.fail("effects", "an effect needs its amount at each level, such as by = [1, 2]")
	}
	for _, id := range e.On {
		if words.IsBlank(e.When) && v.rs.Values.Get(id) == nil && v.rs.Targets.Get(id) == nil && !v.rs.stack.Checks.Has(id) {
			v.fail("effects", "an effect on %s changes only its checks, so it needs a situation (when); to change a value, name the value", id)
		}
	}
	if words.IsBlank(e.When) && len(e.Always) > 0 {
		v.fail("effects", "an effect that always counts in some checks needs a situation (when), which names it on the sheet")
	}
	if words.IsBlank(e.When) && len(e.On) == 0 {
		v.fail("effects", "an effect needs something to change (on), or a situation (when)")
	}
}

func (v *validator) skill(s *SkillDef) {
	group := v.group(&s.Entry, "skill")
	v.rate(&s.Entry, s.Rate)
	v.within("free", 0, group.Max, s.Free)
	v.refs("tags", s.Tags, &v.rs.Tags)
	v.figures("min", s.Min, &v.rs.Scores)
}

func (v *validator) role(r *RoleDef) {
	v.group(&r.Entry, "role")
	v.figures("min", r.Min, &v.rs.Scores)
	v.figures("max", r.Max, &v.rs.Scores)
	for _, id := range slices.Sorted(maps.Keys(r.Figures)) {
		if v.rs.Scores.Get(id) != nil && v.rs.Values.Get(id) == nil {
			v.fail("figures", "figures are added to values, and %s is a score; give it a value of its own, with formula = \"score.%[1]s\"", id)
		}
	}
	v.figures("figures", r.Figures, &v.rs.Values)
	own := v.rs.stack.Roles.Get(r.ID)
	v.numbers("rate", own.Rate)
	v.refs("figures", slices.Concat(slices.Sorted(maps.Keys(own.Formulas)), slices.Sorted(maps.Keys(own.ByLevel))), &v.rs.Values)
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
