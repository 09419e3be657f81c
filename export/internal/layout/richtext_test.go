package layout

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"traitsmith/export/internal/book"
	"traitsmith/export/internal/page"
	"traitsmith/rules/note"
)

func setText(s setter, text note.Text, width float64) (lines []string) {
	for _, line := range s.lines(text, cell{width: width, style: bodyStyle}) {
		var parts []string
		for _, written := range line.Texts {
			parts = append(parts, written.String)
		}
		lines = append(lines, strings.Join(parts, "|"))
	}
	return lines
}

func TestALineNeverEndsWithinAWordOfSeveralStyles(t *testing.T) {
	s := setter{PageMaker: &PageMaker{}, book: book.New(""), body: bodyStyle}
	width := bodyStyle.Width("one ") + labelStyle.Width("two") + 1
	assert.Equal(t, []string{"one", "two|,"}, setText(s, note.Line("one **two**,"), width))
}

func TestLinesBreakAlikeWhateverThePagesNumber(t *testing.T) {
	s := setter{PageMaker: &PageMaker{}, book: book.New(""), body: bodyStyle}
	text := note.Line("Ask [[Bo]] at the ferry")
	s.book.Leads[text[1].Link] = 1
	for width := 60.0; width < 150; width++ {
		s.pageOf = map[page.Anchor]int{1: 7}
		early := strings.Join(setText(s, text, width), "\n")
		s.pageOf = map[page.Anchor]int{1: 777}
		assert.Equal(t, strings.Replace(early, "7", "777", 1), strings.Join(setText(s, text, width), "\n"))
	}
}

func TestALineFromTheRightKeepsTheOrderOfWhatRunsFromTheLeft(t *testing.T) {
	parts := []fragment{{text: "שלום"}, {text: "a"}, {text: "b"}, {text: "עולם"}}
	turnRound(parts)
	assert.Equal(t, []fragment{{text: "עולם"}, {text: "a"}, {text: "b"}, {text: "שלום"}}, parts)
}
