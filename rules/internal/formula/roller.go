package formula

import (
	"math/bits"
	"math/rand/v2"
)

// Roller gives quick formulas their dice. The zero value rolls at random, from a fixed seed.
type Roller struct {
	Random Stream
	Source *DiceSource // if there is one, it gives the dice in place of Random
	Rolled int         // how many dice it has given
}

// Stream is the random numbers of SplitMix64. It is as good as PCG for dice, and is seeded and drawn from with no call.
type Stream uint64

// Seed begins the stream that two numbers stand for.
func (s *Stream) Seed(first, second uint64) {
	*s = Stream(first)
	*s = Stream(s.Uint64() + second)
	*s = Stream(s.Uint64())
}

// Uint64 draws the next number.
func (s *Stream) Uint64() uint64 {
	*s += 0x9e3779b97f4a7c15
	n := uint64(*s)
	n = (n ^ n>>30) * 0xbf58476d1ce4e5b9
	n = (n ^ n>>27) * 0x94d049bb133111eb
	return n ^ n>>31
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
	if p.isReroll {
		return p.draw(r.Below)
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
