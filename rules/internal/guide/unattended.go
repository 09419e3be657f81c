package guide

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"traitsmith/rules"
	"traitsmith/rules/character"
	"traitsmith/rules/internal/formula"
)

// Choose makes a choice of the current step, with the program's dice if it needs any.
func (r *Run) Choose(choice string, random *rand.Rand) error {
	offer, _ := r.Offer(choice)
	rolls, err := formula.RollEach(cmp.Or(offer.Each, "d6"), offer.Dice, random)
	if err != nil {
		return err
	}
	return r.Move(character.Move{Step: r.At(), Choice: choice, Dice: rolls})
}

// Arrange gives the highest rolls of each pool to the scores that are wanted most, if the step has any
// and the user has not assigned them.
func (r *Run) Arrange(wanted func(id string) float64) error {
	step, _ := r.Describe()
	if step.Pools == nil || r.Arranged() {
		return nil
	}
	scores := map[string]int{}
	for _, pool := range step.Pools {
		want := map[string]float64{}
		for _, id := range pool.Scores {
			want[id] = wanted(id)
		}
		slices.SortStableFunc(pool.Scores, func(a, b string) int { return cmp.Compare(want[a], want[b]) })
		slices.Sort(pool.Rolls)
		for i, id := range pool.Scores {
			scores[id] = pool.Rolls[i]
		}
	}
	return r.Move(character.Move{Step: r.At(), Choice: rules.Assign, Scores: scores})
}

// Arranged reports whether the user has assigned the rolls.
func (r *Run) Arranged() bool {
	return slices.ContainsFunc(r.Made.Log, func(move character.Move) bool { return move.Choice == rules.Assign })
}
