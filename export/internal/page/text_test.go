package page

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

var body = Style{Font: Regular, Size: 10}

func TestCleaningKeepsWhatPrintsAndRemembersWhatDoesNot(t *testing.T) {
	var c Cleaner
	assert.Equal(t, "Tékumel a\nb ◊◊", c.Clean("Te\u0301ku\u200bmel\ta\r\nb \u0378\u0378"))
	assert.Equal(t, []rune{0x378}, c.Missing)
}

func TestWrappingBreaksBetweenWordsAndKeepsParagraphs(t *testing.T) {
	width := body.Width("one two")
	assert.Equal(t, []string{"one two", "three", "", "four"}, body.Wrap("one two three\n\nfour", width, 0))
	assert.Equal(t, []string{"", "one two"}, body.Wrap("one two", width, width-1), "no word fits beside the indent")
	assert.Nil(t, body.Wrap(" \n ", width, 0))
}

func TestWrappingLosesNoLetterAndOverrunsNoLine(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	letters := []rune("iWmé  ")
	for range 200 {
		text := make([]rune, random.IntN(80))
		for i := range text {
			text[i] = letters[random.IntN(len(letters))]
		}
		width := 15 + 100*random.Float64()
		lines := body.Wrap(string(text), width, 0)
		assert.Equal(t, strings.ReplaceAll(string(text), " ", ""), strings.ReplaceAll(strings.Join(lines, ""), " ", ""))
		for _, line := range lines {
			assert.LessOrEqual(t, body.Width(line), width+1e-6, line)
		}
	}
}

func TestAShortenedTextEndsAtAWord(t *testing.T) {
	assert.Equal(t, "sword axe", body.Shorten("sword\naxe", 500))
	assert.Equal(t, "sword…", body.Shorten("sword, battleaxe", body.Width("sword, battle")))
}

func TestANoBreakSpaceHoldsItsWordsTogether(t *testing.T) {
	var c Cleaner
	lines := body.Wrap(c.Clean("a Health\u00a065"), body.Width("a Health 6"), 0)
	assert.Equal(t, []string{"a", "Health\u00a065"}, lines)
	assert.InDelta(t, body.Width("Health 65"), body.Width(lines[1]), 1e-9)
	var d Drawing
	d.Write(0, 0, body, lines[1])
	assert.Equal(t, "Health 65", d.Texts[0].String)
}
