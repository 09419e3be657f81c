package formula

import (
	"fmt"
	"iter"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// scanner is what is left to read of a formula. There are no tokens, since only the vocabulary knows where an id ends.
type scanner struct{ rest string }

func fail(format string, args ...any) { panic(mistake{fmt.Errorf(format, args...)}) }

// InWord reports whether a letter can be part of a name.
func InWord(r rune) bool {
	return unicode.IsLetter(r) || unicode.IsDigit(r) || unicode.IsMark(r) || r == '_'
}

func endsWord(rest string) bool {
	next, _ := utf8.DecodeRuneInString(rest)
	return !InWord(next)
}

func (s *scanner) skipSpace() { s.rest = strings.TrimLeftFunc(s.rest, unicode.IsSpace) }

// takes reads past a sign or a word, if that comes next.
func (s *scanner) takes(sign string) bool {
	s.skipSpace()
	isNext := len(s.rest) >= len(sign) && strings.EqualFold(s.rest[:len(sign)], sign)
	if !isNext || !endsWord(sign) && !endsWord(s.rest[len(sign):]) {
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

// since is the text that has been read since an earlier point.
func (s *scanner) since(start scanner) string { return start.rest[:len(start.rest)-len(s.rest)] }

// word is all that comes next and could be part of an id.
func (s *scanner) word() string {
	s.skipSpace()
	word := s.rest[:min(len(s.rest), longestID)]
	if end := strings.IndexFunc(word, func(r rune) bool { return !InWord(r) && r != '-' && r != '.' }); end >= 0 {
		return word[:end]
	}
	return word
}

// phrase is word, and the words that follow it with one space between, and hyphens for those: a GM who types
// "Night Watch" means night-watch.
func (s *scanner) phrase() string {
	phrase := s.word()
	for phrase != "" && len(phrase) < longestID && strings.HasPrefix(s.rest[len(phrase):], " ") {
		after := scanner{s.rest[len(phrase)+1:]}
		first, _ := utf8.DecodeRuneInString(after.rest)
		next := after.word()
		if !unicode.IsLetter(first) || isLogic(next) || strings.TrimRight(phrase, "-.") != phrase {
			break
		}
		phrase += "-" + next
	}
	return phrase
}

func isLogic(word string) bool {
	return slices.Contains([]string{"and", "or", "not"}, strings.ToLower(word))
}

// ids gives each id that could come next, in lower case and the longest first, with what would be left after it.
func (s *scanner) ids() iter.Seq2[string, string] {
	phrase := s.phrase()
	text := s.rest
	return func(yield func(id, rest string) bool) {
		for end := len(phrase); end > 0; end = strings.LastIndexAny(phrase[:end], "-.") {
			if endsWord(text[end:]) && !yield(strings.ToLower(phrase[:end]), text[end:]) {
				return
			}
		}
	}
}
