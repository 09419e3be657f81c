package fight_test

import (
	"math/rand/v2"
	"runtime"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"traitsmith/rules"
	"traitsmith/rules/fight"
	"traitsmith/rules/internal/rulestest"
)

var drawn int

// BenchmarkFights gives the time of 10,000 fights of four against eight, over that of drawing as many dice from PCG.
// With casters or stances, the time includes choosing tactics, though the dice of those trials are not counted.
func BenchmarkFights(b *testing.B) {
	for _, game := range fighters {
		b.Run(game[0], func(b *testing.B) {
			timeFights(b, armed(b, fieldOf(b, band(b, game, "", 4), band(b, game, "ordinary", 8))))
		})
	}
	for _, game := range fighters {
		if caster := [2]string{game[0], casters[game[0]]}; caster[1] != "" {
			b.Run(game[0]+"-with-casters", func(b *testing.B) {
				few := slices.Concat(band(b, game, "", 2), band(b, caster, "", 2))
				many := slices.Concat(band(b, game, "ordinary", 6), band(b, caster, "ordinary", 2))
				timeFights(b, fieldOf(b, few, many))
			})
		}
	}
	b.Run("yags-with-stances", func(b *testing.B) {
		soldiers := [2]string{"yags", "soldier"}
		timeFights(b, fieldOf(b, band(b, soldiers, "", 4), band(b, soldiers, "ordinary", 8)))
	})
}

var casters = map[string]string{"petal-throne": "sorcerer", "dark-eye": "magician", "joyous-heroes": "sorcerer"}

func fieldOf(t testing.TB, sides ...[]*rules.Sheet) fight.Field {
	field, err := fight.FaceToFace(sides...)
	require.NoError(t, err)
	return field
}

// armed gives everyone a list of the weapons that would be chosen for it, and nothing else.
func armed(t testing.TB, field fight.Field) fight.Field {
	lists, err := field.Tactics(t.Context())
	require.NoError(t, err)
	isAction := func(tactic fight.Tactic) bool { return tactic.Action != "" }
	for side := range lists {
		for i, list := range lists[side] {
			field.Sides[side].Fighters[i].Tactics = slices.DeleteFunc(list.Stored(), isAction)
		}
	}
	return field
}

func timeFights(b *testing.B, field fight.Field) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1)) // here, since each benchmark begins with all the cores again
	fights := time.Hour
	dice := time.Hour
	for range 5 {
		start := time.Now()
		result := rulestest.FightOn(b, 10_000, field)
		fights = min(fights, time.Since(start))
		start = time.Now()
		random := rand.New(rand.NewPCG(1, 2))
		for range result.Dice {
			drawn += random.IntN(20)
		}
		dice = min(dice, time.Since(start))
	}
	b.ReportMetric(float64(fights)/float64(dice), "×dice")
	b.ReportMetric(float64(fights.Milliseconds()), "ms")
}
