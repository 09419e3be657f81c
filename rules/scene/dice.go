package scene

import (
	"math/rand/v2"

	"traitsmith/rules/fight"
	"traitsmith/rules/internal/formula"
)

// Dice are those of one step at the table.
type Dice struct {
	Typed  []int       // the faces of real dice, in the order that the rules ask for them
	Kept   []fight.Die // from an earlier try at the same step; each is used again for the same purpose
	Random *rand.Rand  // rolls the rest
}

func (d Dice) source() *formula.DiceSource {
	source := &formula.DiceSource{Typed: d.Typed, Random: d.Random}
	for _, die := range d.Kept {
		source.Kept = append(source.Kept, formula.Thrown(die))
	}
	return source
}

func diceOf(source *formula.DiceSource) (dice []fight.Die) {
	for _, die := range source.Thrown {
		dice = append(dice, fight.Die(die))
	}
	return dice
}
