package merge

import (
	"slices"

	"traitsmith/rules"
	"traitsmith/rules/character"
	"traitsmith/rules/history"
)

// Result is the GM's version after the chosen changes, as if the GM had made them on that date.
// So marks, rewards and what an Aptitude halves follow from the changes, and not from what the player's file says of
// them.
func Result(ours, theirs *rules.Sheet, changes []Change, date string) *rules.Sheet {
	merged := Apply(ours.Build, changes)
	if !ours.Build.InPlay() {
		s := ours.Rules.Evaluate(merged)
		if merged.InPlay() {
			s = history.BeginPlay(s, date)
		}
		return s
	}
	var gained []character.Trait
	for i, t := range merged.Traits {
		if !slices.ContainsFunc(ours.Build.Traits, t.Same) {
			gained = append(gained, t)
			merged.Traits[i].Marked = false
			merged.Traits[i].UnmarkedAt = nil
		}
	}
	s := ours.Try(func(b *character.Build) { *b = *merged })
	for _, t := range gained {
		s = spendMarks(s, t)
	}
	b := s.Build.Clone()
	for _, their := range theirs.Build.Traits {
		if at := slices.IndexFunc(b.Traits, their.Same); at >= 0 {
			t := &b.Traits[at]
			if slices.ContainsFunc(gained, t.Same) {
				t.Since = max(t.Since, their.Since) // the player may have raised the skill first
			}
			// Or the ability again, after a reward.
			t.Marked = t.Marked || their.Marked && s.Score(t.ID) > ours.Score(t.ID)
		}
	}
	return history.Record(ours.Rules.Evaluate(b), ours, date)
}

// spendMarks spends marks on a descriptor that the player took as a reward, if they are there to spend.
func spendMarks(s *rules.Sheet, t character.Trait) *rules.Sheet {
	advancer := s.Rules.Advancer
	if advancer == nil || t.Unearned {
		return s
	}
	without := s.Build.Clone()
	without.Traits = slices.DeleteFunc(without.Traits, t.Same)
	t.Marked = false
	t.UnmarkedAt = nil
	if rewarded, err := advancer.Reward(s.Rules.Evaluate(without), rules.Reward{Trait: t}); err == nil {
		return rewarded
	}
	return s
}
