package systems_test

import (
	"encoding/json"
	"os"
	"strconv"
	"strings"
	"testing"

	"traitsmith/rules/fight"
	"traitsmith/rules/internal/formula"
	"traitsmith/rules/internal/rulestest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"traitsmith/rules"
)

type workedCase struct {
	About     string
	Character json.RawMessage
	Against   json.RawMessage
	Legal     bool
	Values    map[string]int
	Arguments []string
	Chance    float64
	Attacks   []struct {
		Attack  int
		Defence *int
		Damage  float64 // its mean
	}
	Wins float64
}

func eachCase(t *testing.T, name string, check func(*testing.T, workedCase)) {
	data, err := os.ReadFile("testdata/" + name + ".jsonl")
	require.NoError(t, err)
	for line := range strings.Lines(string(data)) {
		var c workedCase
		require.NoError(t, json.Unmarshal([]byte(line), &c))
		t.Run(name+"/"+c.About, func(t *testing.T) { check(t, c) })
	}
}

func TestWorkedCharacters(t *testing.T) {
	for _, system := range rulestest.Registry.IDs() {
		eachCase(t, system, func(t *testing.T, c workedCase) {
			sheet := rulestest.Parse(t, c.Character)
			assert.Equal(t, c.Legal, sheet.Legal(), "%v", sheet.Problems)
			for id, want := range c.Values {
				require.NotNil(t, sheet.Value(id).Def, id)
				assert.Equal(t, want, sheet.Value(id).Number, id)
			}
		})
	}
}

func TestWorkedOdds(t *testing.T) {
	eachCase(t, "odds", func(t *testing.T, c workedCase) {
		var attempt rules.Attempt
		attempt.Check, attempt.With, _ = strings.Cut(c.Arguments[0], "+")
		if len(c.Arguments) > 1 {
			number, err := strconv.Atoi(c.Arguments[2])
			require.NoError(t, err)
			if c.Arguments[1] == "--target" {
				attempt.Target = &number
			} else {
				attempt.Modifier = number
			}
		}
		if c.Against != nil {
			attempt.Against = rulestest.Parse(t, c.Against)
		}
		trial, err := rulestest.Parse(t, c.Character).Prepare(attempt)
		require.NoError(t, err)
		assert.InDelta(t, c.Chance, trial.Chance, 1e-8)
	})
}

func TestWorkedPlay(t *testing.T) {
	eachCase(t, "play", func(t *testing.T, c workedCase) {
		s := rulestest.Parse(t, c.Character)
		for id, want := range c.Values {
			assert.Equal(t, want, s.Value(id).Number, id)
		}
		for i, want := range c.Attacks {
			line := fight.Attacks(s)[i]
			assert.Equal(t, want.Attack, line.Attack)
			assert.Equal(t, want.Defence, line.Defence)
			assert.InDelta(t, want.Damage, meanOf(t, line.Damage), 1e-9)
		}
		if c.Arguments != nil {
			attempt := rules.Attempt{Check: c.Arguments[0]}
			if len(c.Arguments) > 1 {
				attempt.Modifier, _ = strconv.Atoi(strings.TrimPrefix(c.Arguments[1], "--modifier="))
			}
			assert.InDelta(t, c.Chance, rulestest.Prepare(t, s, attempt).Chance, 1e-8)
		}
		if c.Against != nil {
			result := rulestest.Fight(t, 40_000, []*rules.Sheet{s}, []*rules.Sheet{rulestest.Parse(t, c.Against)})
			assert.InDelta(t, c.Wins, result.Wins[0], 0.01)
		}
	})
}

func meanOf(t *testing.T, dice string) (mean float64) {
	f, err := formula.Grammar{Dice: true}.Parse(dice)
	require.NoError(t, err)
	odds, err := f.Odds(&formula.Env{Effort: formula.Second})
	require.NoError(t, err)
	for _, outcome := range odds.Outcomes {
		mean += float64(outcome.Number) * outcome.Chance
	}
	return mean
}
