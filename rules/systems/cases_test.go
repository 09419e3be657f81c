package systems_test

import (
	"encoding/json"
	"os"
	"strconv"
	"strings"
	"testing"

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
