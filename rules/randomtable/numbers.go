package randomtable

import (
	"math"
	"strconv"
	"strings"

	"traitsmith/rules/words"
)

// span is the results of the dice from low to high.
type span struct{ low, high int }

// The ends of a span such as "10+".
const (
	noLowest  = math.MinInt
	noHighest = math.MaxInt
)

const number = `([-+]?\d{1,7})`

var (
	plainSigns = strings.NewReplacer(
		"–", "-", "—", "-", "−", "-", "‐", "-", "‑", "-", "‒", "-", "…", "..", "≤", "<=", "≥", ">=")

	listSign = words.Pattern(`\s*(?:[,/&]|\bor\b|\band\b)\s*`)
	between  = words.Pattern(`^` + number + `(?:\s*(?:-|--|to|\.\.\.?|~)\s*` + number + `)??[.):%]?$`)
	orMore   = words.Pattern(`^(?:>=\s*` + number + `|` + number +
		`\s*(?:\+|(?:or|and) (?:more|higher|up|above|over)))$`)
	orLess = words.Pattern(`^(?:(?:<=|up to)\s*` + number + `|` + number +
		`\s*(?:-|(?:or|and) (?:less|lower|fewer|below|under)))$`)
	beyond = words.Pattern(`^([<>])\s*` + number + `$`)
)

func isNumbers(cell string) bool { return readNumbers(cell, 100) != nil }

// readNumbers reads the first cell of a row, or gives nil. If zero is not 0, noughts stand for it, as 00 does for 100.
func readNumbers(cell string, zero int) (spans []span) {
	const longest = 200
	if len(cell) > longest {
		return nil
	}
	cell = strings.Join(strings.Fields(plainSigns.Replace(strings.ToLower(cell))), " ")
	if whole := readSpan(cell, zero); whole != nil {
		return whole
	}
	for _, part := range listSign().Split(cell, -1) {
		one := readSpan(part, zero)
		if one == nil {
			return nil
		}
		spans = append(spans, one...)
	}
	return spans
}

func readSpan(text string, zero int) []span {
	whole := func(digits string) int {
		n, _ := strconv.Atoi(digits) // the patterns allow nothing else
		return n
	}
	if found := orMore().FindStringSubmatch(text); found != nil {
		return []span{{whole(found[1] + found[2]), noHighest}}
	}
	if found := orLess().FindStringSubmatch(text); found != nil {
		return []span{{noLowest, whole(found[1] + found[2])}}
	}
	if found := beyond().FindStringSubmatch(text); found != nil && found[1] == "<" {
		return []span{{noLowest, whole(found[2]) - 1}}
	} else if found != nil {
		return []span{{whole(found[2]) + 1, noHighest}}
	}
	found := between().FindStringSubmatch(text)
	if found == nil {
		return nil
	}
	low := whole(found[1])
	high := low
	if found[2] != "" {
		high = whole(found[2])
	}
	switch {
	case zero > 0 && low == 0 && high == 0:
		return []span{{zero, zero}}
	case zero > 0 && low == 0 && high > 0:
		return []span{{1, high}, {zero, zero}}
	case zero > 0 && low > 0 && high == 0:
		high = zero
	}
	if low > high {
		return nil
	}
	return []span{{low, high}}
}

func (s span) String() string {
	if s.low == s.high {
		return words.Number(s.low)
	}
	return words.Number(s.low) + " to " + words.Number(s.high)
}
