package cli_test

import (
	"compress/gzip"
	"encoding/json"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// verdict is what a character's edition fixes for ever. The words and the order of its problems are not fixed.
type verdict struct {
	Legal    bool
	Values   map[string]int
	Problems []struct {
		Severity, Code string
		About          []string
		Waived         bool
	}
}

// sample is a random character, legal or not, with what a program whose formulas were written in Go gave for it.
// The odds have one correction: Tékumel's Clumsy 2 counts in a check of Dexterity without a combat skill.
type sample struct {
	verdict
	Character json.RawMessage
	Odds      *struct {
		Args    []string
		Against *int // the number of another sample
		Chance  float64
	}
}

func readSamples(t *testing.T) (all []sample) {
	file, err := os.Open("../../model/testdata/format1-values.jsonl.gz")
	require.NoError(t, err)
	defer file.Close()
	unpacked, err := gzip.NewReader(file)
	require.NoError(t, err)
	for decoder := json.NewDecoder(unpacked); decoder.More(); {
		var next sample
		require.NoError(t, decoder.Decode(&next))
		all = append(all, next)
	}
	return all
}

func sampleFile(number int) string { return fmt.Sprintf("%04d.tsmith", number) }

// problems leaves out two notes that a repeated trait used to get, although it does not count.
func (v verdict) problems() (all []string) {
	repeats := false
	for _, problem := range v.Problems {
		repeats = repeats || problem.Code == "duplicate"
	}
	for _, problem := range v.Problems {
		if !repeats || problem.Code != "not-magical" && problem.Code != "unearned" {
			all = append(all, fmt.Sprint(problem))
		}
	}
	slices.Sort(all)
	return all
}

func TestEditionOneKeepsItsValuesAndItsOdds(t *testing.T) {
	samples := readSamples(t)
	require.Len(t, samples, 1500)
	files := map[string]string{}
	for i, sample := range samples {
		files[sampleFile(i)] = string(sample.Character)
	}
	inFolder(t, files)

	shown := slices.Collect(strings.Lines(run("show --json .").output))
	require.Len(t, shown, len(samples))
	for i, want := range samples {
		var got verdict
		require.NoError(t, json.Unmarshal([]byte(shown[i]), &got))
		require.Equal(t, want.Legal, got.Legal, sampleFile(i))
		require.Equal(t, want.Values, got.Values, sampleFile(i))
		require.Equal(t, want.problems(), got.problems(), sampleFile(i))
		if want.Odds == nil {
			continue
		}
		args := append([]string{"odds", "--json", sampleFile(i)}, want.Odds.Args...)
		if want.Odds.Against != nil {
			args = append(args, "--against", sampleFile(*want.Odds.Against))
		}
		var odds struct{ Chance float64 }
		require.NoError(t, json.Unmarshal([]byte(runWords(args...).output), &odds), args)
		assert.InDelta(t, want.Odds.Chance, odds.Chance, 1e-9, args)
	}
}
