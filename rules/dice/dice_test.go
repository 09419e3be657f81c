package dice_test

import (
	"encoding/json"
	"math/rand/v2"
	"os"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"traitsmith/rules"
	"traitsmith/rules/dice"
	"traitsmith/rules/internal/rulestest"
)

func oddsOf(t *testing.T, text string, character *rules.Sheet) dice.Odds {
	f, err := dice.Parse(text, character)
	require.NoError(t, err, text)
	odds, err := f.Odds()
	require.NoError(t, err, text)
	return odds
}

func TestWorkedOdds(t *testing.T) {
	data, err := os.ReadFile("testdata/dice.jsonl")
	require.NoError(t, err)
	for line := range strings.Lines(string(data)) {
		var c struct {
			Formula  string
			Mean     float64
			Outcomes [][2]float64
		}
		require.NoError(t, json.Unmarshal([]byte(line), &c))
		odds := oddsOf(t, c.Formula, nil)
		assert.InDelta(t, c.Mean, odds.Mean, 1e-8, c.Formula)
		for _, outcome := range c.Outcomes {
			assert.InDelta(t, outcome[1], odds.AtLeast(int(outcome[0]))-odds.AtLeast(int(outcome[0])+1), 1e-9,
				c.Formula)
		}
	}
}

func TestAFormulaReadsTheCharactersNamesFromAnyGoroutine(t *testing.T) {
	s := rulestest.Character(t, "petal-throne", rulestest.Average)
	var all sync.WaitGroup
	for text, want := range map[string]float64{"2d6 + Strength": 13, "d1 + highest(stat)": 7,
		"health / 11 + sword": 5} {
		all.Go(func() { assert.InDelta(t, want, oddsOf(t, text, s).Mean, 1e-12, text) })
	}
	all.Wait()
	_, err := dice.Parse("strength", nil)
	assert.ErrorContains(t, err, `nothing is called "strength"`)
}

func TestARollShowsItsDiceAndSaysIfItDividedByZero(t *testing.T) {
	f, err := dice.Parse("2d1 + strength / sword", rulestest.Character(t, "petal-throne", rulestest.Average))
	require.NoError(t, err)
	roll, err := f.Roll(rand.New(rand.NewPCG(1, 1)))
	require.NoError(t, err)
	assert.Equal(t, dice.Roll{Total: 2, Working: "2 (2d1: 1, 1) + (Strength 6 ÷ Sword 0)", DividedByZero: true}, roll)
}

func TestBarsAreFewRoundAndLoseNothingThatCouldBeSeen(t *testing.T) {
	for text, width := range map[string]int{"7": 1, "2d6": 1, "d%": 10, "d20 - d20": 2, "3d6!": 5, "d6 * 1000": 500} {
		bars := oddsOf(t, text, nil).Bars(20)
		sum := 0.0
		assert.LessOrEqual(t, len(bars), 20, text)
		for _, bar := range bars {
			assert.Equal(t, []int{0, width}, []int{bar.Low % width, bar.High - bar.Low + 1}, text)
			sum += bar.Chance
		}
		assert.InDelta(t, 1, sum, 0.001, text)
	}
}

func TestANameCanBeRolledAsItIsShown(t *testing.T) {
	sheet := rulestest.Rules(t, "petal-throne", `value.health.name = "Life & Limb"`).NewCharacter()
	assert.Equal(t, oddsOf(t, "d6 + health", sheet), oddsOf(t, "d6 + life & limb", sheet))
}
