package rules

import (
	"slices"

	"traitsmith/rules/limit"
)

// SetRole gives the character a role, or takes it away.
func (b *Build) SetRole(id string, held bool) {
	b.Roles = slices.DeleteFunc(b.Roles, func(role string) bool { return role == id })
	if held {
		b.Roles = append(b.Roles, id)
	}
}

// SetTrait sets the level of the first trait with that id, which it adds if need be, and returns it.
func (b *Build) SetTrait(id string, level int) *Trait {
	at := slices.IndexFunc(b.Traits, func(t Trait) bool { return t.ID == id })
	if at < 0 {
		at, b.Traits = len(b.Traits), append(b.Traits, Trait{ID: id})
	}
	b.Traits[at].Level = level
	return &b.Traits[at]
}

// SetSkill sets the level of the first skill with that id, which it adds if need be, and returns it.
func (b *Build) SetSkill(id string, level int) *Skill {
	at := slices.IndexFunc(b.Skills, func(s Skill) bool { return s.ID == id })
	if at < 0 {
		at, b.Skills = len(b.Skills), append(b.Skills, Skill{ID: id})
	}
	b.Skills[at].Level = level
	return &b.Skills[at]
}

// Remove drops every score, role, trait, skill, adjustment and award with that id.
func (b *Build) Remove(id string) {
	delete(b.Scores, id)
	delete(b.Set, id)
	b.SetRole(id, false)
	b.Traits = slices.DeleteFunc(b.Traits, func(t Trait) bool { return t.ID == id })
	b.Skills = slices.DeleteFunc(b.Skills, func(s Skill) bool { return s.ID == id })
	b.Adjustments = slices.DeleteFunc(b.Adjustments, func(a Adjustment) bool { return a.Value == id })
	b.History = slices.DeleteFunc(b.History, func(e Event) bool { return e.Kind == Awarded && e.ID == id })
}

// RemoveUnknown drops from a copy of the sheet's build the entries with an id that the rules do not have
// as an entry of their kind. A score, say, stays when a stray adjustment names it.
func (s *Sheet) RemoveUnknown(b *Build, id string) {
	rs, known := s.Rules, map[int]bool{}
	for _, skill := range s.Skills {
		known[skill.Index] = true
	}
	if rs.Scores.Get(id) == nil {
		delete(b.Scores, id)
	}
	if rs.Values.Get(id) == nil {
		delete(b.Set, id)
	}
	if rs.Roles.Get(id) == nil {
		b.SetRole(id, false)
	}
	for i, skill := range slices.Backward(s.Build.Skills) {
		if skill.ID == id && !known[i] {
			b.Skills = slices.Delete(b.Skills, i, i+1)
		}
	}
	b.Traits = slices.DeleteFunc(b.Traits, func(t Trait) bool { return t.ID == id && rs.Traits.Get(id) == nil })
	b.Adjustments = slices.DeleteFunc(b.Adjustments, func(a Adjustment) bool { return a.Value == id && rs.Values.Get(id) == nil })
	if budget := rs.Budgets.Get(id); budget == nil || !budget.Awardable {
		b.History = slices.DeleteFunc(b.History, func(e Event) bool { return e.Kind == Awarded && e.ID == id })
	}
}

// SetLost says how much of a track the character is without. It takes format 2 to store that.
func (b *Build) SetLost(track string, lost int) {
	b.Lost = writable(b.Lost)
	delete(b.Lost, track)
	if lost > 0 {
		b.Lost[track] = min(lost, limit.Number)
		b.raiseFormat(NewestFormat)
	}
}

// SetValue sets a value, in place of its formula.
func (b *Build) SetValue(id string, number int) {
	b.Set = writable(b.Set)
	b.Set[id] = number
}
