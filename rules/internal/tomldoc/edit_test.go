package tomldoc

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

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
		after, err := Set(c.before, strings.Split(c.key, "."), "9")
		assert.NoError(t, err, c.why)
		assert.Equal(t, c.after, after, c.why)
	}
}

func TestRemovingKeepsCommentsAndNeighbours(t *testing.T) {
	for _, c := range []struct{ before, key, after string }{
		{"# why\n[a.b]\nc = 1\nd = 2\n[a.bb]\nc = 3\n", "a.b", "# why\n[a.bb]\nc = 3\n"},
		{"a = {b = 1, c = 2}\n", "a.b", "a = {c = 2}\n"},
		{"a = 1\n", "z", "a = 1\n"},
	} {
		after, err := Remove(c.before, strings.Split(c.key, "."))
		assert.NoError(t, err)
		assert.Equal(t, c.after, after)
	}
}

func TestATextWithAMistakeIsLeftAsItIs(t *testing.T) {
	after, err := Set("a = ?", []string{"b"}, "1")
	assert.Error(t, err)
	assert.Equal(t, "a = ?", after)
}

func TestAnInlineTableGoesWithItsLastKey(t *testing.T) {
	text, err := Remove("[a]\nb = { c = 1, d = { e = 2 } }\nf = 3\n", []string{"a", "b", "d", "e"})
	require.NoError(t, err)
	assert.Equal(t, "[a]\nb = { c = 1 }\nf = 3\n", text)
	text, err = Remove(text, []string{"a", "b", "c"})
	require.NoError(t, err)
	assert.Equal(t, "[a]\nf = 3\n", text)
}

func TestAValueIsTakenApartAndWrittenAgain(t *testing.T) {
	all, err := Parse(`a = [{on = ["x\"y", 'z'], by = [1, -2]}, true]`)
	require.NoError(t, err)
	assert.Equal(t, `x"y`, all[0].Parts().Items[0].Items[0].Items[0].Text)
	assert.Equal(t, all[0].Value, all[0].Parts().String())
}

func TestEntriesAreExchangedOnlyIfThatChangesNoKey(t *testing.T) {
	text, ok := Exchange("[k.a]\nx = 1 # one\n\n[k.b]\nx = 2\n", []string{"k", "a"}, []string{"k", "b"})
	assert.True(t, ok)
	assert.Equal(t, "[k.b]\nx = 2\n\n[k.a]\nx = 1 # one\n", text)
	_, ok = Exchange("[k]\na.x = 1\n\n[k.b]\nx = 2\n", []string{"k", "a"}, []string{"k", "b"})
	assert.False(t, ok)
}
