package tactics

import (
	"fmt"
	"slices"
)

// chooser is those of a side who have the same choices, and so get the same list.
type chooser struct {
	fighters []int
	side     int
	list     []Tactic
	options  []Tactic // that it does not have yet
	newest   Tactic   // that it has gained last
	fixed    int      // so many at the start of the list have a priority
	waits    bool     // it may have turns in which no weapon reaches an enemy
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
		one := &chooser{side: f.OwnSide, waits: f.Behind || c.field.Distance > 0}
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
		if c.isSmall() { // only copies share a list, so that one more action for one fighter changes nothing else
			isCopy := func(e Entrant) bool { return haveSameFigures(e.Sheet, f.Profile.Sheet) }
			likeness += fmt.Sprint(slices.IndexFunc(c.field.Entrants, isCopy))
		}
		if alike[likeness] == nil {
			alike[likeness] = one
			all = append(all, one)
		}
		alike[likeness].fighters = append(alike[likeness].fighters, i)
	}
	return all
}

// candidate is a list with one option more, or with no option and one action fewer.
type candidate struct {
	list   []Tactic
	option Tactic
}

// candidates lists the chooser's list as it is, then without each earlier choice, and then with each option: before its
// other choices, after them, and for one who waits, after its weapons too.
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
	for at := one.fixed; at < len(one.list); at++ { // a better action may have come to make an earlier one a waste
		if !isStrike(one.list[at]) && one.list[at] != one.newest {
			all = append(all, candidate{list: slices.Delete(slices.Clone(one.list), at, at+1)})
		}
	}
	for _, option := range one.options {
		for _, at := range places {
			all = append(all, candidate{slices.Insert(slices.Clone(one.list), at, option), option})
		}
	}
	return all
}

// settle gives a chooser the list that has won its race, and reports whether that is a new one.
func (c *Crew) settle(r *race) bool {
	one := r.chooser
	winner := r.winner()
	isNew := len(winner.list) != len(one.list)
	one.list = winner.list
	one.newest = winner.option
	one.options = slices.DeleteFunc(one.options, func(option Tactic) bool {
		return slices.ContainsFunc(one.list, func(t Tactic) bool { return c.clash(one.fighters[0], t, option) })
	})
	slices.SortStableFunc(one.options, func(a, b Tactic) int {
		return slices.Index(r.ranking, a) - slices.Index(r.ranking, b)
	})
	one.options = one.options[:min(len(one.options), c.mostTriedAgain())]
	for _, fighter := range one.fighters {
		c.follow(fighter, one.list)
	}
	return isNew
}

// mostTriedAgain is how many of the best options that have not won are tried for the next place in a list.
func (c *Crew) mostTriedAgain() int {
	if c.isSmall() {
		return 12
	}
	return 6
}

// clash reports whether two tactics make the same move, or one lifts what the other gives, as two stances do.
func (c *Crew) clash(fighter int, one, other Tactic) bool {
	profile := c.fighters()[fighter].Profile
	first := profile.Wielding("").Move(profile.Slot(one.Move))
	second := profile.Wielding("").Move(profile.Slot(other.Move))
	isGiven := func(condition int) bool { return slices.Contains(first.Gives, condition) }
	return first == second || first.Action.Helps && slices.ContainsFunc(second.Action.Lifts, isGiven)
}
