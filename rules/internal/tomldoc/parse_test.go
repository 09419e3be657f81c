package tomldoc

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestTablesAreFlattenedIntoOneStyle(t *testing.T) {
	assignments, err := Parse("name = 'Mine'\n\n[Trait.Tough]\nby = [ 1, # one\n  2 ]\nneeds = {strength = 3}\n'a b' = [{x='y'}]")
	require.NoError(t, err)
	var lines []string
	for _, a := range assignments {
		lines = append(lines, fmt.Sprint(a.Line, ": ", a))
	}
	assert.Equal(t, []string{`1: name = "Mine"`, `4: trait.tough.by = [1, 2]`, `6: trait.tough.needs.strength = 3`,
		`7: trait.tough."a b" = [{x = "y"}]`}, lines)
}

func TestAMistakeNamesItsLine(t *testing.T) {
	for text, want := range map[string]string{
		"a = 1\nb = ?\n":          "line 2: this is not valid TOML",
		"a.b = 1\n\n[A]\nb = 2\n": "line 4: a.b was already set on line 1",
		"a\u00a0= 1":              "no-break space",
		"a = \u00a01":             "no-break space",
		"a = “b”":                 "curly quotes",
		"[value.hit points]":      "an id has no spaces",
		"a = might + 2":           "stands in quotes",
		"a = four":                "stands in quotes",
		"a = 2d6":                 "stands in quotes",
		"a = 4 + might":           "stands in quotes",
		"a = [warden]":            "stands in quotes",
		"\n[" + strings.Repeat("a.", 30) + "b]\nc = 1": "line 3: this key has more than 20 parts",
		"\n\n[[trait]]\n": "line 3: [[trait]] is not used here",
	} {
		_, err := Parse(text)
		assert.ErrorContains(t, err, want)
	}
}

func TestAQuotedTextReadsBackTheSame(t *testing.T) {
	quoted := Quote("\"é\"\\\n")
	assert.Equal(t, `"\"é\"\\\u000A"`, quoted)
	assignments, err := Parse("a = " + quoted)
	require.NoError(t, err)
	assert.Equal(t, quoted, assignments[0].Value)
}
