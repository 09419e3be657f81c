package words

import (
	"strings"
	"unicode/utf8"
)

// The limits on what the rules write, in bytes. A game's texts and a character's multiply each other, so each is bound.
const (
	LongestName     = 200    // of an entry, or a detail within another text
	LongestPhrase   = 1000   // a situation, the name of a check, or anything that a message quotes
	LongestSentence = 10_000 // a message, a fact, or a text with its gaps filled
)

// Ellipsis ends a text that has been cut.
const Ellipsis = "…"

// Cut keeps the whole letters of a text that fit in so many bytes, and marks where it has cut.
func Cut(text string, most int) string {
	if len(text) <= most {
		return text
	}
	for most > 0 && !utf8.RuneStart(text[most]) {
		most--
	}
	return text[:most] + Ellipsis
}

// Fill puts a filling into each gap of a pattern, and stops as soon as the result is longer than a phrase may be.
// It reports whether it has left anything out.
func Fill(pattern, gap, filling string) (text string, isCut bool) {
	var filled strings.Builder
	for filled.Len() <= LongestPhrase {
		before, after, found := strings.Cut(pattern, gap)
		filled.WriteString(Cut(before, LongestPhrase))
		if !found {
			break
		}
		filled.WriteString(Cut(filling, LongestPhrase))
		pattern = after
	}
	return Cut(filled.String(), LongestPhrase), filled.Len() > LongestPhrase
}

// Few is [And] for a list that may be very long. It stops as soon as the result is longer than a sentence may be.
func Few(items []string) string {
	size := 0
	for i, item := range items {
		size += len(item)
		if size > LongestSentence {
			return Cut(strings.Join(items[:i+1], ", "), LongestSentence)
		}
	}
	return And(items)
}
