package book

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"traitsmith/rules/note"
	"traitsmith/rules/randomtable"
	"traitsmith/rules/threat"
)

func TestANoteIsTitledByItsOnlyTopHeadingOrElseByItsName(t *testing.T) {
	for text, title := range map[string]string{
		"# The Bell\n\n## Part": "The Bell",
		"# One\n\n# Two":        "01",
		"Text\n\n# Late":        "01",
		"":                      "01",
	} {
		assert.Equal(t, title, New("").AddNote("01", note.New(text)).Title, text)
	}
}

func TestAFieldOfNotesHasLinksAndNoOtherMarks(t *testing.T) {
	text := withLinks(" *Ask* [[Town/Bo|the smith]] for [[/r d8]] ")
	assert.Equal(t, "*Ask* the smith for [[/r d8]]", text.String())
	require.Len(t, text, 3)
	assert.Equal(t, "Town/Bo", text[1].Link.Name)
}

func TestAQuotationPointsToNoHandoutIfACommentHidesOne(t *testing.T) {
	const shown = "> [!players] A\n> > [!players] Within\n\n"
	b := New("")
	b.AddHandouts(note.New(shown))
	assert.Len(t, b.Handed, 1)
	b = New("")
	assert.Len(t, b.AddHandouts(note.New("%%\n\n> [!players] Draft\n\n%%\n\n"+shown)), 1)
	assert.Empty(t, b.Handed)
}

func TestEachSetOfColumnsGetsItsOwnDangers(t *testing.T) {
	source := note.New("| d4 | Day | d4 | Day |\n|-|-|-|-|\n| 1 | a | 3 | c |\n| 2 | b | 4 | d |").Tables()[0]
	weighed := withDangers(randomtable.Read(source, ""), map[int]threat.Danger{0: {Chance: 0.9, Worst: 0.9}, 3: {}})
	var rows [][]string
	for _, row := range append([][]note.Text{weighed.Head}, weighed.Rows...) {
		var cells []string
		for _, cell := range row {
			cells = append(cells, cell.String())
		}
		rows = append(rows, cells)
	}
	assert.Equal(t, [][]string{
		{"d4", "Day", "Danger", "d4", "Day", "Danger"},
		{"1", "a", "Easy, 90% chance to win", "3", "c", ""},
		{"2", "b", "", "4", "d", "Deadly, 1% chance to win"},
	}, rows)
	assert.Len(t, source.Head, 4, "the note itself never changes")
}

func TestABlockForSeveralIsNamedForWhatTheyShare(t *testing.T) {
	var block StatBlock
	for _, step := range [][2]string{{"Guard 1", "Guard 1"}, {"Guard 2", "Guard"}, {"Bo", "Guard and Bo"}} {
		block.addName(step[0])
		assert.Equal(t, step[1], block.Name)
	}
}
