package page

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// StandIn is printed for a letter that the fonts lack.
const StandIn = '◊'

// noBreak holds two words on one line, and is then drawn as a plain space.
const noBreak = '\u00a0'

// Cleaner makes text safe to print, and remembers the letters that it had to replace.
type Cleaner struct{ Missing []rune }

// Clean composes accents, drops what is invisible, and replaces what the fonts lack. It keeps line breaks.
func (c *Cleaner) Clean(text string) string {
	const mostRemembered = 20
	regular := &faces()[Regular]
	return strings.Map(func(r rune) rune {
		switch {
		case r >= ' ' && r <= '~' || r == '\n' || r == noBreak:
			return r
		case r == '\r' || unicode.In(r, unicode.Cf, unicode.Variation_Selector):
			return -1
		case unicode.IsSpace(r) || unicode.IsControl(r):
			return ' '
		case regular.advance(r) != noGlyph:
			return r
		}
		if len(c.Missing) < mostRemembered && !slices.Contains(c.Missing, r) {
			c.Missing = append(c.Missing, r)
		}
		return StandIn
	}, norm.NFC.String(text))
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
			rest, indent = strings.TrimLeft(rest[end:], " "), 0
		}
	}
	if len(lines) == 1 && lines[0] == "" {
		return nil
	}
	return lines
}

func (s Style) breakAt(text string, width float64, mayBeEmpty bool) int {
	f, used, space := &faces()[s.Font], 0.0, 0
	for i, r := range text {
		if r == ' ' {
			space = i
		}
		used += max(f.advance(r), 0) * s.Size
		if used <= width+1e-6 {
			continue
		}
		if space > 0 || mayBeEmpty {
			return space
		}
		if i > 0 {
			return i
		}
	}
	return len(text)
}

// Shorten makes one line of a clean text, with an ellipsis if it had to end early.
func (s Style) Shorten(text string, width float64) string {
	text = strings.ReplaceAll(text, "\n", " ")
	if s.Width(text) <= width {
		return text
	}
	end := s.breakAt(text, width-s.Width("…"), false)
	if end == len(text) {
		_, last := utf8.DecodeLastRuneInString(text)
		end -= last
	}
	return strings.TrimRight(text[:end], " ,;") + "…"
}
