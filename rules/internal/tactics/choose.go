package tactics

import (
	"context"
	"fmt"
	"slices"
)

// Effort is how hard tactics are searched for.
type Effort int

const (
	Thorough Effort = 8
	Rough    Effort = 1 // for weighing many casts, one after another
)

// mostAdded is how many actions a list gains besides those with a priority, so that it stays short.
const mostAdded = 4

// mostTriedAgain is how many of the best options that have not won are tried for the next place in a list.
const mostTriedAgain = 6

// mostInASmallFight is how many fighters can each have trials of their own.
const mostInASmallFight = 8

// chooser is those of a side who have the same choices, and so get the same list.
type chooser struct {
	fighters []int
	side     int
	list     []Tactic
	options  []Tactic // that it does not have yet
	fixed    int      // so many at the start of the list have a priority
	waits    bool     // it will fight in melee, but has turns to spend before the sides meet
}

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
	fights := c.trialsFor(effort, c.turnsInAFight(ctx))
	for added := 0; added < mostAdded && len(choosers) > 0 && ctx.Err() == nil; added++ {
		var goOn []*chooser
		for group := range slices.Chunk(choosers, c.racesAtOnce()) {
			var races []*race
			for _, one := range group {
				races = append(races, c.newRace(one))
			}
			c.run(ctx, races, fights*3/(6+4*added), added)
			for _, r := range races {
				if c.settle(r) {
					goOn = append(goOn, r.chooser)
				}
			}
			c.copyToMirror()
		}
		choosers = goOn
	}
}

// racesAtOnce is 1 in a small fight, where one choice decides much. What a fighter tries and turns down then has no
// effect on what the others choose. A large fight has too many choosers for that.
func (c *Crew) racesAtOnce() int {
	if len(c.Lists) <= mostInASmallFight {
		return 1
	}
	return len(c.Lists)
}

// anyAims reports whether anyone does more than strike, and so may need to know who is strongest.
func (c *Crew) anyAims() bool {
	return slices.ContainsFunc(slices.Concat(c.Lists...), func(t Tactic) bool { return t.Move.Action != "" })
}

// trialsFor is about how many fights one search may take. A short fight gets many, since trials are cheap there.
func (c *Crew) trialsFor(effort Effort, turnsInAFight int) int {
	const least, most, budget = 200, 8000, 600_000
	return int(effort) * min(max(budget/max(turnsInAFight*turnsInAFight, 1), least), most)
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

func (c *Crew) choosers() (all []*chooser) {
	alike := map[string]*chooser{}
	for i, f := range c.fighters() {
		friends := 0
		for _, other := range c.fighters() {
			if other.OwnSide == f.OwnSide {
				friends++
			}
		}
		one := &chooser{side: f.OwnSide, waits: !f.Behind && c.field.Distance > 0}
		for _, m := range f.Profile.Wielding("").Moves() {
			if m.Action.HasPriority {
				one.fixed++
			} else if !m.IsStrike() && m.Barred == "" {
				one.options = append(one.options, Options(m, len(c.Lists)-friends > 1, friends > 1)...)
			}
		}
		if one.options == nil || c.field.Entrants[i].Tactics != nil || c.isMirrored && i >= len(c.Lists)/2 {
			continue
		}
		one.list = c.Lists[i]
		likeness := fmt.Sprint(one.side, one.list, one.options, f.Behind)
		if alike[likeness] == nil {
			alike[likeness] = one
			all = append(all, one)
		}
		alike[likeness].fighters = append(alike[likeness].fighters, i)
	}
	return all
}

// candidate is a list with one option more.
type candidate struct {
	list   []Tactic
	option Tactic
}

// candidates lists the chooser's list as it is, and then with each option: before its other choices, after them, and
// for one who waits, after its weapons too.
func (one *chooser) candidates() (all []candidate) {
	isStrike := func(t Tactic) bool { return t.Move.Action == "" }
	places := []int{one.fixed}
	if firstWeapon := slices.IndexFunc(one.list, isStrike); firstWeapon >= 0 {
		places = append(places, firstWeapon)
	}
	if one.waits || len(places) == 1 {
		places = append(places, len(one.list))
	}
	places = slices.Compact(places)
	all = append(all, candidate{list: one.list})
	for _, option := range one.options {
		for _, at := range places {
			all = append(all, candidate{slices.Insert(slices.Clone(one.list), at, option), option})
		}
	}
	return all
}

// settle gives a chooser the list that has won its race, and reports whether it may gain by another.
func (c *Crew) settle(r *race) bool {
	one := r.chooser
	winner := r.winner()
	if len(winner) == len(one.list) {
		for _, fighter := range one.fighters {
			c.follow(fighter, one.list)
		}
		return false
	}
	one.list = winner
	one.options = slices.DeleteFunc(one.options, func(option Tactic) bool {
		return slices.ContainsFunc(winner, func(t Tactic) bool { return c.clash(one.fighters[0], t, option) })
	})
	slices.SortStableFunc(one.options, func(a, b Tactic) int {
		return slices.Index(r.ranking, a) - slices.Index(r.ranking, b)
	})
	one.options = one.options[:min(len(one.options), mostTriedAgain)]
	for _, fighter := range one.fighters {
		c.follow(fighter, winner)
	}
	return len(one.options) > 0
}

// clash reports whether two tactics make the same move, or one lifts what the other gives, as two stances do.
func (c *Crew) clash(fighter int, one, other Tactic) bool {
	profile := c.fighters()[fighter].Profile
	first := profile.Wielding("").Move(profile.Slot(one.Move))
	second := profile.Wielding("").Move(profile.Slot(other.Move))
	isGiven := func(condition int) bool { return slices.Contains(first.Gives, condition) }
	return first == second || first.Action.Helps && slices.ContainsFunc(second.Action.Lifts, isGiven)
}
