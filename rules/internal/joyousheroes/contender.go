package joyousheroes

import (
	"math/bits"

	"traitsmith/rules/internal/engine"
	"traitsmith/rules/internal/formula"
)

// contender is a side of a challenge in a simulated fight. It implements [formula.Contender].
type contender side

func contenderOf(stance *engine.Stance) *contender {
	own := contender(sideOf(stance))
	own.dice = min(own.dice, mostDice)
	return &own
}

// Margin plays a challenge as [round.roll] does, but says nothing, and so is far quicker.
func (c *contender) Margin(other formula.Contender, dice *formula.Roller) int {
	r := round{side(*c), side(*other.(*contender))}
	for r[0].dice > 0 && r[1].dice > 0 {
		next := round{r[0].throw(dice), r[1].throw(dice)}
		if again, asked := r.repeated(next); asked {
			next = again
		}
		r = next
	}
	return r[0].dice - r[1].dice
}

func (s side) throw(dice *formula.Roller) side {
	usual := s.tally(dice, s.dice)
	if s.rerollsDie(usual) {
		return s.afterReroll(usual, s.tally(dice, 1), tally{})
	}
	return s.after(usual, tally{})
}

// tally takes a bit for each die, since half the faces succeed.
func (s side) tally(dice *formula.Roller, count int) (t tally) {
	dice.Rolled += count
	t.successes = bits.OnesCount64(dice.Random.Uint64() >> (64 - count))
	for failed := t.successes; s.unlucky && failed < count; failed++ {
		if dice.Below(3) == 0 {
			t.sixes++
		}
	}
	return t
}
