package formula

import (
	"fmt"
	"iter"
	"strings"
	"unicode"
	"unicode/utf8"
)

// scanner is what is left to read of a formula. There are no tokens, since only the vocabulary knows where an id ends.
type scanner struct{ rest string }

func fail(format string, args ...any) { panic(mistake{fmt.Errorf(format, args...)}) }

func inWord(r rune) bool {
	return unicode.IsLetter(r) || unicode.IsDigit(r) || unicode.IsMark(r) || r == '_'
}

func endsWord(rest string) bool {
	next, _ := utf8.DecodeRuneInString(rest)
	return !inWord(next)
}

func (s *scanner) skipSpace() { s.rest = strings.TrimLeftFunc(s.rest, unicode.IsSpace) }

// takes reads past a sign or a word, if that comes next.
func (s *scanner) takes(sign string) bool {
	s.skipSpace()
	if len(s.rest) < len(sign) || !strings.EqualFold(s.rest[:len(sign)], sign) || !endsWord(sign) && !endsWord(s.rest[len(sign):]) {
		return false
	}
	s.rest = s.rest[len(sign):]
	return true
}

func (s *scanner) expect(sign string) {
	if !s.takes(sign) {
		s.missing(fmt.Sprintf("%q", sign))
	}
}

func (s *scanner) missing(what string) {
	if s.rest == "" {
		fail("%s is missing at the end", what)
	}
	fail("%s is missing before %.20q", what, s.rest)
}

// word is all that comes next and could be part of an id.
func (s *scanner) word() string {
	s.skipSpace()
	word := s.rest[:min(len(s.rest), longestID)]
	if end := strings.IndexFunc(word, func(r rune) bool { return !inWord(r) && r != '-' && r != '.' }); end >= 0 {
		return word[:end]
	}
	return word
}

// ids gives each id that could come next, in lower case and the longest first, with what would be left after it.
func (s *scanner) ids() iter.Seq2[string, string] {
	word := s.word()
	text := s.rest
	return func(yield func(id, rest string) bool) {
		for end := len(word); end > 0; end = strings.LastIndexAny(word[:end], "-.") {
			if endsWord(text[end:]) && !yield(strings.ToLower(word[:end]), text[end:]) {
				return
			}
		}
	}
}
