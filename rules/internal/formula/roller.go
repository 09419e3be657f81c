package formula

import (
	"math/bits"
	"math/rand/v2"
)

// Roller gives quick formulas their dice. The zero value rolls at random, from a fixed seed.
type Roller struct {
	Random rand.PCG
	Source *DiceSource // if there is one, it gives the dice in place of Random
	Rolled int         // how many dice it has given
}

// Below is a random number from 0 up to a limit. It is no die, so a source is not asked.
func (r *Roller) Below(limit int) int {
	high, _ := bits.Mul64(r.Random.Uint64(), uint64(limit))
	return int(high)
}

// side gives the side that one die of a pool shows, from 1.
func (r *Roller) side(p pool) int {
	r.Rolled++
	if r.Source != nil {
		return r.Source.side(p)
	}
	return 1 + r.Below(p.sides)
}

// Contest plays two contenders against each other, unless the source has their margin.
func (r *Roller) Contest(own, other Contender) int {
	if r.Source == nil {
		return own.Margin(other, r)
	}
	return r.Source.Contest(func(random *rand.Rand) int {
		r.Random.Seed(random.Uint64(), random.Uint64())
		return own.Margin(other, r)
	})
}
