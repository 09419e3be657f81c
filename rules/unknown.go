package rules

import (
	"slices"

	"traitsmith/rules/character"
)

// RemoveUnknown drops from a copy of the sheet's build the entries with an id that the rules do not have
// as an entry of their kind. A score, say, stays when a stray adjustment names it.
func (s *Sheet) RemoveUnknown(b *character.Build, id string) {
	rs := s.Rules
	known := map[int]bool{}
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
	if !rs.Traits.Has(id) {
		b.Traits = slices.DeleteFunc(b.Traits, func(t character.Trait) bool { return t.ID == id })
	}
	if !rs.Values.Has(id) {
		b.Adjustments = slices.DeleteFunc(b.Adjustments, func(a character.Adjustment) bool { return a.Value == id })
	}
	if budget := rs.Budgets.Get(id); budget == nil || !budget.Awardable {
		isAward := func(e character.Event) bool { return e.Kind == character.Awarded && e.ID == id }
		b.History = slices.DeleteFunc(b.History, isAward)
	}
}
