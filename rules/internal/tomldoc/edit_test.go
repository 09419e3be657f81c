package tomldoc

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func opened(t *testing.T, text string) *Document {
	d, err := Open(text)
	require.NoError(t, err)
	return d
}

func TestSettingAKeyDisturbsNothingElse(t *testing.T) {
	for _, c := range []struct{ why, before, key, after string }{
		{"where it stands", "[a.b]\nc = 1 # agreed\n", "a.b.c", "[a.b]\nc = 9 # agreed\n"},
		{"comments from inside move up", "c = [1, # one\n2]\n", "c", "# one\nc = 9\n"},
		{"in its entry", "[a.b]\nc = 1 # agreed\n\n[a.z]\n", "a.b.d", "[a.b]\nc = 1 # agreed\nd = 9\n\n[a.z]\n"},
		{"in an inline table", "[a]\nb = {c = 1}\n", "a.b.d", "[a]\nb = {c = 1, d = 9}\n"},
		{"above all tables", "[a.b]\nc = 1\n", "name", "name = 9\n[a.b]\nc = 1\n"},
		{"in an empty text", "", "a.b.c", "[a.b]\nc = 9\n"},
		{"with the text's line ends", "x = 1\r\n", "a.b.c", "x = 1\r\n\r\n[a.b]\r\nc = 9\r\n"},
	} {
		assert.Equal(t, c.after, opened(t, c.before).Set(strings.Split(c.key, "."), "9").String(), c.why)
	}
}

func TestRemovingKeepsCommentsAndNeighbours(t *testing.T) {
	for _, c := range []struct{ before, key, after string }{
		{"# why\n[a.b]\nc = 1\nd = 2\n[a.bb]\nc = 3\n", "a.b", "# why\n[a.bb]\nc = 3\n"},
		{"a = {b = 1, c = 2}\n", "a.b", "a = {c = 2}\n"},
		{"a = 1\n", "z", "a = 1\n"},
	} {
		assert.Equal(t, c.after, opened(t, c.before).Remove(strings.Split(c.key, ".")).String())
	}
}

func TestATextWithAMistakeIsNeitherOpenedNorMade(t *testing.T) {
	_, err := Open("a = ?")
	assert.Error(t, err)
	assert.Equal(t, "a = 1", opened(t, "a = 1").Set([]string{"b"}, "?").String())
}

func TestAnInlineTableGoesWithItsLastKey(t *testing.T) {
	d := opened(t, "[a]\nb = { c = 1, d = { e = 2 } }\nf = 3\n").Remove([]string{"a", "b", "d", "e"})
	assert.Equal(t, "[a]\nb = { c = 1 }\nf = 3\n", d.String())
	assert.Equal(t, "[a]\nf = 3\n", d.Remove([]string{"a", "b", "c"}).String())
}

func TestManyEditsAreMadeInOnePass(t *testing.T) {
	d := opened(t, "[a]\nb = {c = 1, d = 2, e = 3}\n[f.g]\nh = 4 # four\n[i.j]\nk = 5\n").Change(
		Assignment{Path: []string{"i", "j", "k"}, Value: "9"},
		Assignment{Path: []string{"a", "b", "c"}},
		Assignment{Path: []string{"a", "b", "e"}, Value: "8"},
		Assignment{Path: []string{"f", "g"}},
	)
	assert.Equal(t, "[a]\nb = {d = 2, e = 8}\n# four\n[i.j]\nk = 9\n", d.String())
}

func TestAValueIsTakenApartAndWrittenAgain(t *testing.T) {
	all, err := Parse(`a = [{on = ["x\"y", 'z'], by = [1, -2]}, true]`)
	require.NoError(t, err)
	assert.Equal(t, `x"y`, all[0].Parts().Items[0].Items[0].Items[0].Text)
	assert.Equal(t, all[0].Value, all[0].Parts().String())
}

func TestEntriesAreExchangedOnlyIfThatChangesNoKey(t *testing.T) {
	first := []string{"k", "a"}
	second := []string{"k", "b"}
	tables := opened(t, "[k.a]\nx = 1 # one\n\n[k.b]\nx = 2\n")
	assert.Equal(t, "[k.b]\nx = 2\n\n[k.a]\nx = 1 # one\n", tables.Exchange(first, second).String())
	mixed := opened(t, "[k]\na.x = 1\n\n[k.b]\nx = 2\n")
	assert.Same(t, mixed, mixed.Exchange(first, second))
}
