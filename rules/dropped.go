package rules

import (
	"slices"

	"traitsmith/rules/character"
	"traitsmith/rules/words"
)

// droppedTrait is a trait as it was when an edit in play removed it, or made it another choice.
type droppedTrait struct {
	character.Trait
	progress int
}

// progress is how far a build has come in what a trait is for: the levels of its skill, or the items of its group.
func progress(b *character.Build, t character.Trait) (total int) {
	for _, skill := range b.Skills {
		if skill.ID == t.Skill {
			total += skill.Level
		}
	}
	for _, item := range b.Items {
		for _, text := range item.Fields {
			if t.Skill == "" && t.Detail != "" && words.Fold(text) == words.Fold(t.Detail) {
				total++
			}
		}
	}
	return total
}

// followDropped gives a trait that is taken again what it had when it was dropped, so that a change of mind costs and
// earns nothing. One that had never been of use is a new purchase, if its skill has moved meanwhile.
// It returns all that has been dropped so far.
func (s *Sheet) followDropped(after *character.Build) []droppedTrait {
	if !s.Build.InPlay() {
		return s.dropped
	}
	for _, old := range s.dropped { // the latest has the last word
		at := slices.IndexFunc(after.Traits, old.Same)
		if at < 0 || slices.ContainsFunc(s.Build.Traits, old.Same) {
			continue
		}
		if old.Since < old.progress || old.progress == progress(after, old.Trait) {
			t := &after.Traits[at]
			t.Since = old.Since
			t.Marked = old.Marked
			t.UnmarkedAt = old.UnmarkedAt
			t.Unearned = old.Unearned
		}
	}
	dropped := slices.Clip(s.dropped)
	for _, old := range s.Build.Traits {
		if !slices.ContainsFunc(after.Traits, old.Same) {
			dropped = append(dropped, droppedTrait{old, progress(s.Build, old)})
		}
	}
	return dropped
}
