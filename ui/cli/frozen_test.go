package cli_test

import (
	"encoding/json"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// shown is what a script may read of show --json: every key, but for the sentences of problems.
type shown struct {
	File, Name, System string
	Edition            int
	Legal              bool
	Values             map[string]int
	Attacks            []struct {
		Name, Damage string
		Attack       int
		Defence      *int
	}
	Problems []struct {
		Severity, Code string
		About          []string
		Waived         bool
	}
	Factions []string
	Ties     []struct {
		Kind, To, Remark string
		Secret           bool
	}
}

func TestShowStillPrintsWhatEachReleaseDid(t *testing.T) {
	for _, format := range []string{"format1", "format2", "format3"} {
		t.Run(format, func(t *testing.T) {
			t.Chdir("../../model/testdata/" + format)
			released, err := os.ReadFile("shown.jsonl")
			require.NoError(t, err)
			seen := map[string]int{} // a PDF has several lines
			for line := range strings.Lines(string(released)) {
				var want, got shown
				require.NoError(t, json.Unmarshal([]byte(line), &want))
				o := runWords("show", "--json", want.File)
				require.Zero(t, o.status, o.errors)
				require.NoError(t, json.Unmarshal([]byte(strings.Split(o.output, "\n")[seen[want.File]]), &got))
				seen[want.File]++

				assert.Subset(t, got.Values, want.Values, want.File)
				got.Values = want.Values
				if want.Edition == 0 { // the results that were frozen with format 1 have neither
					got.Edition = 0
					got.Attacks = nil
				}
				assert.Equal(t, want, got)
			}
		})
	}
}
