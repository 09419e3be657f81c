package page

import (
	"unicode"
	"unicode/utf8"

	"github.com/go-text/typesetting/font"
	"golang.org/x/text/unicode/bidi"
)

// word is letters of one font and one direction that shape each other, or one sign that stands alone.
type word struct {
	text        string
	font        Font
	system      *font.Face // if no embedded font has it
	accented    bool       // it has an accent that is no part of a composed letter
	rightToLeft bool
}

// firstWord cuts the first word from a clean text. A very long one comes in parts, so that the work stays linear.
func (f Font) firstWord(text string) word {
	const mostBytes = 96
	w := f.firstLetter(text)
	for joins(text) && len(w.text) < min(len(text), mostBytes) && joins(text[len(w.text):]) {
		next := f.firstLetter(text[len(w.text):])
		if next.font != w.font || next.system != w.system || next.rightToLeft != w.rightToLeft {
			break
		}
		w.text = text[:len(w.text)+len(next.text)]
		w.accented = w.accented || next.accented
	}
	return w
}

func (f Font) firstLetter(text string) word {
	first, size := utf8.DecodeRuneInString(text)
	own, embedded := f.forLetter(first)
	w := word{text: text[:letterSize(text)], font: own, rightToLeft: isRightToLeft(first)}
	w.accented = len(w.text) > size
	if !embedded {
		w.system = systemFace(f, first)
	}
	return w
}

// joins reports whether a text starts with what belongs in a word: no space, sign or ideograph.
func joins(text string) bool {
	first, _ := utf8.DecodeRuneInString(text)
	return unicode.In(first, unicode.Letter, unicode.Digit) && !mayBeginLine(text)
}

// letterSize is the length of a text's first letter with its accents.
func letterSize(text string) int {
	const mostBytes = 32
	for at, r := range text {
		if at > 0 && (at > mostBytes || !unicode.IsMark(r) && !isJoiner(r)) {
			return at
		}
	}
	return len(text)
}

// isJoiner is true of the two invisible signs that part or join letters, as Persian needs.
func isJoiner(r rune) bool { return r == '\u200c' || r == '\u200d' }

func isRightToLeft(r rune) bool {
	properties, _ := bidi.LookupRune(r)
	return properties.Class() == bidi.R || properties.Class() == bidi.AL
}
