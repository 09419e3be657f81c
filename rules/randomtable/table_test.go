package randomtable_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"traitsmith/rules/note"
	"traitsmith/rules/randomtable"
)

// markdown writes a table whose rows are given without their outer bars.
func markdown(head string, rows ...string) string {
	dashes := strings.Repeat("---|", strings.Count(head, "|")+1)
	return "|" + head + "|\n|" + dashes + "\n|" + strings.Join(rows, "|\n|") + "|\n"
}

func read(t *testing.T, head string, rows ...string) *randomtable.Table {
	tables := note.New(markdown(head, rows...)).Tables()
	require.Len(t, tables, 1)
	return randomtable.Read(tables[0], "")
}

func assertChances(t *testing.T, table *randomtable.Table, outOf float64, want ...float64) {
	t.Helper()
	var got []float64
	for _, entry := range table.Entries {
		got = append(got, entry.Chance*outOf)
	}
	require.Len(t, got, len(want))
	assert.InDeltaSlice(t, want, got, 1e-9)
}

func TestDiceAreReadHoweverTheHeadingHasThem(t *testing.T) {
	for _, heading := range []string{"2d6", "2D6", "dice: 2d6", "`dice:2d6`", "**2d6**", "Roll (2d6)", "2d6 roll",
		"2W6", "2 d 6", "d6+d6", "2d"} {
		table := read(t, heading+"|Sky", "2-4|Fog", "5–9|Sun", "10+|Rain")
		assertChances(t, table, 36, 6, 24, 6)
		assert.Empty(t, table.Mistakes, heading)
	}
}

func TestNumbersAreReadHoweverTheyAreTyped(t *testing.T) {
	for _, cell := range []string{"1-3", "01 - 03", "1—3", "1 to 3", "**1–3**", "`1-3`", "1, 2, 3", "≤3", "3 or less",
		"<4", "1-2, 3", "1\u00a0-\u00a03"} {
		table := read(t, "d6|Sky", cell+"|Fog", "4.|Sun", "5 or more|Rain")
		assertChances(t, table, 6, 3, 1, 2)
		assert.Empty(t, table.Mistakes, cell)
	}
	assertChances(t, read(t, "d4-3|Sky", "−2–−1|Fog", "0|Sun", "+1|Rain"), 4, 2, 1, 1)
}

func TestNoughtsAreAHundred(t *testing.T) {
	for _, dice := range []string{"d100", "d%", "1d100", "d00"} {
		assertChances(t, read(t, dice+"|Sky", "01-05|Fog", "06-95|Sun", "96-00|Rain"), 100, 5, 90, 5)
	}
	assertChances(t, read(t, "d%|Sky", "00-04|Fog", "05-99|Sun"), 100, 5, 95)
	assertChances(t, read(t, "d10|Sky", "1-9|Fog", "0|Sun"), 10, 9, 1)
}

func TestD66IsTensAndOnes(t *testing.T) {
	table := read(t, "d66|Sky", "11-16|Fog", "21-43|Sun", "44-66|Rain")
	assertChances(t, table, 36, 6, 15, 15)
	assert.Empty(t, table.Mistakes)
}

func TestColumnsMayStandSideBySide(t *testing.T) {
	for _, head := range []string{"d6|Sky|d6|Sky", "d6|Sky|1D6|Sky", "d6|Sky| | "} {
		table := read(t, head, "1|Fog|5|Hail", "2-3|Sun|6|Snow", "4|Rain||")
		assertChances(t, table, 6, 1, 2, 1, 1, 1)
		assert.Empty(t, table.Mistakes)
		want := randomtable.Entry{Row: 1, Column: 2, Width: 2, Line: 4, Numbers: "6", Text: note.Line("Snow")}
		want.Chance = table.Entries[4].Chance
		assert.Equal(t, want, table.Entries[4])
	}
	two := read(t, "d2|Who|d4|Where", "1|Ana|1|Mill", "2|Bo|2-4|Ford")
	assertChances(t, two, 4, 2, 2, 1, 3)
	assert.Equal(t, "d2 and d4", two.Dice())
}

func TestFurtherColumnsBelongToTheRow(t *testing.T) {
	table := read(t, "d2|Who|Number|Mood|Morale", "1|Wolves|2d4|Hungry|7", "2|Nobody|-||")
	assert.Equal(t, "2d4 Wolves; Hungry; Morale: 7", table.Entries[0].Text.String())
	assert.Equal(t, "Nobody", table.Entries[1].Text.String())
}

func TestSpacesFromAWebPageAreReadAsPlainOnes(t *testing.T) {
	table := read(t, "\u00a0d2\u00a0|Who", "\u200b1-2|\u00a02d4\u00a0+\u00a01\u00a0wolves\u00a0", "\u00a0|\u00a0")
	assertChances(t, table, 1, 1)
	assert.Equal(t, "2d4 + 1 wolves", table.Entries[0].Text.String())
}

func TestATableWithoutDiceHasEqualChances(t *testing.T) {
	table := read(t, "Name|Trade", "Ana|Smith", "Bo|Cook", "|", "Cy|Scribe")
	assertChances(t, table, 3, 1, 1, 1)
	assert.Empty(t, table.Mistakes)
	assert.Empty(t, table.Dice())
	assert.Equal(t, "Fog", read(t, "#|Sky", "1|Fog", "2|Sun").Entries[0].Text.String())
}

func TestMistakesArePointedOutWithTheirLines(t *testing.T) {
	table := read(t, "d8|Sky", "1-3|Fog", "3|Sun", "five|Rain", "|Hail", "9|Snow", "7-9|Wind", "6-4|Mist", "4|")
	var said []string
	for _, mistake := range table.Mistakes {
		said = append(said, mistake.String())
	}
	assert.Equal(t, []string{
		"line 1: There is a gap: no row covers 5 to 6, which d8 can roll.",
		"line 4: There is an overlap: the row “1-3” on line 3 also covers 3, and is used for that roll.",
		"line 5: “five” cannot be read, so its row never comes up. Write 3, 2-4 or 10+.",
		"line 6: “Hail” has no number, so it never comes up.",
		"line 7: The row “9” never comes up, since d8 cannot roll that.",
		"line 8: The row “7-9” goes beyond d8, which only rolls 1 to 8.",
		"line 9: “6-4” cannot be read, so its row never comes up. Write 3, 2-4 or 10+.",
		"line 10: The row “4” has no result.",
	}, said)
	assertChances(t, table, 8, 3, 0, 0, 0, 0, 2, 0, 1)
}

func TestDiceThatAreMissingOrWrongAreNeverPassedOver(t *testing.T) {
	for heading, says := range map[string]string{
		"Roll": "names no dice", "2d6+": "cannot be rolled", "dice: many": "cannot be rolled", "d0": "cannot be rolled",
		"100d1000": "cannot be rolled",
	} {
		table := read(t, heading+"|Sky", "1-5|Fog", "6|Sun")
		require.Len(t, table.Mistakes, 1, heading)
		assert.Contains(t, table.Mistakes[0].Says, says)
	}
}
