package tomldoc

import (
	"fmt"
	"strings"
	"testing"

	"traitsmith/rules/mistake"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestTablesAreFlattenedIntoOneStyle(t *testing.T) {
	const text = "name = 'Mine'\n\n[Trait.Tough]\nby = [ 1, # one\n  2 ]\nneeds = {strength = 3}\n'a b' = [{x='y'}]"
	assignments, err := Parse(text)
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
		"a = 1\nb = ?\n":          "line 2: b: this is not valid TOML",
		"a.b = 1\n\n[A]\nb = 2\n": "line 4: a.b: this was already set on line 1",
		"a\u00a0= 1":              "no-break space",
		"a = \u00a01":             "no-break space",
		"a = “b”":                 "curly quotes",
		"[value.hit points]":      "an id has no spaces",
		"a = might + 2":           "put quotes around",
		"a = four":                "put quotes around",
		"a = 2d6":                 "put quotes around",
		"a = 4 + might":           "put quotes around",
		"a = [warden]":            "put quotes around",
		"\n[" + strings.Repeat("a.", 30) + "b]\nc = 1": "line 3: this has more than 20 parts",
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

func TestReadingGoesOnAfterALineThatIsNoTOML(t *testing.T) {
	assignments, err := Parse("[a.b]\nc = one\n# two\nd = [\n  1,\n  two,\n]\ne = 3\n[f g]\nh = 4\n[i.j]\nk = 5")
	var places []string
	for _, found := range mistake.In(err) {
		places = append(places, fmt.Sprint(found.Line, found.Path))
	}
	assert.Equal(t, []string{"2 [a b c]", "6 [a b d]", "9 []"}, places)
	require.Len(t, assignments, 2)
	assert.Equal(t, []int{8, 12}, []int{assignments[0].Line, assignments[1].Line})

	_, err = Parse(strings.Repeat("a = b\n", 1000))
	assert.Len(t, mistake.In(err), 21)
}
