package layout

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"traitsmith/rules"
)

func linesOf(strips []strip) (lines []string) {
	for _, s := range strips {
		for _, text := range s.Texts {
			lines = append(lines, text.String)
		}
	}
	return lines
}

func TestNoRowOfBoxesEndsWithOneAlone(t *testing.T) {
	for count := 2; count <= 300; count++ {
		strips := new(PageMaker).boxes(count, 0, 74, 519, 8.6)
		boxes := 0
		for _, s := range strips {
			last := len(s.Shapes) - 1
			require.Positive(t, last, count)
			firstGap := s.Shapes[1].X - s.Shapes[0].X
			assert.InDelta(t, firstGap, s.Shapes[last].X-s.Shapes[last-1].X, 0.001, "a gap before box %d", count)
			boxes += len(s.Shapes)
		}
		assert.Equal(t, count, boxes)
	}
	assert.Equal(t, [][]int{{1, 2, 3}, {4, 5}, {6, 7}}, evenLines([]int{1, 2, 3, 4, 5, 6, 7}, 3))
}

func TestAWorkingNeverPartsANameFromItsNumber(t *testing.T) {
	pm := &PageMaker{Working: true}
	row := rules.Row{Working: "(Intuition 12 + Agility 13 + Small Build −2) ÷ 5 − Sword (long) 1.5"}
	for width := 62.0; width < 200; width++ {
		lines := strings.Join(linesOf(pm.cells(cell{width: width, style: workingStyle, text: pm.working(row)})), "\n")
		for _, pair := range []string{"Intuition 12", "Agility 13", "Build −2", "(long) 1.5"} {
			assert.Contains(t, lines, pair)
		}
	}
}

func TestALongNoteTakesTheWidthOfItsTable(t *testing.T) {
	note := strings.Repeat("Won at dice from a captain of the guard. ", 4)
	block := rules.Block{
		Title:   "Weapons",
		Style:   rules.Grid,
		Columns: []string{"Skill", "Damage", "Notes"},
		Rows: []rules.Row{
			{Label: "Sword", Cells: []string{"Long blades", "d6+4", note}},
			{Label: "Dagger", Cells: []string{"Knives", "d6", "Hidden"}},
		},
	}
	lines := linesOf(new(PageMaker).grid(block, 250))
	assert.Equal(t, []string{"Weapons", "Skill", "Damage", "Notes", "Sword", "Long blades", "d6+4"}, lines[:7])
	assert.Equal(t, strings.TrimSpace(note), strings.Join(lines[7:10], " "))
	assert.Equal(t, []string{"Dagger", "Knives", "d6", "Hidden"}, lines[10:])
	assert.Equal(t, note, block.Rows[0].Cells[2], "the block is the caller's")
}
