package randomtable_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"traitsmith/rules/internal/rulestest"
	"traitsmith/rules/note"
	"traitsmith/rules/randomtable"
)

func FuzzTables(f *testing.F) {
	f.Add("# A\n" + markdown("2d6|Who|2d6|Who", "2-4|2d4 wolves|8|[[#A]]",
		"5–7|A sword, 3d6 × 10 coins|9+|`dice: 2[[A]]`"))
	f.Add("> " + markdown("d%|Who|Number", "01-00|Roll twice on [[Gems]] table|d6") + "^id\r\n\r\n|a|")
	f.Add(markdown("d66|X", "11, 12|Wolves (3) with a guard", "≥13|[[/r d8]] daggers"))
	glossary := randomtable.NewGlossary(rulestest.Newest(f, "petal-throne", ""))
	f.Fuzz(func(t *testing.T, text string) {
		page := randomtable.Page{Path: "Own", Note: note.New(text)}
		shelf := randomtable.NewShelf(findOther, page)
		shelf.MistakesIn(page)
		for _, table := range shelf.Tables(page) {
			sum := 0.0
			for _, entry := range table.Entries {
				sum += entry.Chance
			}
			if table.Mistakes == nil && table.Entries != nil {
				require.GreaterOrEqual(t, sum, 0.999, "a table without mistakes has no gap")
			}
			result := shelf.Roll(table, 1)
			require.Equal(t, result, shelf.Roll(table, 1))
			for _, at := range result.Entries {
				require.Positive(t, table.Entries[at].Chance)
			}
			for _, entry := range glossary.Things(result.Text).Cast {
				require.Positive(t, entry.Count)
			}
		}
		rolled, _ := shelf.RollLines(text, page.Path, 1)
		glossary.Treasure(rolled)
	})
}
