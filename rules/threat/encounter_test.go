package threat

import (
	"context"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"traitsmith/rules/fight"
	"traitsmith/rules/note"
	"traitsmith/rules/randomtable"
	"traitsmith/rules/systems"
)

const cellar = `# Cellar
| d6 | Who |
|---|---|
| 1 | 2d4 rats, asleep |
| 2 | 3 rats and 2 ghosts |
| 3 | Nothing |
| 4 | [[#Nest]] |
| 5 | 900 rats |
| 6 | 1d4+4 rats |

# Nest
| d4 | Who |
|---|---|
| 1 | 9 rats |
| 2-4 | A rat |
`

func TestARowsDangerCountsAllThatItsDiceCanBring(t *testing.T) {
	rs, err := systems.All().ReadGame("blows", blows+"[archetype.rat]\nname = \"Rat\"\nstat-block = true\n")
	require.NoError(t, err)
	scale := scaleOf(t, hero(rs, 11)) // who beats five rats, and never six
	page := randomtable.Page{Note: note.New(cellar)}
	shelf := randomtable.NewShelf(nil, page)
	table := shelf.Tables(page)[0]

	glossary := randomtable.NewGlossary(rs)
	dangers := map[int]Danger{}
	for entry := range table.Entries {
		if e := EncounterOf(glossary, shelf, table, entry); e != nil {
			dangers[entry] = scale.Danger(t.Context(), e)
		}
	}
	const oneCast = 1.0/16 + 1e-9
	assert.InDelta(t, 10.0/16, dangers[0].Chance, oneCast, "2d4 is 5 or less")
	assert.Equal(t, "Against 2 foes: Easy (99% to win). Against 8 foes: Deadly (1% to win).",
		dangers[0].String())
	assert.Equal(t, "Moderate", dangers[0].Word())
	assert.Equal(t, "Easy, 99% chance to win, not counting ghosts", dangers[1].String())
	assert.NotContains(t, dangers, 2)
	assert.InDelta(t, 0.75, dangers[3].Chance, oneCast)
	assert.Equal(t, "Not simulated: there are too many foes for one scene", dangers[4].String())
	assert.Equal(t, "Deadly", dangers[5].Word())

	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	assert.ErrorIs(t, scale.Danger(ctx, EncounterOf(glossary, shelf, table, 0)).Err, context.Canceled)
}

func TestAWinThatUsuallyLeavesAHeroDownIsNotCalledEasy(t *testing.T) {
	verdict := func(chance, down float64) string {
		return Verdict(fight.Result{Wins: []float64{chance}, Costs: []fight.Cost{{Down: down}}})
	}
	assert.Equal(t, "Easy", verdict(0.98, 0.2))
	assert.Equal(t, "Easy to win, but costly", verdict(0.98, 0.9))
	assert.Equal(t, "Deadly", verdict(0.2, 2))
}
