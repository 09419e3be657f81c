package tactics

import (
	"reflect"
	"slices"

	"traitsmith/rules"
	"traitsmith/rules/character"
)

// Two sides that are copies of each other must be even. Choosing for each by itself would let the luck of the trials
// give one the better tactics, so the second follows the first.

// isMirrored reports whether the field has two sides, and the second is a copy of the first.
func (f Field) isMirrored() bool {
	half := len(f.Entrants) / 2
	first, second := f.Entrants[:half], f.Entrants[half:]
	return slices.EqualFunc(first, second, func(a, b Entrant) bool {
		isOpposite := a.Side == first[0].Side && b.Side == second[0].Side && a.Side != b.Side
		standsAlike := a.Behind == b.Behind && a.Surprised == b.Surprised && a.Arrives == b.Arrives
		return isOpposite && standsAlike && f.Morale[a.Side] == f.Morale[b.Side] &&
			a.Tactics == nil && b.Tactics == nil && haveSameFigures(a.Sheet, b.Sheet)
	})
}

func haveSameFigures(a, b *rules.Sheet) bool { return reflect.DeepEqual(figuresOf(a), figuresOf(b)) }

// figuresOf is as much of a build as a fight can depend on.
func figuresOf(s *rules.Sheet) character.Build {
	b := s.Build
	return character.Build{Roles: b.Roles, Scores: b.Scores, Traits: b.Traits, Skills: b.Skills, Items: b.Items,
		StatBlock: b.StatBlock, Set: b.Set, Line: b.Line, Lost: b.Lost, Adjustments: b.Adjustments, Growth: b.Growth}
}

func (c *Crew) copyToMirror() {
	half := len(c.Lists) / 2
	for fighter := 0; c.isMirrored && fighter < half; fighter++ {
		list := slices.Clone(c.Lists[fighter])
		for i, t := range list {
			if t.First != "" {
				list[i].First = c.fighters()[slices.Max(c.Players[0].called(t.First))-half].Name()
			}
		}
		c.follow(half+fighter, list)
	}
}
