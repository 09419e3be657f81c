package joyousheroes

import (
	"fmt"
	"math/rand/v2"
	"strings"

	"traitsmith/rules/internal/odds"
	"traitsmith/rules/internal/words"
)

// round is the state of a challenge before a round is rolled, from the first side's view.
type round struct {
	own, other   int // dice
	dabbled      int // further dice in the first round, whose 6s cancel successes
	dieRerolls   int // used on the first failed die, a 6 if there is one
	roundRerolls int // used when a round would end the challenge without a win
}

// challenge computes exact chances, and rolls, by the same rules.
type challenge struct {
	unlucky bool // every 6 cancels a success
	known   map[round]result
}

type result struct{ win, even float64 }

// tally is how many dice succeeded, and how many showed a 6.
type tally struct {
	successes, sixes int
	chance           float64
}

func tallies(dice int) []tally {
	var all []tally
	for successes, chance := range odds.Binomial(dice, 0.5) {
		for sixes, share := range odds.Binomial(dice-successes, 1.0/3) {
			all = append(all, tally{successes, sixes, chance * share})
		}
	}
	return all
}

func (c *challenge) net(usual, dabbled tally) int {
	kept := max(usual.successes-dabbled.sixes, 0) + dabbled.successes
	if c.unlucky {
		return max(kept-usual.sixes, 0)
	}
	return kept
}

// ownRoll gives the chance of each number of successes, without and with a die re-rolled.
func (c *challenge) ownRoll(r round) (chances [2][]float64) {
	chances = [2][]float64{make([]float64, r.own+r.dabbled+1), make([]float64, r.own+r.dabbled+1)}
	for _, dabbled := range tallies(r.dabbled) {
		for _, usual := range tallies(r.own) {
			if r.dieRerolls == 0 || usual.successes == r.own {
				chances[0][c.net(usual, dabbled)] += usual.chance * dabbled.chance
				continue
			}
			for _, again := range tallies(1) {
				chances[1][c.net(usual.rerolled(again), dabbled)] += usual.chance * dabbled.chance * again.chance
			}
		}
	}
	return chances
}

func (t tally) rerolled(again tally) tally {
	return tally{successes: t.successes + again.successes, sixes: max(t.sixes-1, 0) + again.sixes}
}

func (c *challenge) from(r round) result {
	if known, ok := c.known[r]; ok {
		return known
	}
	var sum result
	add := func(chance float64, then result) {
		sum.win, sum.even = sum.win+chance*then.win, sum.even+chance*then.even
	}
	repeats := 0.0 // the chance that the round changes nothing
	others := odds.Binomial(r.other, 0.5)
	for rerolled, chances := range c.ownRoll(r) {
		for own, ownChance := range chances {
			for other, otherChance := range others {
				next := round{own: own, other: other, dieRerolls: r.dieRerolls - rerolled, roundRerolls: r.roundRerolls}
				switch chance := ownChance * otherChance; {
				case chance == 0:
				case own > 0 && other == 0:
					add(chance, result{win: 1})
				case own == 0 && r.roundRerolls > 0:
					again := r
					again.roundRerolls--
					add(chance, c.from(again))
				case own == 0 && other == 0:
					add(chance, result{even: 1})
				case own == 0:
				case next == r:
					repeats += chance
				default:
					add(chance, c.from(next))
				}
			}
		}
	}
	c.known[r] = result{sum.win / (1 - repeats), sum.even / (1 - repeats)}
	return c.known[r]
}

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

func (c *challenge) roll(r round, random *rand.Rand) (dice, says string) {
	var rounds []string
	for {
		ownDice, usual := rollDice(random, r.own)
		extraDice, dabbled := rollDice(random, r.dabbled)
		shown, next := words.Numbers(append(ownDice, extraDice...)), r
		if r.dieRerolls > 0 && usual.successes < r.own {
			die, again := rollDice(random, 1)
			usual, shown = usual.rerolled(again), fmt.Sprintf("%s (one again: %d)", shown, die[0])
			next.dieRerolls--
		}
		otherDice, other := rollDice(random, r.other)
		rounds = append(rounds, shown+" against "+words.Numbers(otherDice))
		next.own, next.other, next.dabbled = c.net(usual, dabbled), other.successes, 0
		switch dice = strings.Join(rounds, "; "); {
		case next.own > 0 && next.other > 0:
			r = next
		case next.own > 0:
			return dice, fmt.Sprintf("Wins by %d.", next.own)
		case r.roundRerolls > 0:
			r.roundRerolls--
			rounds[len(rounds)-1] += " (rolled again)"
		case next.other > 0:
			return dice, fmt.Sprintf("Loses by %d.", next.other)
		default:
			return dice, "It is even."
		}
	}
}
