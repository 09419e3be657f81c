package page

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// MissingLetter is printed for a letter that the fonts lack.
const MissingLetter = '◊'

// noBreak holds two words on one line, and is then drawn as a plain space.
const noBreak = '\u00a0'

// Cleaner makes text safe to print, and remembers the letters that it had to replace.
type Cleaner struct{ Missing []rune }

// Clean composes accents, drops what is invisible, and replaces what no font has, embedded or the system's.
// It keeps line breaks.
func (c *Cleaner) Clean(text string) string {
	const mostRemembered = 20
	if isASCII(text) {
		return text
	}
	shaped := false // the last letter is of a system's font
	return strings.Map(func(r rune) rune {
		if isJoiner(r) && shaped {
			return r
		}
		shaped = false
		switch _, embedded := Regular.forLetter(r); {
		case r == '\n' || r == noBreak:
			return r
		case r == '\r' || unicode.In(r, unicode.Cf, unicode.Variation_Selector):
			return -1
		case unicode.IsSpace(r) || unicode.IsControl(r):
			return ' '
		case embedded:
			return r
		case systemFace(Regular, r) != nil:
			shaped = true
			return r
		}
		if len(c.Missing) < mostRemembered && !slices.Contains(c.Missing, r) {
			c.Missing = append(c.Missing, r)
		}
		return MissingLetter
	}, norm.NFC.String(text))
}

// isASCII reports whether a text has only the printable letters of ASCII, as most have.
func isASCII(text string) bool {
	for i := range len(text) {
		if text[i] < ' ' || text[i] > '~' {
			return false
		}
	}
	return true
}

// Wrap breaks a clean text into lines of at most a width, with the first shorter by an indent.
// It breaks a word only if the word is wider than a line.
func (s Style) Wrap(text string, width, indent float64) []string {
	var lines []string
	for paragraph := range strings.SplitSeq(strings.TrimSpace(text), "\n") {
		rest := strings.TrimSpace(paragraph)
		for first := true; first || rest != ""; first = false {
			end := s.breakAt(rest, width-indent, indent > 0)
			lines = append(lines, strings.TrimRight(rest[:end], " "))
			rest = strings.TrimLeft(rest[end:], " "+string(noBreak))
			indent = 0
		}
	}
	if len(lines) == 1 && lines[0] == "" {
		return nil
	}
	return lines
}

func (s Style) breakAt(text string, width float64, mayBeEmpty bool) int {
	f := &faces()[s.Font]
	used := 0.0
	gap := 0
	for at := 0; at < len(text); {
		if text[at] == ' ' || text[at] >= utf8.RuneSelf && mayBeginLine(text[at:]) {
			gap = at
		}
		size, advance := f.next(text[at:])
		used += advance * s.Size
		switch {
		case used <= width+1e-6:
			at += size
		case gap > 0 || mayBeEmpty:
			return gap
		case at > 0:
			return cmp.Or(max(strings.LastIndex(text[:at], string(noBreak)), 0), at) // better there than within a word
		default:
			return s.breakWord(text[:size], width)
		}
	}
	return len(text)
}

// breakWord finds how much of a shaped word fits: at least one letter.
func (s Style) breakWord(word string, width float64) int {
	end := letterSize(word)
	for end < len(word) && s.Width(word[:end+letterSize(word[end:])]) <= width {
		end += letterSize(word[end:])
	}
	return end
}

// UpToBreak gives a clean text as far as the first place where a line may end, with any spaces or line break there.
func UpToBreak(text string) string {
	for at, r := range text {
		switch {
		case r == '\n':
			return text[:at+1]
		case at > 0 && r != ' ' && (text[at-1] == ' ' || r >= utf8.RuneSelf && mayBeginLine(text[at:])):
			return text[:at]
		}
	}
	return text
}

// FirstLine gives as much of a clean text as fits in a width, and at least one letter.
func (s Style) FirstLine(text string, width float64) string {
	return text[:s.breakAt(text, width, false)]
}

// mayBeginLine reports whether a text starts in a script that is written without spaces.
func mayBeginLine(text string) bool {
	first, _ := utf8.DecodeRuneInString(text)
	return unicode.In(first, unicode.Han, unicode.Hiragana, unicode.Katakana)
}

// Fits reports whether a clean text is no wider than a width. It reads no further than that.
func (s Style) Fits(text string, width float64) bool {
	return s.breakAt(text, width, true) == len(text)
}

// Bind holds each number in a text to the word before it, so that no line ends between "Strength" and "7".
func Bind(text string) string {
	var bound strings.Builder
	from := 0
	for at := 1; at < len(text)-1; at++ {
		if text[at] != ' ' {
			continue
		}
		before, _ := utf8.DecodeLastRuneInString(text[:at])
		after, _ := utf8.DecodeRuneInString(strings.TrimLeft(text[at+1:], "+−-("))
		inWord := unicode.In(before, unicode.Letter, unicode.Mark, unicode.Digit)
		endsName := inWord || strings.ContainsRune(")†≤", before)
		if endsName && (unicode.IsDigit(after) || after == '†') {
			bound.WriteString(text[from:at] + string(noBreak))
			from = at + 1
		}
	}
	if from == 0 {
		return text
	}
	return bound.String() + text[from:]
}

// Shorten makes one line of a clean text, with an ellipsis if it had to end early.
func (s Style) Shorten(text string, width float64) string {
	text = strings.ReplaceAll(text, "\n", " ")
	if s.Fits(text, width) {
		return text
	}
	end := s.breakAt(text, width-s.Width("…"), false)
	if end == len(text) {
		_, last := utf8.DecodeLastRuneInString(text)
		end -= last
	}
	return strings.TrimRight(text[:end], " ,;") + "…"
}
