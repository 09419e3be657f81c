package page

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/bidi"
)

// Point is a place on the page.
type Point struct{ X, Y float64 }

// Pen is how a [Stroke] reaches its end.
type Pen uint8

const (
	Move Pen = iota
	Straight
	Curve
)

// Stroke is one step along an outline.
type Stroke struct {
	Pen Pen
	Via [2]Point // of a curve
	To  Point
}

// Run is a part of a [Text] that is drawn in one way: as letters of an embedded font, or if it is Shaped, as an
// outline to fill.
type Run struct {
	Text
	Shaped, RightToLeft bool
	Outline             []Stroke
}

// Runs appends the parts of a text, from left to right.
func (t Text) Runs(runs []Run) []Run {
	if !strings.ContainsFunc(t.String, t.Font.isUnusual) {
		return append(runs, Run{Text: t})
	}
	first := len(runs)
	x := t.X
	for _, w := range t.Font.wordsFromLeft(t.String) {
		run := Run{
			Text:        Text{Style{w.font, t.Size, t.Tone}, x, t.Y, w.text},
			Shaped:      w.system != nil || w.accented,
			RightToLeft: w.rightToLeft,
		}
		if run.Shaped {
			run.Outline = placed(w.shape().outline, run.Text)
		}
		x += t.Width(w.text)
		if last := len(runs) - 1; last >= first && run.continues(runs[last]) {
			runs[last].String += run.String
			runs[last].Outline = append(runs[last].Outline, run.Outline...)
		} else {
			runs = append(runs, run)
		}
	}
	return runs
}

func (r Run) continues(last Run) bool {
	return r.Font == last.Font && r.Shaped == last.Shaped && !r.RightToLeft && !last.RightToLeft
}

// isUnusual reports whether a letter needs more than its glyph in this font.
func (f Font) isUnusual(r rune) bool {
	if r < utf8.RuneSelf {
		return false
	}
	own, found := f.forLetter(r)
	return !found || own != f || unicode.IsMark(r)
}

func placed(outline []Stroke, at Text) []Stroke {
	place := func(p Point) Point { return Point{at.X + p.X*at.Size, at.Y + p.Y*at.Size} }
	moved := make([]Stroke, len(outline))
	for i, s := range outline {
		moved[i] = Stroke{s.Pen, [2]Point{place(s.Via[0]), place(s.Via[1])}, place(s.To)}
	}
	return moved
}

// wordsFromLeft puts the words of a line in the order in which they stand on the page.
func (f Font) wordsFromLeft(line string) (words []word) {
	depths := depthsOf(line)
	var nesting []int
	for line != "" {
		w := f.firstWord(line)
		depth := depths[0]
		line = line[len(w.text):]
		depths = depths[utf8.RuneCountInString(w.text):]
		if depth == 1 && w.system == nil && utf8.RuneCountInString(w.text) == 1 {
			w.text = bidi.ReverseString(w.text) // which turns a bracket round
		}
		words = append(words, w)
		nesting = append(nesting, depth)
	}
	for depth := 2; depth > 0; depth-- {
		for start := 0; start < len(words); start++ {
			end := start
			for end < len(words) && nesting[end] >= depth {
				end++
			}
			slices.Reverse(words[start:end])
			start = end
		}
	}
	return words
}

// depthsOf says how often the direction has turned at each letter: 1 in Hebrew or Arabic, and 2 in
// a number or a name within it.
func depthsOf(line string) []int {
	letters := []rune(line)
	fromRight := RunsFromRight(line)
	depths := make([]int, 1+len(letters))
	mark := "\u200e"
	if fromRight {
		mark = "\u200f"
	}
	var paragraph bidi.Paragraph
	_, _ = paragraph.SetString(mark + line) // a clean line has no end of a paragraph
	order, _ := paragraph.Order()
	for i := range order.NumRuns() {
		run := order.Run(i)
		start, last := run.Pos()
		for at := start; at <= last; at++ {
			if run.Direction() == bidi.RightToLeft {
				depths[at] = 1
			} else if fromRight || at > 0 && depths[at-1] > 0 && inNumber(letters[at-1:]) {
				depths[at] = 2
			}
		}
	}
	return depths[1:]
}

// RunsFromRight reports whether most of a line's letters do.
func RunsFromRight(line string) bool {
	balance := 0
	for _, r := range line {
		if r >= utf8.RuneSelf && isRightToLeft(r) {
			balance++
		} else if unicode.IsLetter(r) {
			balance--
		}
	}
	return balance > 0
}

func inNumber(letters []rune) bool {
	isSeparator := strings.ContainsRune(".,:/", letters[0])
	return unicode.IsDigit(letters[0]) || isSeparator && len(letters) > 1 && unicode.IsDigit(letters[1])
}
