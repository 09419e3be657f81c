package page

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const (
	sword, peace = "\u05d7\u05e8\u05d1", "\u05e9\u05dc\u05d5\u05dd" // in Hebrew
	beh          = "\u0628"                                         // an Arabic letter that joins on both sides
	middle       = "\u4e2d"                                         // in Chinese
)

func needsFonts(t *testing.T) {
	var c Cleaner
	c.Clean(sword + beh + middle)
	if c.Missing != nil {
		t.Skip("the system has no font for Hebrew, Arabic or Chinese")
	}
}

func runsOf(style Style, text string) []Run { return Text{Style: style, String: text}.Runs(nil) }

func TestGreekIsTextInAnEmbeddedFont(t *testing.T) {
	runs := runsOf(body, "King Ἀλέξανδρος")
	require.Len(t, runs, 2)
	assert.Equal(t, Run{Text: Text{Style{Font: greekRegular, Size: 10}, runs[1].X, 0, "Ἀλέξανδρος"}}, runs[1])
	assert.InDelta(t, body.Width("King "), runs[1].X, 1e-9)
}

func TestAStackedAccentSitsOverItsLetterInEveryFont(t *testing.T) {
	for _, font := range []Font{Regular, Bold, Italic, Heading} {
		style := Style{Font: font, Size: 10}
		runs := runsOf(style, "\u1ecc\u0300")
		width := style.Width("O")
		require.Len(t, runs, 1)
		top := runs[0].Outline[0].To
		for _, s := range runs[0].Outline {
			if s.To.Y < top.Y {
				top = s.To
			}
		}
		assert.Less(t, top.Y, -7.8, "above a capital")
		assert.InDelta(t, width/2, top.X, width/3)
		assert.InDelta(t, width, style.Width("\u1ecc\u0300"), 1e-9)
	}
}

func TestWordsStandInTheOrderInWhichTheirScriptIsRead(t *testing.T) {
	needsFonts(t)
	for line, fromLeft := range map[string][]string{
		"Ann bears " + sword + " " + peace + " too": {"Ann bears ", peace, " ", sword, " too"},
		"Strength and " + sword + " 1.5 more":       {"Strength and 1.5 ", sword, " more"},
		peace + " (" + sword + ") Bo.":              {".Bo (", sword, ") ", peace},
	} {
		var found []string
		for _, run := range runsOf(body, line) {
			found = append(found, run.String)
		}
		assert.Equal(t, fromLeft, found)
	}
}

func TestArabicLettersJoin(t *testing.T) {
	needsFonts(t)
	assert.Less(t, body.Width(beh+beh+beh), 0.8*3*body.Width(beh))
	assert.Greater(t, body.Width(beh+"\u200c"+beh+"\u200c"+beh), 0.9*3*body.Width(beh))
}

func TestAnyScriptWrapsWithinItsLinesAndIsDrawnAsWideAsMeasured(t *testing.T) {
	needsFonts(t)
	random := rand.New(rand.NewPCG(1, 2))
	letters := []string{sword, beh, beh, middle, "o\u0323\u0301", "λ", "a", "1", "(", " "}
	for range 200 {
		var typed string
		for range random.IntN(40) {
			typed += letters[random.IntN(len(letters))]
		}
		text := new(Cleaner).Clean(typed)
		width := 20 + 100*random.Float64()
		lines := body.Wrap(text, width, 0)
		assert.Equal(t, strings.ReplaceAll(text, " ", ""), strings.ReplaceAll(strings.Join(lines, ""), " ", ""))
		for _, line := range lines {
			runs := runsOf(body, line)
			last := runs[len(runs)-1]
			assert.LessOrEqual(t, body.Width(line), width+1e-6, line)
			assert.InDelta(t, body.Width(line), last.X+body.Width(last.String), 0.5, line)
		}
	}
}
