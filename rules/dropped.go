package rules

import "slices"

// droppedTrait is a trait as it was when an edit in play removed it, or made it another choice.
type droppedTrait struct {
	Trait
	skillLevels int // of the skill that it was for
}

func skillLevels(b *Build, id string) (total int) {
	for _, skill := range b.Skills {
		if skill.ID == id {
			total += skill.Level
		}
	}
	return total
}

// followDropped gives a trait that is taken again what it had when it was dropped, so that a change of mind costs and
// earns nothing. If its skill has moved meanwhile, it is a new purchase. It returns all that has been dropped so far.
func (s *Sheet) followDropped(after *Build) []droppedTrait {
	if !s.Build.InPlay() {
		return s.dropped
	}
	for _, old := range s.dropped { // the latest has the last word
		at := slices.IndexFunc(after.Traits, old.Same)
		if at >= 0 && !slices.ContainsFunc(s.Build.Traits, old.Same) && old.skillLevels == skillLevels(after, old.Skill) {
			t := &after.Traits[at]
			t.Since, t.Marked, t.UnmarkedAt, t.Unearned = old.Since, old.Marked, old.UnmarkedAt, old.Unearned
		}
	}
	dropped := slices.Clip(s.dropped)
	for _, old := range s.Build.Traits {
		if !slices.ContainsFunc(after.Traits, old.Same) {
			dropped = append(dropped, droppedTrait{old, skillLevels(s.Build, old.Skill)})
		}
	}
	return dropped
}
