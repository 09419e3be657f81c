package scene

import (
	"context"
	"errors"
	"slices"

	"traitsmith/rules"
	"traitsmith/rules/fight"
)

// Runs is how many fights a scene is weighed by.
const Runs = 10_000

// ErrOneSided is why a scene cannot be weighed yet.
var ErrOneSided = errors.New("a fight needs someone on two sides at least")

// Weigh fights the cast as it was before the log began. The result's sides are the scene's, the empty ones too.
func (s *Scene) Weigh(ctx context.Context, runs int, seed uint64) (fight.Result, error) {
	if _, err := fight.RuleOf(s.Rules); err != nil {
		return fight.Result{}, err
	}
	sides := make([][]*rules.Sheet, len(s.Sides))
	for _, m := range s.Members {
		sides[m.Side] = append(sides[m.Side], m.Sheet)
	}
	manned := slices.DeleteFunc(slices.Clone(sides), func(side []*rules.Sheet) bool { return side == nil })
	if len(manned) < 2 {
		return fight.Result{}, ErrOneSided
	}
	result, err := fight.Simulate(ctx, manned, runs, seed)
	for i, side := range sides {
		if side == nil && err == nil {
			result.Wins = slices.Insert(result.Wins, i, 0)
			result.Out = slices.Insert(result.Out, i, []float64{})
		}
	}
	return result, err
}
