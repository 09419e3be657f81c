package fight

import (
	"fmt"
	"math"
	"slices"

	"traitsmith/rules/internal/combat"
	"traitsmith/rules/words"
)

// DayResult is what came of many days.
type DayResult struct {
	Runs   int           `json:"runs"`
	Wins   []float64     `json:"wins"` // the first side wins every fight; another side wins one
	Draws  float64       `json:"draws"`
	Rounds float64       `json:"rounds"` // the mean, of all a day's fights together
	Stages []StageResult `json:"-"`
	Caveats
}

// StageResult is what came of one of a day's fights, for the first side.
type StageResult struct {
	Reached float64 `json:"reached"` // the chance to have won all the fights before it
	Through float64 `json:"through"` // and to have won it too
	Wins    float64 `json:"wins"`    // the share of those who reach it that win it
	Fresh   float64 `json:"fresh"`   // the chance to win it unhurt
	Arrival Arrival `json:"arrival"`
}

// Arrival is what the first side has left when a fight begins, in the mean of the days that reach it.
type Arrival struct {
	Down   float64     `json:"down"` // how many of it are down from the start
	Tracks []TrackLeft `json:"tracks"`
}

// TrackLeft is that for one track, over the whole side.
type TrackLeft struct {
	ID   string  `json:"id"`
	Name string  `json:"name"`
	Left float64 `json:"left"`
	Of   int     `json:"of"`
}

// String says how the side arrives, as in "with 62% of its Health left".
func (a Arrival) String() string {
	const nextToNothing = 0.05
	var parts []string
	for _, track := range a.Tracks {
		if float64(track.Of)-track.Left >= nextToNothing {
			percent := math.Floor(100 * track.Left / float64(track.Of)) // so that any harm shows
			parts = append(parts, fmt.Sprintf("%.0f%% of its %s", percent, track.Name))
		}
	}
	switch {
	case parts == nil:
		return "unhurt"
	case a.Down < 0.5:
		return fmt.Sprintf("with %s left", words.And(parts))
	}
	down := words.Count(int(math.Round(a.Down)), "fighter")
	return fmt.Sprintf("with %s left, and %s still unable to fight", words.And(parts), down)
}

// stageTally counts in whole numbers, as a [tally] does.
type stageTally struct {
	reached, wins, winsFresh, draws, rounds int

	arrival sideTally
}

func newStageTally(stage Stage) stageTally {
	return stageTally{arrival: sideTally{lost: make([]int, len(stage.crew.Players[0].Rule.Tracks))}}
}

func (t *stageTally) addArrival(party []*combat.Fighter) {
	t.reached++
	for _, f := range party {
		t.arrival.addCost(f)
	}
}

func (t *stageTally) addFight(winner, rounds int) {
	t.rounds += rounds
	if winner == 0 {
		t.wins++
	} else if winner < 0 {
		t.draws++
	}
}

func (t *stageTally) add(other stageTally) {
	t.reached += other.reached
	t.wins += other.wins
	t.winsFresh += other.winsFresh
	t.draws += other.draws
	t.rounds += other.rounds
	t.arrival.down += other.arrival.down
	for track, lost := range other.arrival.lost {
		t.arrival.lost[track] += lost
	}
}

func (d Day) result(walkers []*dayWalker, runs int) DayResult {
	result := DayResult{Runs: runs}
	var wins, draws, rounds int
	for i, stage := range d.Stages {
		t := newStageTally(stage)
		for _, w := range walkers {
			t.add(w.tallies[i])
		}
		result.Stages = append(result.Stages, StageResult{
			Reached: share(t.reached, runs),
			Through: share(t.wins, runs),
			Wins:    share(t.wins, t.reached),
			Fresh:   share(t.winsFresh, runs),
			Arrival: t.arrivalAt(stage),
		})
		result.addCaveats(stage.crew)
		wins = t.wins
		draws += t.draws
		rounds += t.rounds
	}
	result.Wins = []float64{share(wins, runs), share(runs-wins-draws, runs)}
	result.Draws = share(draws, runs)
	result.Rounds = share(rounds, runs)
	slices.Sort(result.Unknown)
	result.Unknown = slices.Compact(result.Unknown)
	return result
}

func (t stageTally) arrivalAt(stage Stage) Arrival {
	arrival := Arrival{Down: share(t.arrival.down, t.reached), Tracks: []TrackLeft{}}
	had := map[string]int{}
	for _, e := range stage.field.Sides[0].Fighters {
		for _, track := range AtRest(e.Sheet).Tracks() {
			had[track.ID] += max(track.Max, 0)
		}
	}
	for i, track := range stage.crew.Players[0].Rule.Tracks {
		if of := had[track.ID]; of > 0 && t.reached > 0 {
			left := share(max(of*t.reached-t.arrival.lost[i], 0), t.reached)
			arrival.Tracks = append(arrival.Tracks, TrackLeft{track.ID, track.Name, left, of})
		}
	}
	return arrival
}
