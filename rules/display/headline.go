package display

import (
	"slices"
	"strings"

	"traitsmith/rules"
)

// Headline gives the main values in a line, or in a game without any, the three best scores.
func Headline(s *rules.Sheet) string {
	if IsByNumbers(s) {
		return typedHeadline(s)
	}
	var parts []string
	for _, v := range s.Values {
		if v.Def.Main && !v.Hidden {
			parts = append(parts, brief(v))
		}
	}
	if parts == nil {
		highestFirst := func(a, b rules.Score) int { return b.Number - a.Number }
		best := slices.SortedStableFunc(slices.Values(s.Scores), highestFirst)
		for _, score := range best[:min(len(best), 3)] {
			parts = append(parts, score.Def.Name+" "+s.Rules.LevelText(&score.Def.Entry, score.Number))
		}
	}
	return strings.Join(parts, " · ")
}
