package rules

import (
	"slices"

	"traitsmith/rules/character"
)

// RemoveUnknown drops from a copy of the sheet's build the entries with an id that the rules do not have
// as an entry of their kind. A score, say, stays when a stray adjustment names it.
func (s *Sheet) RemoveUnknown(b *character.Build, id string) {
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
	b.Traits = slices.DeleteFunc(b.Traits, func(t character.Trait) bool { return t.ID == id && rs.Traits.Get(id) == nil })
	b.Adjustments = slices.DeleteFunc(b.Adjustments, func(a character.Adjustment) bool { return a.Value == id && rs.Values.Get(id) == nil })
	if budget := rs.Budgets.Get(id); budget == nil || !budget.Awardable {
		b.History = slices.DeleteFunc(b.History, func(e character.Event) bool { return e.Kind == character.Awarded && e.ID == id })
	}
}
