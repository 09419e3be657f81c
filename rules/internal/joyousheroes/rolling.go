package joyousheroes

import (
	"fmt"
	"math/rand/v2"
	"strings"

	"traitsmith/rules/words"
)

func rollDice(random *rand.Rand, count int) (dice []int, t tally) {
	for range count {
		die := 1 + random.IntN(6)
		dice = append(dice, die)
		if die <= 3 {
			t.successes++
		} else if die == 6 {
			t.sixes++
		}
	}
	return dice, t
}

func (s side) roll(random *rand.Rand) (left side, shown string) {
	dice, usual := rollDice(random, s.dice)
	extra, dabbled := rollDice(random, s.dabbled)
	shown = words.Numbers(append(dice, extra...))
	if !s.rerollsDie(usual) {
		return s.after(usual, dabbled), shown
	}
	die, again := rollDice(random, 1)
	return s.afterReroll(usual, again, dabbled), fmt.Sprintf("%s (one again: %d)", shown, die[0])
}

// roll plays a challenge out, by the same rules that give its chances.
func (r round) roll(random *rand.Rand) (dice, says string) {
	margin, dice := r.play(random)
	return dice, words.Margin(margin)
}

func (r round) play(random *rand.Rand) (margin int, dice string) {
	var rolls []string
	for i, whose := range [2]string{"a", "the opponent's"} {
		if r[i].boorish {
			shown, t := rollDice(random, 2)
			left := r[i].afterGaffe(t)
			rolls = append(
				rolls,
				fmt.Sprintf("%s for %s gaffe (dice lost: %d)", words.Numbers(shown), whose, r[i].dice-left.dice),
			)
			r[i] = left
		}
	}
	for r[0].dice > 0 && r[1].dice > 0 {
		own, ownDice := r[0].roll(random)
		other, otherDice := r[1].roll(random)
		next := round{own, other}
		shown := ownDice + " against " + otherDice
		if again, asked := r.repeated(next); asked {
			next = again
			shown += " (rolled again)"
		}
		r = next
		rolls = append(rolls, shown)
	}
	return max(r[0].dice, 0) - max(r[1].dice, 0), strings.Join(rolls, "; ")
}
