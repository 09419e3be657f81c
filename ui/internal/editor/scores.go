package editor

import (
	"cmp"
	"slices"
	"strings"

	"fyne.io/fyne/v2/theme"

	"traitsmith/rules"
	"traitsmith/ui/internal/kit"
	"traitsmith/ui/internal/live"
)

func (p *place) ownScores(s *rules.Sheet) []rules.Score {
	return slices.DeleteFunc(slices.Clone(s.Scores), func(score rules.Score) bool { return !slices.Contains(p.section.Groups, score.Def.Group) })
}

func (p *place) scores() kit.Object {
	rows := kit.NewRows(kit.Column(0.3), p.scoreRow)
	p.Bind(func(s *rules.Sheet) { rows.Set(p.ownScores(s)) })
	p.reveal = func(id string) {
		focusRow(rows, p.ownScores(p.Sheet()), func(s rules.Score) bool { return s.Def.ID == id })
	}
	return p.page(rows.Container)
}

func (p *place) scoreRow() (kit.Object, func(rules.Score)) {
	var id string
	set := func(number int) { p.Edit(func(b *rules.Build) { b.Scores[id] = number }) }
	name, about, warning := kit.Title("", 1.25).Limited(1), kit.Small("").Wrapped(), kit.Caution()
	pips, stepper, cost := kit.NewPips(set), kit.NewStepper(-rules.MaxNumber, rules.MaxNumber, 0, set), kit.Small("").Trailing()
	costBox := kit.Sized(4.2, 0, cost)
	costBox.Hidden = p.section.Budget == ""
	row := kit.Card(kit.Row(0.7, kit.Grow(kit.Column(0, name, about, warning)), pips.Container, stepper.Pressable, costBox))
	return row, func(score rules.Score) {
		s := p.Sheet()
		id = score.Def.ID
		group := s.Rules.Groups.Get(score.Def.Group)
		name.Set(score.Def.Name)
		about.Set(score.Def.About)
		pips.Show(1, group.Max, score.Number)
		stepper.Set(score.Number)
		cost.Set(price(score.Cost))
		warning.Set(beforeRaising(s, func(b *rules.Build) { b.Scores[id] = score.Number + 1 }))
	}
}

func price(cost int) string {
	switch {
	case cost < 0:
		return "gives " + kit.Number(-cost)
	case cost == 0:
		return "free"
	}
	return "costs " + kit.Number(cost)
}

// beforeRaising warns of what one more step would break.
func beforeRaising(s *rules.Sheet, raise func(*rules.Build)) string {
	objection := live.Objection(s, s.Try(raise))
	if objection == "" {
		return ""
	}
	cause, _, _ := strings.Cut(objection, ". ") // the remedy can wait until it is a problem
	cause, _, _ = strings.Cut(cause, "; it is")
	return "One more would break a rule: " + strings.TrimSuffix(cause, ".") + "."
}

// roleList shows each role with what it lacks. plan, if given, is offered for the roles that are not met.
func roleList(v *live.View, plan func(*rules.RoleDef)) kit.Object {
	rows := kit.NewRows(kit.Grid(19, 0.4), func() (kit.Object, func(*rules.RoleDef)) {
		var role *rules.RoleDef
		about, status := kit.Small("").Wrapped(), kit.Small("").Wrapped()
		check := kit.NewCheck(kit.Title("", 1.25).Limited(1), func(held bool) { v.Edit(func(b *rules.Build) { takeRole(v.Sheet().Rules, b, role, held) }) })
		solve := kit.Link("", func() { plan(role) })
		solve.Hidden, about.Hidden = plan == nil, true
		return kit.Card(kit.Column(0.1, check.Pressable, about, status, kit.Row(0, solve))), func(def *rules.RoleDef) {
			s := v.Sheet()
			role = def
			held := slices.Contains(s.Build.Roles, def.ID)
			check.Label.Set(def.Name)
			check.Set(held)
			if solve.Label.Set("Make this hero " + article(def.Name) + "…"); plan == nil {
				about.Set(def.About)
			}
			switch missing := def.Missing(s); {
			case missing != nil:
				status.Colored(theme.ColorNameWarning).Set("Lacks " + strings.Join(missing, ", ") + ".")
			case len(def.Min)+len(def.Max) > 0:
				status.Colored(theme.ColorNameSuccess).Set("Its requirements are met.")
			default:
				status.Colored(theme.ColorNameWarning).Set(live.Objection(s, s.Try(func(b *rules.Build) { takeRole(s.Rules, b, def, !held) })))
			}
		}
	})
	v.Bind(func(s *rules.Sheet) {
		rows.Set(slices.DeleteFunc(slices.Clone(s.Rules.Roles.All()), func(r *rules.RoleDef) bool { return r.Banned && !slices.Contains(s.Build.Roles, r.ID) }))
	})
	return rows.Container
}

func article(name string) string {
	if name = strings.ToLower(name); strings.IndexAny(name, "aeiou") == 0 {
		return "an " + name
	}
	return "a " + name
}

func takeRole(rs *rules.RuleSet, b *rules.Build, role *rules.RoleDef, held bool) {
	for _, other := range rs.Roles.All() {
		if held && other.Group == role.Group && rs.Groups.Get(role.Group).Single {
			b.SetRole(other.ID, false)
		}
	}
	b.SetRole(role.ID, held)
}

func (p *place) scales() kit.Object {
	rows := kit.NewRows(kit.Column(0.3), p.scaleRow)
	p.Bind(func(s *rules.Sheet) { rows.Set(s.Scales()) })
	p.reveal = func(id string) {
		focusRow(rows, p.Sheet().Scales(), func(c rules.Scale) bool { return c.High.ID == id || c.Low != nil && c.Low.ID == id })
	}
	return p.page(rows.Container)
}

func (p *place) scaleRow() (kit.Object, func(rules.Scale)) {
	var scale rules.Scale
	set := func(level int) { p.Edit(func(b *rules.Build) { scale.Set(b, level) }) }
	low, high := kit.Title("", 1.25).Trailing().Limited(1), kit.Title("", 1.25).Limited(1)
	effect, warning := kit.Small("").Centered().Wrapped(), kit.Caution().Centered()
	pips, stepper, cost := kit.NewPips(set), kit.NewStepper(0, 0, 0, set), kit.Small("").Trailing()
	line := kit.Row(0.5, kit.Grow(low), kit.Sized(13.8, 0, kit.Row(0, kit.Spacer(), pips.Container)), kit.Grow(high), stepper.Pressable, kit.Sized(4.2, 0, cost))
	return kit.Card(kit.Column(0, line, effect, warning)), func(shown rules.Scale) {
		s, opposite, spent := p.Sheet(), "", 0
		scale, stepper.Min, stepper.Max = shown, 0, len(shown.High.Levels)
		if scale.Low != nil {
			opposite, stepper.Min = scale.Low.Name, -len(scale.Low.Levels)
		}
		for _, t := range s.Traits {
			if t.Def == scale.High || t.Def == scale.Low {
				spent += t.Cost
			}
		}
		low.Set(opposite)
		high.Set(scale.High.Name)
		pips.Show(stepper.Min, stepper.Max, scale.Level)
		stepper.Set(scale.Level)
		cost.Set(price(spent))
		effect.Set(cmp.Or(scale.Effect(), scale.High.Name+" 1: "+scale.High.Levels.At(1)))
		outward := min(scale.Level+1, stepper.Max)
		if scale.Level < 0 {
			outward = max(scale.Level-1, stepper.Min)
		}
		warning.Set(beforeRaising(s, func(b *rules.Build) { scale.Set(b, outward) }))
	}
}
