package collection

import (
	"slices"

	"traitsmith/rules"
	"traitsmith/rules/gamefile"
)

// GiveAverageScores puts a creature's main scores in the middle of their range, if it has none of them and would
// otherwise have the lowest that there are. It reports whether it has.
func GiveAverageScores(rs *rules.RuleSet, def *gamefile.Archetype) bool {
	scores := MainScores(rs)
	isGiven := func(score *gamefile.Score) bool { return def.Set[score.ID].Given() }
	if scores == nil || slices.ContainsFunc(scores, isGiven) {
		return false
	}
	const widest = 100 // a wider range is that of experience or the like, and has no meaningful middle
	group := rs.Groups.Get(scores[0].Group)
	if group.Default > group.Min || group.Fixed || group.Max-group.Min > widest {
		return false
	}
	for _, score := range scores {
		def.Set[score.ID] = figure((group.Min + group.Max) / 2)
	}
	return true
}

// MainScores lists those of the group that a game's first score is in.
func MainScores(rs *rules.RuleSet) (scores []*gamefile.Score) {
	for _, score := range rs.Scores.All() {
		if !score.Banned && (scores == nil || score.Group == scores[0].Group) {
			scores = append(scores, score)
		}
	}
	return scores
}
