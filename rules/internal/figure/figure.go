// Package figure reads the figures of equipment as people write them.
package figure

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"traitsmith/rules/internal/formula"
)

// IsBlank reports whether a text gives no figure. Tables in books have a dash for that.
func IsBlank(text string) bool { return strings.Trim(text, " \t\u00a0-–—−") == "" }

func singleSpaced(text string) string { return strings.Join(strings.Fields(text), " ") }

var (
	written   = regexp.MustCompile(`^[x×*]?\s*([-+−–]?)\s*(\d[\d.,]*|[.,]\d+)?\s*(/\s*\d+|[¼½¾])?\s*[x×]?\s*(\pL*)\.?$`)
	thousands = regexp.MustCompile(`^[1-9]\d{0,2}(,\d{3})+(\.\d+)?$`)
	fractions = map[string]string{"¼": "+1/4", "½": "+1/2", "¾": "+3/4"}
)

// Number reads "3", "+2", "x5", "1,5", "1,200" or "½". One of some words, such as a unit, may follow it.
func Number(text string, words []string) (n formula.Number, ok bool) {
	if n, ok := formula.ParseNumber(text); ok {
		return n, true
	}
	found := written.FindStringSubmatch(strings.ToLower(singleSpaced(text)))
	hasNumber := found != nil && (found[2] != "" || fractions[found[3]] != "")
	if !hasNumber || found[4] != "" && !slices.Contains(words, found[4]) {
		return n, false
	}
	digits := strings.ReplaceAll(found[2], ",", ".")
	fraction := found[3]
	if thousands.MatchString(found[2]) {
		digits = strings.ReplaceAll(found[2], ",", "")
	}
	if sign := fractions[fraction]; sign != "" {
		fraction = sign
	}
	f, err := formula.Grammar{}.Parse(found[1] + "(" + digits + fraction + ")")
	if err != nil {
		return n, false
	}
	e := &formula.Env{Effort: formula.Moment}
	return f.Exact(e), e.Fault == nil
}

// Has reports whether a text holds a word, as "Heavy, two-handed" holds two-handed, and "12m" holds m.
func Has(text, word string) bool {
	parts := func(r rune) bool { return !unicode.IsLetter(r) }
	spaced := func(text string) string {
		return " " + strings.Join(strings.FieldsFunc(text, parts), " ") + " "
	}
	text = strings.ToLower(text)
	word = strings.ToLower(word)
	firstPart := word[:strings.IndexFunc(word+" ", parts)]
	if text == "" || !strings.Contains(text, firstPart) { // which is the usual case, and quick to tell
		return false
	}
	return strings.Contains(spaced(text), spaced(word))
}

var separators = strings.NewReplacer(";", ",", "/", ",", " or ", ",", " Or ", ",", " OR ", ",")

// Choices parts "Swords, Daggers" or "swords or daggers".
func Choices(text string) []string {
	return slices.DeleteFunc(strings.SplitN(separators.Replace(text), ",", 20), IsBlank)
}
