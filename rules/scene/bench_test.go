package scene_test

import (
	"fmt"
	"math"
	"runtime"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"traitsmith/rules/internal/rulestest"
	"traitsmith/rules/scene"
)

// BenchmarkARound gives the time of a round with 200 fighters over that of one with 20, when weighed and when run at
// the table.
func BenchmarkARound(b *testing.B) {
	for _, game := range []string{"petal-throne", "dark-eye", "yags", "joyous-heroes"} {
		b.Run(game, func(b *testing.B) {
			defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
			battle := func(each int) *scene.Scene {
				return staged(b, rulestest.Newest(b, game, ""), fmt.Sprint(each, " warrior"),
					fmt.Sprint(each, " warrior"))
			}
			few := battle(10)
			many := battle(100)
			for name, round := range map[string]func(*testing.B, *scene.Scene) float64{"weighed": weighedRound,
				"run": roundAtTheTable} {
				small := math.Inf(1)
				large := math.Inf(1)
				for range 3 {
					small = min(small, round(b, few))
					large = min(large, round(b, many))
				}
				b.ReportMetric(large/small, name+"-200/20")
			}
		})
	}
}

func weighedRound(b *testing.B, s *scene.Scene) (seconds float64) {
	start := time.Now()
	rounds := 0.0
	for range scene.MostMembers / len(s.Members) { // so that both sizes do equal work, and meet the same noise
		result, err := s.Weigh(b.Context(), scene.Runs, scene.WeighingSeed)
		require.NoError(b, err)
		rounds += result.Rounds * scene.Runs
	}
	return time.Since(start).Seconds() / rounds
}

// roundAtTheTable has everyone take a turn, and attack the one opposite. Nobody is hurt, so that nobody misses a turn.
func roundAtTheTable(b *testing.B, s *scene.Scene) (seconds float64) {
	random := dice()
	count := len(s.Members)
	start := time.Now()
	repeats := 5 * scene.MostMembers / count
	for range repeats {
		for s := s.Next(random); s.Round() == 1; s = s.Next(random) {
			actor := s.Acting()
			target := (s.Acting()-1+scene.ID(count/2))%scene.ID(count) + 1
			action := scene.Action{By: actor, Move: s.Fighter(actor).Moves()[0], Targets: []scene.ID{target}}
			outcome, err := s.Resolve(action, scene.Dice{Random: random})
			require.NoError(b, err)
			outcome.Changes = nil
			s = s.Accept(outcome)
		}
	}
	return time.Since(start).Seconds() / float64(repeats)
}
