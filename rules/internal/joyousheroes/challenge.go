package joyousheroes

import "traitsmith/rules/internal/formula"

// side is what one side of a challenge has before a round is rolled.
type side struct {
	dice         int
	dabbled      int  // further dice in the first round, whose 6s cancel successes
	dieRerolls   int  // used on the first failed die, a 6 if there is one
	roundRerolls int  // used when a round would end the challenge without a win
	unlucky      bool // every 6 cancels a success
	boorish      bool // may lose dice before the first round
}

// round is the two sides, the one whose check it is first.
type round [2]side

// result is the chance that the first side wins, and that it is even.
type result struct{ win, even float64 }

func (r *result) add(chance float64, then result) {
	r.win += chance * then.win
	r.even += chance * then.even
}

// tally is how many dice succeeded, and how many showed a 6.
type tally struct {
	successes, sixes int
	chance           float64
}

func tallies(dice int) []tally {
	var all []tally
	for successes, chance := range formula.Binomial(dice, 0.5) {
		for sixes, share := range formula.Binomial(dice-successes, 1.0/3) {
			all = append(all, tally{successes, sixes, chance * share})
		}
	}
	return all
}

func (t tally) rerolled(again tally) tally {
	return tally{successes: t.successes + again.successes, sixes: max(t.sixes-1, 0) + again.sixes}
}

// afterGaffe is a boorish side once it has rolled its two dice.
func (s side) afterGaffe(t tally) side {
	switch {
	case t.sixes == 2:
		s.dice -= 2
	case t.successes < 2:
		s.dice--
	}
	s.dice = max(s.dice, 1)
	s.boorish = false
	return s
}

func (s side) rerollsDie(usual tally) bool { return s.dieRerolls > 0 && usual.successes < s.dice }

// after is the side with the successes that a round leaves it.
func (s side) after(usual, dabbled tally) side {
	s.dice = max(usual.successes-dabbled.sixes, 0) + dabbled.successes
	s.dabbled = 0
	if s.unlucky {
		s.dice = max(s.dice-usual.sixes, 0)
	}
	return s
}

func (s side) afterReroll(usual, again, dabbled tally) side {
	s.dieRerolls--
	return s.after(usual.rerolled(again), dabbled)
}

// repeated gives the round to roll again, if it has left a side without successes that can ask for that.
// When both ask, each uses one re-roll, so that it does not matter whose check it is.
func (r round) repeated(left round) (again round, asked bool) {
	for i := range r {
		if left[i].dice == 0 && r[i].roundRerolls > 0 {
			r[i].roundRerolls--
			asked = true
		}
	}
	return r, asked
}

// outcome is what a side may have after a roll.
type outcome struct {
	side   side
	chance float64
}

// challenge computes exact chances, and remembers those that it has met.
type challenge struct {
	results  map[round]result
	outcomes map[side][]outcome
}

func newChallenge() *challenge { return &challenge{map[round]result{}, map[side][]outcome{}} }

func (c *challenge) chances(start round) (sum result) {
	for _, first := range gaffes(start[0]) {
		for _, second := range gaffes(start[1]) {
			sum.add(first.chance*second.chance, c.from(round{first.side, second.side}))
		}
	}
	return sum
}

func gaffes(s side) (all []outcome) {
	if !s.boorish {
		return []outcome{{s, 1}}
	}
	for _, t := range tallies(2) {
		all = append(all, outcome{s.afterGaffe(t), t.chance})
	}
	return all
}

// outcomesOf lists each thing that one round can leave a side with, once.
func (c *challenge) outcomesOf(s side) (all []outcome) {
	if known, ok := c.outcomes[s]; ok {
		return known
	}
	index := map[side]int{}
	add := func(left side, chance float64) {
		if _, seen := index[left]; !seen {
			index[left] = len(all)
			all = append(all, outcome{side: left})
		}
		all[index[left]].chance += chance
	}
	for _, dabbled := range tallies(s.dabbled) {
		for _, usual := range tallies(s.dice) {
			if !s.rerollsDie(usual) {
				add(s.after(usual, dabbled), usual.chance*dabbled.chance)
				continue
			}
			for _, again := range tallies(1) {
				add(s.afterReroll(usual, again, dabbled), usual.chance*dabbled.chance*again.chance)
			}
		}
	}
	c.outcomes[s] = all
	return all
}

func (c *challenge) from(r round) result {
	if known, ok := c.results[r]; ok {
		return known
	}
	var sum result
	unchanged := 0.0 // the chance that the round changes nothing
	others := c.outcomesOf(r[1])
	for _, own := range c.outcomesOf(r[0]) {
		for _, other := range others {
			left := round{own.side, other.side}
			chance := own.chance * other.chance
			switch again, asked := r.repeated(left); {
			case asked:
				sum.add(chance, c.from(again))
			case left == r:
				unchanged += chance
			case left[0].dice > 0 && left[1].dice > 0:
				sum.add(chance, c.from(left))
			case left[0].dice > 0:
				sum.win += chance
			case left[1].dice == 0:
				sum.even += chance
			}
		}
	}
	c.results[r] = result{sum.win / (1 - unchanged), sum.even / (1 - unchanged)}
	return c.results[r]
}
