package fight

import (
	"cmp"
	"context"
	"errors"
	"math"
	"slices"
)

// MostRounds is where a fight counts as a draw.
const MostRounds = 1000

// Result is what came of many fights. Its lists go by side, and then by fighter.
type Result struct {
	Runs   int         `json:"runs"`
	Wins   []float64   `json:"wins"`
	Draws  float64     `json:"draws"`
	Rounds float64     `json:"rounds"` // the mean
	Out    [][]float64 `json:"out"`    // the chance to go down
	Flees  [][]float64 `json:"flees"`  // or to flee or give up
	Harm   [][]float64 `json:"harm"`   // its share of the harm that its side does
	Costs  []Cost      `json:"costs"`
	Dice   int         `json:"-"` // rolled in all

	Tactics [][]Tactics `json:"tactics"`
	Typical Story       `json:"-"`
	Bad     Story       `json:"-"` // for the first side

	Caveats
}

// Cost is what a side has lost, in the mean of the fights that it wins.
type Cost struct {
	Down   float64     `json:"down"` // how many of it are down at the end
	Tracks []TrackCost `json:"tracks"`
}

// TrackCost is that for one track, over the whole side.
type TrackCost struct {
	ID   string  `json:"id"`
	Name string  `json:"name"`
	Lost float64 `json:"lost"`
	Of   int     `json:"of"` // what the side had
}

// Margin is the margin of error of one of the result's chances, at 95%.
func (r Result) Margin(chance float64) float64 {
	return 1.96 * math.Sqrt(chance*(1-chance)/float64(r.Runs))
}

// MostDangerous is the fighter of a side that does the most harm, and its share. It is −1 if none does any.
func (r Result) MostDangerous(side int) (fighter int, share float64) {
	if len(r.Harm[side]) == 0 || slices.Max(r.Harm[side]) == 0 {
		return -1, 0
	}
	share = slices.Max(r.Harm[side])
	return slices.Index(r.Harm[side], share), share
}

// Simulate chooses everyone's tactics, and then fights until one side is left, so many times.
// The same seed gives the same result on any number of cores.
func Simulate(ctx context.Context, field Field, runs int, seed uint64) (Result, error) {
	const batch = 50
	if runs < 1 {
		return Result{}, errors.New("there must be at least one run")
	}
	crew, err := field.ReadyCrew(ctx)
	if err != nil {
		return Result{}, err
	}
	tallies := make([]*tally, len(crew.Players))
	for i, p := range crew.Players {
		tallies[i] = newTally(p)
	}
	endings := make([]ending, min(runs, storyRuns))
	crew.Each(ctx, (runs+batch-1)/batch, func(player, piece int) {
		for run := piece * batch; run < min((piece+1)*batch, runs) && ctx.Err() == nil; run++ {
			p := crew.Players[player]
			rounds := p.Fight(seed, run, MostRounds)
			if run < len(endings) {
				endings[run] = ending{run, marginOf(p), rounds}
			}
			tallies[player].add(p, rounds)
		}
	})
	if err := cmp.Or(ctx.Err(), crew.Err()); err != nil {
		return Result{}, err
	}
	result := field.result(crew, sum(tallies, crew), runs)
	result.Typical, result.Bad = stories(crew.Players[0], seed, endings, result.Rounds)
	result.addCaveats(crew)
	return result, nil
}
