package engine

import (
	"slices"
	"strings"

	"traitsmith/rules"
	"traitsmith/rules/internal/formula"
)

// figure is something that can be asked of a member, as in this.level or each.cost.
type figure func(*evaluation, member) formula.Number

func counted(count func(*evaluation, member) int) figure {
	return func(e *evaluation, m member) formula.Number { return formula.Whole(count(e, m)) }
}

func tested(holds func(*evaluation, member) bool) figure {
	return func(e *evaluation, m member) formula.Number { return formula.Truth(holds(e, m)) }
}

func (s *site) property(of *set, id string, find func(*evaluation, formula.Member) member) (formula.Name, bool) {
	read := s.column(of, id)
	if read == nil {
		read = s.figure(of, id)
	}
	if read == nil {
		return formula.Name{}, false
	}
	return s.register(name{
		label: id,
		read:  func(e *evaluation, each formula.Member) formula.Number { return read(e, find(e, each)) },
		explain: func(e *evaluation, each formula.Member) formula.Working {
			m := find(e, each)
			return formula.Change(e.title(m), read(e, m))
		},
	}), true
}

func (s *site) figure(of *set, id string) figure {
	switch kind, rest, _ := strings.Cut(id, "."); {
	case id == "level":
		return func(_ *evaluation, m member) formula.Number { return formula.Whole(m.level) }
	case id == "place":
		return counted(func(_ *evaluation, m member) int { return int(m.place) })
	case id == "rate":
		return counted((*evaluation).rate)
	case id == "cost":
		s.readCosts(of)
		return counted((*evaluation).cost)
	case id == "nth":
		return counted((*evaluation).nth)
	case id == "free":
		return counted(func(e *evaluation, m member) int { return e.skill(m).Def.Free })
	case id == "related":
		return tested(func(e *evaluation, m member) bool { return e.skill(m).Related })
	case id == "magical":
		return tested(func(e *evaluation, m member) bool { return e.trait(m).Magical })
	case id == "unearned":
		return tested(func(e *evaluation, m member) bool { return e.trait(m).Unearned })
	case kind == "tag" && s.sees("tag", rest):
		return tested(func(e *evaluation, m member) bool { return slices.Contains(e.skill(m).Def.Tags, rest) })
	case kind == "group" && s.sees("group", rest):
		return tested(func(_ *evaluation, m member) bool { return m.entry.Group == rest })
	case id != "" && id == s.procedure.Property:
		return counted((*evaluation).measure)
	}
	return nil
}

func (s *site) hasColumn(of *set, column string) bool {
	return slices.ContainsFunc(of.filters, func(f filter) bool {
		return f.kind == itemKind && slices.Contains(s.rs.Lists.Get(f.group).Columns, column)
	})
}

// column reads an item's figure: COLUMN is its number, or 0; has.COLUMN, whether it is filled in; and whole.COLUMN,
// whether it is a whole number from 0 up.
func (s *site) column(of *set, id string) figure {
	number := func(e *evaluation, m member, column string) (formula.Number, bool) {
		return formula.ParseNumber(e.field(m, column))
	}
	switch ask, column, _ := strings.Cut(id, "."); {
	case s.hasColumn(of, id):
		return func(e *evaluation, m member) formula.Number {
			n, _ := number(e, m, id)
			return n
		}
	case ask == "has" && s.hasColumn(of, column):
		return tested(func(e *evaluation, m member) bool { return e.field(m, column) != "" })
	case ask == "whole" && s.hasColumn(of, column):
		return tested(func(e *evaluation, m member) bool {
			n, ok := number(e, m, column)
			return ok && !strings.Contains(e.field(m, column), ".") && n.Down() >= 0 && n.Down() <= rules.MaxNumber
		})
	}
	return nil
}

func (e *evaluation) field(m member, column string) string {
	if m.kind != itemKind {
		return ""
	}
	text := e.Build.Items[m.index].Fields[column]
	e.env.Spend(formula.Effort(len(text)))
	return strings.TrimSpace(text)
}

var noSkill, noTrait = &rules.HeldSkill{Def: &rules.SkillDef{}}, &rules.HeldTrait{Def: &rules.TraitDef{}}

// skill gives a member as a skill, and an empty one for any other.
func (e *evaluation) skill(m member) *rules.HeldSkill {
	switch {
	case m.kind != skillKind:
		return noSkill
	case m.index < 0:
		return &rules.HeldSkill{Def: e.Rules.Skills.Get(m.entry.ID)}
	}
	return &e.Skills[m.index]
}

func (e *evaluation) trait(m member) *rules.HeldTrait {
	switch {
	case m.kind != traitKind:
		return noTrait
	case m.index < 0:
		return &rules.HeldTrait{Def: e.Rules.Traits.Get(m.entry.ID)}
	}
	return &e.Traits[m.index]
}

func (e *evaluation) rate(m member) int {
	switch m.kind {
	case scoreKind:
		return e.stack.Scores.Get(m.entry.ID).Rate
	case roleKind:
		return e.stack.Roles.Get(m.entry.ID).Rate
	case traitKind:
		return e.trait(m).Def.Rate
	}
	skill := e.skill(m)
	if skill.Def.OwnRate && skill.Rate != nil {
		return max(*skill.Rate, 1)
	}
	return skill.Def.Rate
}

// nth counts a skill among those of its group that have its level, so that the first few can be free.
func (e *evaluation) nth(m member) int {
	nth := 1
	for i := 0; m.kind == skillKind && i < len(e.Skills) && i != int(m.index); i++ {
		if other := &e.Skills[i]; !other.Ignored && other.Level == m.level && other.Def.Group == m.entry.Group {
			nth++
		}
	}
	e.env.Spend(formula.Effort(3 * len(e.Skills)))
	return nth
}

func (e *evaluation) measure(m member) int {
	if !e.measured {
		e.skillMeasures, e.itemMeasures = e.procedure.Measure(&e.Audit)
		e.measured = true
	}
	switch {
	case m.index < 0:
	case m.kind == skillKind && e.skillMeasures != nil:
		return e.skillMeasures[m.index]
	case m.kind == itemKind && e.itemMeasures != nil:
		return e.itemMeasures[m.index]
	}
	return 0
}
