package fight

import (
	"context"
	"errors"
	"fmt"
	"math"
	"runtime"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"traitsmith/rules"
	"traitsmith/rules/internal/engine"
)

// MostRounds is where a fight counts as a draw.
const MostRounds = 1000

// Result is what came of many fights.
type Result struct {
	Runs   int         `json:"runs"`
	Wins   []float64   `json:"wins"` // by side
	Draws  float64     `json:"draws"`
	Rounds float64     `json:"rounds"` // the mean
	Out    [][]float64 `json:"out"`    // each fighter's chance to go out, by side
	Dice   int         `json:"-"`      // rolled in all

	LeavesOut string `json:"leaves-out,omitempty"`
	StandIn   bool   `json:"stand-in"` // the rule or a fighter's figures are ours, and not the game's

	Unknown []string `json:"-"` // of each fighter whose file names what its game lacks, the first such problem
}

// Margin is the margin of error of one of the result's chances, at 95%.
func (r Result) Margin(chance float64) float64 {
	return 1.96 * math.Sqrt(chance*(1-chance)/float64(r.Runs))
}

// Simulate fights the sides until one is left, so many times.
// The same seed gives the same result on any number of cores.
func Simulate(ctx context.Context, sides [][]*rules.Sheet, runs int, seed uint64) (Result, error) {
	b, err := newBattle(sides)
	if err != nil {
		return Result{}, err
	}
	if runs < 1 {
		return Result{}, errors.New("there must be at least one run")
	}
	const batch = 50
	var next atomic.Int64
	var workers sync.WaitGroup
	tallies := make([]*tally, runtime.GOMAXPROCS(0))
	for i := range tallies {
		workers.Go(func() {
			m := newMelee(b)
			tallies[i] = &m.tally
			for first := int(next.Add(batch)) - batch; first < runs; first = int(next.Add(batch)) - batch {
				for run := first; run < min(first+batch, runs) && ctx.Err() == nil; run++ {
					m.fight(seed, run)
				}
			}
			m.dice = m.bout.Rolled
		})
	}
	workers.Wait()
	return b.result(tallies, runs), ctx.Err()
}

// battle is the fighters as they stand before every fight.
type battle struct {
	rule     *engine.Fight
	fighters []*engine.Fighter
	sideOf   []int // by fighter
	sides    int
	standIn  bool
	unknown  []string
}

func newBattle(sides [][]*rules.Sheet) (*battle, error) {
	if len(sides) < 2 {
		return nil, errors.New("a fight needs two sides at least")
	}
	b := &battle{sides: len(sides)}
	for side, sheets := range sides {
		if len(sheets) == 0 {
			return nil, fmt.Errorf("side %d has nobody on it", side+1)
		}
		for _, s := range sheets {
			if err := b.add(s, side, sides[0][0]); err != nil {
				return nil, err
			}
		}
	}
	return b, nil
}

func (b *battle) add(s *rules.Sheet, side int, first *rules.Sheet) error {
	rule, err := ruleFor(s.Rules, s.Build.Title())
	switch {
	case s.Build.System != first.Build.System:
		return fmt.Errorf("%s is of %s, and %s of %s; a fight is in one game",
			first.Build.Title(), first.Rules.Name, s.Build.Title(), s.Rules.Name)
	case err != nil:
		return err
	case b.rule == nil:
		b.rule = rule
	case rule.Text != b.rule.Text:
		return fmt.Errorf("%s and %s fight by different rules; give both the same edition and house rules",
			first.Build.Title(), s.Build.Title())
	}
	fighter, err := rule.Fighter(s)
	if err != nil {
		return err
	}
	b.fighters = append(b.fighters, fighter)
	b.sideOf = append(b.sideOf, side)
	b.standIn = b.standIn || rule.StandIn || fighter.StandIn
	isUnknown := func(p rules.Problem) bool { return strings.HasPrefix(p.Code, "unknown-") && !p.Waived }
	if i := slices.IndexFunc(s.Problems, isUnknown); i >= 0 {
		b.unknown = append(b.unknown, s.Build.Title()+": "+s.Problems[i].Message)
	}
	return nil
}

func ruleIn(rs *rules.RuleSet) *engine.Fight { return engine.Of(rs).Fight() }

// ruleFor says what its subject can do about a rule that is missing.
func ruleFor(rs *rules.RuleSet, subject string) (*engine.Fight, error) {
	if rule := ruleIn(rs); rule != nil {
		return rule, nil
	}
	if newest := rs.Newest(); ruleIn(newest) != nil && newest.Edition != rs.Edition {
		return nil, fmt.Errorf("%s is of edition %d, which has no fight rule; move it to edition %d",
			subject, rs.Edition, newest.Edition)
	}
	return nil, fmt.Errorf("%s has no fight rule", rs.Name)
}

// tally counts in whole numbers, whose sum does not depend on who fought which run.
type tally struct {
	wins                []int // by side
	out                 []int // by fighter
	draws, rounds, dice int
}

func (b *battle) result(tallies []*tally, runs int) Result {
	share := func(count func(*tally) int) float64 {
		sum := 0
		for _, t := range tallies {
			sum += count(t)
		}
		return float64(sum) / float64(runs)
	}
	r := Result{
		Runs:      runs,
		Draws:     share(func(t *tally) int { return t.draws }),
		Rounds:    share(func(t *tally) int { return t.rounds }),
		Out:       make([][]float64, b.sides),
		LeavesOut: b.rule.LeavesOut,
		StandIn:   b.standIn,
		Unknown:   b.unknown,
	}
	for side := range b.sides {
		r.Wins = append(r.Wins, share(func(t *tally) int { return t.wins[side] }))
	}
	for i, side := range b.sideOf {
		r.Out[side] = append(r.Out[side], share(func(t *tally) int { return t.out[i] }))
	}
	for _, t := range tallies {
		r.Dice += t.dice
	}
	return r
}
