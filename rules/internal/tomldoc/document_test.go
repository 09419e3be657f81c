package tomldoc

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func describeStatements(d *Document) (lines []string) {
	for _, s := range d.statements {
		lines = append(lines, fmt.Sprintf("%q %q %q %q", s.text, s.table, s.key, s.assignments))
	}
	return lines
}

func TestATextIsReadTheSameWhateverWasReadBeforeIt(t *testing.T) {
	pieces := []string{
		"\n", "\r\n", " ", "# note\n", "#", "0",
		"[a]\n", "[a.b]\n", "[c] # c\n",
		"x = 1\n", "y = 2", "b.x = 3\n", "z = [\n", "]\n", "  w = {x = 1, y = {}}\n",
		"s = '''\n", "'''\n", "t = '''\n[a]\nx = 1\n'''\n",
	}
	random := rand.New(rand.NewPCG(1, 2))
	d := opened(t, "")
	sound := 0
	for range 20_000 {
		text := d.String()
		from := random.IntN(len(text) + 1)
		to := min(from+random.IntN(2)*random.IntN(len(text)/8+2), len(text))
		if random.IntN(4) > 0 {
			from = lineStart(text, from)
			to = lineStart(text, to)
		}
		text = text[:from] + strings.Repeat(pieces[random.IntN(len(pieces))], random.IntN(2)) + text[to:]

		want, wantedErr := Open(text)
		got, err := d.With(text)
		require.Equal(t, wantedErr, err, "%q after %q", text, d)
		if err == nil {
			require.Equal(t, describeStatements(want), describeStatements(got), "%q after %q", text, d)
			d = got
			sound++
		}
	}
	assert.Greater(t, sound, 5000)
}

func TestAnEditReadsOnlyTheLinesBesideIt(t *testing.T) {
	var text strings.Builder
	for i := range 100 {
		fmt.Fprintf(&text, "[item.i%d]\nname = 'Item'\n", i)
	}
	before := opened(t, text.String())
	after := before.Set([]string{"item", "i50", "name"}, `"Axe"`)
	_, readAgain := withoutSameEnds(before.statements, after.statements, func(a, b *statement) bool { return a == b })
	assert.Len(t, readAgain, 3)
	removed, added := after.ChangesSince(before)
	assert.Equal(t, `[item.i50.name = "Item"] [item.i50.name = "Axe"]`, fmt.Sprint(removed, added))
}
