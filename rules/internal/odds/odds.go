// Package odds holds the arithmetic of dice that several systems share.
package odds

import (
	"traitsmith/rules"
	"traitsmith/rules/internal/words"
)

// AtMost is the chance that a die shows no more than a number.
func AtMost(number, sides int) float64 { return float64(min(max(number, 0), sides)) / float64(sides) }

// Binomial gives the chance of each number of hits, from none to all.
func Binomial(dice int, hit float64) []float64 {
	chances := make([]float64, dice+1)
	chances[0] = 1
	for die := 1; die <= dice; die++ {
		for hits := die; hits > 0; hits-- {
			chances[hits] = chances[hits]*(1-hit) + chances[hits-1]*hit
		}
		chances[0] *= 1 - hit
	}
	return chances
}

// AroundModifier gives the chances for nine modifiers around the current one, the hardest last.
func AroundModifier(current, stride int, chance func(shift int) float64) []rules.Odds {
	var curve []rules.Odds
	for shift := 4 * stride; shift >= -4*stride; shift -= stride {
		curve = append(curve, rules.Odds{Label: words.Signed(current + shift), Chance: chance(shift), Current: shift == 0})
	}
	return curve
}
