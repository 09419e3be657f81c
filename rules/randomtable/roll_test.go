package randomtable_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"traitsmith/rules/note"
	"traitsmith/rules/randomtable"
)

var others = map[string]*note.Note{
	"Gems":  note.New("Found in the hills.\n\n" + markdown("d2|Gem", "1-2|jade")),
	"Lists": note.New("# Fur\n" + markdown("Fur", "red") + "\n# Eyes\n" + markdown("Eyes", "green") + "^eyes\n"),
	"Mill":  note.New("A place.\n\n" + markdown("Flour|Price", "Fine|3")),
	"Ana":   nil,
}

func findOther(link note.Link, _ string) (randomtable.Page, bool) {
	n, found := others[link.Name]
	return randomtable.Page{Path: link.Name, Note: n}, found
}

// shelved gives the first table of a note that stands beside some others.
func shelved(text string) (*randomtable.Shelf, *randomtable.Table) {
	page := randomtable.Page{Path: "Own", Note: note.New(text)}
	shelf := randomtable.NewShelf(findOther, page)
	return shelf, shelf.Tables(page)[0]
}

func TestARowsDiceAreRolledAndItsLinksFollowed(t *testing.T) {
	for row, want := range map[string]string{
		"2d1 bandits, asleep":              "2 bandits, asleep",
		"3d1 × 1,000 coins":                "3000 coins",
		"(2d1+1) x 10gp and 1D1+2 rats":    "30gp and 3 rats",
		"[[/r 4d1]] or `dice: 5d1`":        "4 or 5",
		"Room D4 is old, as is R2D2":       "Room D4 is old, as is R2D2",
		"A [[Lists#fur]] fox":              "A red fox",
		"[[Gems]], [[#Sky]], [[sky]]":      "jade, fog, fog",
		"Roll twice on the [[Gems]] table": "jade, jade",
		"3d1 × [[Gems]]":                   "jade, jade, jade",
		"`dice: 2[[Lists^eyes]]`":          "green, green",
		"[[Ana]] at the [[Mill]]":          "Ana at the Mill",
	} {
		shelf, table := shelved(markdown("d1|What", "1|"+row) + "\n## Sky\n" + markdown("Sky", "fog"))
		result := shelf.Roll(table, 1)
		assert.Equal(t, want, result.Text.String())
		assert.Empty(t, result.Troubles, row)
		assert.Empty(t, shelf.Mistakes(table), row)
	}
}

func TestRollsAreSeededAndFollowTheOdds(t *testing.T) {
	shelf, table := shelved(markdown("d66|Sky", "11-16|Fog", "21-43|Sun", "44-66|d100 drops"))
	const rolls = 6000
	counts := make([]float64, 3)
	for seed := range uint64(rolls) {
		counts[shelf.Roll(table, seed).Entries[0]] += 1.0 / rolls
	}
	assert.InDeltaSlice(t, []float64{6.0 / 36, 15.0 / 36, 15.0 / 36}, counts, 0.02)
	assert.Equal(t, shelf.RollEntry(table, 2, 7), shelf.RollEntry(table, 2, 7))
}

func TestARollIntoAGapSaysSo(t *testing.T) {
	shelf, table := shelved("# Sky\n" + markdown("d1000|Sky", "1|Fog"))
	result := shelf.Roll(table, 1)
	assert.Empty(t, result.Entries)
	assert.Contains(t, result.Troubles[0], "“Sky” has no row for")
}

func TestACircleIsPointedOutAndItsRollEnds(t *testing.T) {
	shelf, table := shelved("# A\n" + markdown("d1|X", "1|[[#B]] [[#B]]") + "\n# B\n" + markdown("X", "9 × [[#A]]"))
	assert.Equal(t, "line 4: The links go round in a circle: A → B → A.", shelf.Mistakes(table)[0].String())
	result := shelf.Roll(table, 1)
	assert.Contains(t, result.Troubles[0], "stopped")
	assert.Less(t, len(result.Working), 300)
}

func TestWhatARowCannotRollIsPointedOut(t *testing.T) {
	for row, says := range map[string]string{
		"[[Nowhere]]":      "no note or table is called “Nowhere”",
		"[[Lists#Tail]]":   "there is no heading “Tail”",
		"`dice: [[Ana]]`":  "has no such table",
		"5000d6 grains":    "“5000d6” cannot be rolled",
		"`dice: some` ale": "“some” cannot be rolled",
	} {
		shelf, table := shelved(markdown("d1|What", "1|"+row))
		require.Len(t, shelf.Mistakes(table), 1, row)
		assert.Contains(t, shelf.Mistakes(table)[0].Says, says)
		assert.Contains(t, shelf.Roll(table, 1).Troubles[0], says)
	}
}

func TestWhatMarkdownLeavesOutOfATableIsPointedOut(t *testing.T) {
	text := markdown("Sky", "Fog|and rain", `[[Ana|her]] \| him`) + "\n|Sun|\n|Hail|\n\nText\n\n|d6|Sky|\n|1|Fog|\n" +
		"```\n|a|b|\n```\n"
	shelf, table := shelved(text)
	var lines []int
	for _, mistake := range shelf.MistakesIn(randomtable.Page{Path: "Own"}) {
		lines = append(lines, mistake.Line)
	}
	assert.Equal(t, []int{3, 6, 11}, lines)
	assert.Contains(t, shelf.Mistakes(table)[0].Says, "“and rain” is left out")
	assert.Contains(t, shelf.Mistakes(table)[1].Says, "not part of the table")
}
