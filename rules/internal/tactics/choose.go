package tactics

import (
	"context"
	"slices"
)

// Effort is how hard tactics are searched for.
type Effort int

const (
	Thorough Effort = 8
	Rough    Effort = 1 // for weighing many casts, one after another
)

// mostChanges is how often a list may gain or lose an action, so that it stays short.
const mostChanges = 4

// mostInASmallFight is how many fighters can each have trials of their own.
const mostInASmallFight = 10

// Choose gives everyone a list. It begins with the best weapons, and adds an action only where trial fights show that
// it helps. The same field always gets the same lists.
func (c *Crew) Choose(ctx context.Context, effort Effort) {
	c.Arm(ctx)
	c.copyToMirror()
	choosers := c.choosers()
	if choosers == nil && !c.anyAims() {
		return
	}
	c.rank(ctx)
	if c.isSmall() {
		for _, one := range choosers {
			c.addNamedFoes(one)
		}
	}
	fights := c.trialsFor(effort, c.turnsInAFight(ctx))
	for stage := 0; stage < mostChanges && len(choosers) > 0 && ctx.Err() == nil; stage++ {
		var goOn []*chooser
		for group := range slices.Chunk(choosers, c.racesAtOnce()) {
			goOn = append(goOn, c.improve(ctx, group, fights*3/(6+4*stage), stage)...)
		}
		choosers = goOn
	}
}

func (c *Crew) isSmall() bool { return len(c.Lists) <= mostInASmallFight }

// improve races the candidates of some choosers in the same fights. It gives those who have found a better list, and
// have more to try.
func (c *Crew) improve(ctx context.Context, choosers []*chooser, fights, stage int) (goOn []*chooser) {
	var races []*race
	for _, one := range choosers {
		races = append(races, c.newRace(one))
	}
	c.run(ctx, races, fights, stage)
	for _, r := range races {
		if c.settle(r) && len(r.candidates()) > 1 {
			goOn = append(goOn, r.chooser)
		}
	}
	c.copyToMirror()
	return goOn
}

// racesAtOnce is 1 in a small fight, where one choice decides much. What a fighter tries and turns down then has no
// effect on what the others choose. A large fight has too many choosers for that.
func (c *Crew) racesAtOnce() int {
	if c.isSmall() {
		return 1
	}
	return len(c.Lists)
}

// anyAims reports whether anyone does more than strike, and so may need to know who is strongest.
func (c *Crew) anyAims() bool {
	return slices.ContainsFunc(slices.Concat(c.Lists...), func(t Tactic) bool { return t.Move.Action != "" })
}

// trialsFor is about how many fights one search may take. A small fight gets many, since one choice decides much there,
// and its trials are cheap.
func (c *Crew) trialsFor(effort Effort, turnsInAFight int) int {
	const least, most, budget = 140, 4000, 2_000_000
	fighters := len(c.Lists)
	return int(effort) * min(max(budget/max(turnsInAFight*fighters*fighters, 1), least), most)
}

// turnsInAFight is the mean of a few fights.
func (c *Crew) turnsInAFight(ctx context.Context) int {
	const fights = 20
	p := c.Players[0]
	before := p.turns
	for run := 0; run < fights && ctx.Err() == nil; run++ {
		p.Fight(trialSeed, run, mostTrialRounds)
	}
	return (p.turns - before) / fights
}
