package importer

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"traitsmith/rules/internal/source"
)

const (
	longestName  = 50
	longestAbout = 100
)

// nameAmong finds the last heading, or else the last short line that is not the line about the creature. It gives −1
// if there is neither.
func (s *splitter) nameAmong(lines []source.Line) int {
	for at, line := range slices.Backward(lines) {
		if line.Heading > 0 && !s.isKnownSection(line.Text) {
			return at
		}
	}
	last := len(lines) - 1
	if last > 1 && beginsSmall(lines[last].Text) && !lines[last].BeginsABlock { // the line about it has been broken
		last--
	}
	switch {
	case last >= 0 && s.inProse && titleOf(lines[last]) != "":
		return -1
	case s.couldBeName(lines, last-1) && describes(lines[last].Text, lines[last-1].Text):
		return last - 1
	case s.current == nil && last > 0 && s.couldBeName(lines, 0) && !s.couldBeName(lines, last):
		return 0
	case s.couldBeName(lines, last) && last == len(lines)-1:
		return last
	}
	return -1
}

func (s *splitter) couldBeName(lines []source.Line, at int) bool {
	if at < 0 {
		return false
	}
	text := lines[at].Text
	isShort := len(text) <= longestName && !hasDigit(strings.TrimRight(text, "0123456789"))
	if field, _ := s.names.called(text); field.holds == aScore || field.holds == aValue {
		return false
	}
	if !isShort || strings.ContainsAny(text[len(text)-1:], ".,") || s.isKnownSection(text) {
		return false
	}
	if !s.inProse || lines[at].BeginsABlock && !beginsSmall(text) {
		return true
	}
	followsASentence := at == 0 || !endsOpen(lines[at-1].Text)
	return isTitle(text) || followsASentence && !beginsSmall(text) && len(strings.Fields(text)) <= 3
}

// describes reports whether a line is about the name before it, as "Small beast, unaligned" is.
func describes(line, before string) bool {
	if len(line) > longestAbout || hasDigit(before) {
		return false
	}
	if isTitle(line) { // so is a name such as "Bear, Brown"
		return isTitle(before) && strings.Contains(line, ",") && len(strings.Fields(line)) > 2
	}
	return isTitle(before) || strings.Contains(line, ",")
}

// isAbout reports whether a line below the name is the one about the creature, or goes on with that.
func (b *block) isAbout(line source.Line) bool {
	if b.about != "" {
		return beginsSmall(line.Text) && !line.BeginsABlock && len(b.about) < longestAbout
	}
	return len(line.Text) < longestAbout && !hasDigit(inBrackets().ReplaceAllString(line.Text, "")) && line.Heading == 0
}

func beginsSmall(text string) bool {
	first, _ := utf8.DecodeRuneInString(text)
	return unicode.IsLower(first) || first == '('
}

// isTitle reports whether a text is a few words that each begin with a capital, apart from short ones between them.
func isTitle(text string) bool {
	const mostWords, longestSmall = 6, 4
	all := strings.Fields(inBrackets().ReplaceAllString(text, ""))
	for i, word := range all {
		isBetween := i > 0 && i < len(all)-1 && len(word) <= longestSmall
		if !unicode.IsUpper([]rune(word)[0]) && !isBetween {
			return false
		}
	}
	return len(all) > 0 && len(all) <= mostWords
}
