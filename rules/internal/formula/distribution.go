package formula

import (
	"errors"
	"slices"
)

// outcome is a number and its chance.
type outcome struct {
	number Number
	chance float64
}

// distribution is the outcomes of a term, lowest first. It never changes, and is never empty.
type distribution []outcome

func certain(n Number) distribution { return distribution{{n, 1}} }

const perOutcome Effort = 60

const mostOutcomes = 300_000 // which bounds the memory

// tally gathers a distribution.
type tally struct {
	outcomes distribution
	index    map[Number]int
}

func (t *tally) add(e *Env, n Number, chance float64) {
	at, seen := t.index[n]
	if !seen {
		if t.index == nil {
			t.index = map[Number]int{}
		}
		e.Spend(3 * perOutcome)
		if len(t.outcomes) == mostOutcomes {
			e.Spend(max(e.Effort, 0) + 1)
			return
		}
		at = len(t.outcomes)
		t.index[n] = len(t.outcomes)
		t.outcomes = append(t.outcomes, outcome{number: n})
	}
	t.outcomes[at].chance += chance
}

// include adds a distribution that comes about with some chance.
func (t *tally) include(e *Env, d distribution, chance float64) {
	if e.Spend(Effort(len(d)) * perOutcome) {
		for _, o := range d {
			t.add(e, o.number, o.chance*chance)
		}
	}
}

func (t *tally) distribution() distribution {
	if t.outcomes == nil { // the effort ran out
		return certain(Number{})
	}
	slices.SortFunc(t.outcomes, func(a, b outcome) int { return a.number.compare(b.number) })
	return t.outcomes
}

func (e *Env) mapped(d distribution, apply func(Number) Number) distribution {
	return e.paired(d, certain(Number{}), func(_ *Env, n, _ Number) Number { return apply(n) })
}

// paired applies an operator to every pair of outcomes of two terms that are rolled apart.
func (e *Env) paired(a, b distribution, apply func(*Env, Number, Number) Number) distribution {
	if len(a) == 1 && len(b) == 1 && e.Spend(perOutcome) {
		return distribution{{apply(e, a[0].number, b[0].number), a[0].chance * b[0].chance}}
	}
	var all tally
	if e.Spend(Effort(len(a)*len(b)) * perOutcome) {
		for _, x := range a {
			for i := 0; i < len(b) && e.Effort >= 0; i++ {
				all.add(e, apply(e, x.number, b[i].number), x.chance*b[i].chance)
			}
		}
	}
	return all.distribution()
}

func (e *Env) combined(op *operator, a, b distribution) distribution {
	if op == add {
		return e.sum(a, b)
	}
	return e.paired(a, b, op.apply)
}

// span is how many integers lie from the lowest outcome to the highest, if all are integers and close together.
func (d distribution) span() (span int, dense bool) {
	low, high := d[0].number.top, d[len(d)-1].number.top
	dense = max(abs(low), abs(high)) < largest/2 && high-low < int64(8*len(d)) &&
		!slices.ContainsFunc(d, func(o outcome) bool { return !o.number.IsWhole() })
	return int(high-low) + 1, dense
}

// sum adds in an array where it can, which is some fifty times quicker than by pairs.
func (e *Env) sum(a, b distribution) distribution {
	spanA, denseA := a.span()
	spanB, denseB := b.span()
	if !denseA || !denseB || spanA+spanB > mostOutcomes {
		return e.paired(a, b, add.apply)
	}
	if !e.Spend(Effort(len(a)*len(b) + 20*(spanA+spanB))) {
		return certain(Number{})
	}
	lowest := a[0].number.top + b[0].number.top
	chances := make([]float64, spanA+spanB-1)
	for _, x := range a {
		for _, y := range b {
			chances[x.number.top+y.number.top-lowest] += x.chance * y.chance
		}
	}
	return counted(int(lowest), chances)
}

// counted makes a distribution of the chances of consecutive integers. It leaves out those that would slow the
// arithmetic by being too small for a float to hold in full.
func counted(lowest int, chances []float64) distribution {
	const smallest = 1e-150
	d := make(distribution, 0, len(chances))
	for i, chance := range chances {
		if chance > smallest {
			d = append(d, outcome{Whole(lowest + i), chance})
		}
	}
	if len(d) == 0 {
		return distribution{{Whole(lowest), 0}}
	}
	return d
}

// Outcome is a result of a roll, and its chance.
type Outcome struct {
	Number int
	Chance float64
}

// Odds is all that a roll can give.
type Odds struct {
	Mean     float64
	Outcomes []Outcome // lowest first
}

var errSlowOdds = errors.New("its exact odds would take too long to work out; try fewer or smaller dice")

func (e *Env) oddsFailure() error {
	if e.Fault == ErrTooSlow {
		return errSlowOdds
	}
	return e.Failure()
}

// Odds gives the exact chance of each result, rounded down. An endless tail is cut where it holds less than 1e-12.
func (f *Formula) Odds(e *Env) (Odds, error) {
	const negligible = 1e-12
	var odds Odds
	for _, o := range e.mapped(f.root.odds(e), down.apply) {
		odds.Outcomes = append(odds.Outcomes, Outcome{o.number.Down(), o.chance})
		odds.Mean += float64(o.number.Down()) * o.chance
	}
	for side := 0; side < 2 && e.endless; side++ {
		slices.Reverse(odds.Outcomes)
		tail := odds.Outcomes[0].Chance
		for tail < negligible && len(odds.Outcomes) > 1 {
			odds.Outcomes = odds.Outcomes[1:]
			tail += odds.Outcomes[0].Chance
		}
	}
	return odds, e.oddsFailure()
}
