// Package words makes ids of names, and turns numbers and lists into the phrases that messages are made of.
package words

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/agnivade/levenshtein"
)

// Slot matches the {id} in a pattern for names.
var Slot = regexp.MustCompile(`\{([^{}]*)\}`)

// Number writes n with a true minus sign.
func Number(n int) string {
	if n < 0 {
		return "−" + strconv.Itoa(-n)
	}
	return strconv.Itoa(n)
}

// Thousands writes a number that is not negative with commas, as in "20,000".
func Thousands(n int) string {
	if n < 1000 {
		return strconv.Itoa(n)
	}
	return fmt.Sprintf("%s,%03d", Thousands(n/1000), n%1000)
}

// WithArticle writes "a trait" or "an item".
func WithArticle(noun string) string {
	if strings.IndexAny(noun, "aeiou") == 0 {
		return "an " + noun
	}
	return "a " + noun
}

// Signed writes n with its sign, as in "+2".
func Signed(n int) string {
	if n < 0 {
		return Number(n)
	}
	return "+" + Number(n)
}

// Count writes "1 point" or "3 points".
func Count(n int, noun string) string {
	if n != 1 {
		noun = Plural(noun)
	}
	return Number(n) + " " + noun
}

// Dice writes the size of a pool, as in "1 die" or "4 dice".
func Dice(n int) string {
	if n == 1 || n == -1 {
		return Number(n) + " die"
	}
	return Number(n) + " dice"
}

// SignedDice writes a change to a pool, as in "+2 dice".
func SignedDice(n int) string {
	if n < 0 {
		return Dice(n)
	}
	return "+" + Dice(n)
}

// And writes "a, b and c".
func And(items []string) string { return list(items, " and ") }

// Or writes "a, b or c".
func Or(items []string) string { return list(items, " or ") }

func list(items []string, last string) string {
	if len(items) < 2 {
		return strings.Join(items, "")
	}
	return strings.Join(items[:len(items)-1], ", ") + last + items[len(items)-1]
}

// Numbers writes "3, 5, 1".
func Numbers(numbers []int) string {
	texts := make([]string, len(numbers))
	for i, n := range numbers {
		texts[i] = Number(n)
	}
	return strings.Join(texts, ", ")
}

// Suggest asks whether the nearest of the known ids was meant. Its result begins with a space, or is empty.
func Suggest(id string, known []string) string {
	if nearest := Nearest(id, known); nearest != "" {
		return fmt.Sprintf(" Did you mean %q?", nearest)
	}
	return ""
}

// Nearest gives the known id that is most like another, or nothing if none is alike.
func Nearest(id string, known []string) string {
	const longestCompared = 60 // a longer id is no slip of the pen, and would be slow to compare
	id = id[:min(len(id), longestCompared)]
	nearest := ""
	best := 0
	for _, candidate := range known {
		distance := levenshtein.ComputeDistance(id, candidate)
		if distance == 2 && hasSameLetters(id, candidate) { // two have changed places, which is one slip
			distance = 1
		}
		alike := distance <= max(len(id)/2, len(candidate)/2, 2) || len(id) > 2 && strings.Contains(candidate, id)
		if alike && (nearest == "" || distance < best) {
			nearest = candidate
			best = distance
		}
	}
	return nearest
}

func hasSameLetters(a, b string) bool {
	return slices.Equal(slices.Sorted(slices.Values([]byte(a))), slices.Sorted(slices.Values([]byte(b))))
}

// ID puts a text into the form that ids have.
func ID(text string) string { return strings.ToLower(strings.TrimSpace(text)) }

// Plural gives the usual plural of a noun.
func Plural(noun string) string {
	switch {
	case noun == "die" || strings.HasSuffix(noun, " die"):
		return strings.TrimSuffix(noun, "e") + "ce"
	case endsInAHiss(noun):
		return noun + "es"
	case strings.HasSuffix(noun, "s"):
		return noun
	case len(noun) > 1 && strings.HasSuffix(noun, "y") && !strings.Contains("aeiou", noun[len(noun)-2:len(noun)-1]):
		return noun[:len(noun)-1] + "ies"
	}
	return noun + "s"
}

// Margin says how a contest ended. A loss is below 0.
func Margin(margin int) string {
	switch {
	case margin > 0:
		return fmt.Sprintf("Wins by %d.", margin)
	case margin < 0:
		return fmt.Sprintf("Loses by %d.", -margin)
	}
	return "It is even."
}

// Percent writes a chance, and never rounds a possibility to a certainty.
func Percent(chance float64) string {
	const slack = 1e-12
	switch {
	case chance > slack && chance < 0.001:
		return "<0.1%"
	case chance < 1-slack && chance > 0.999:
		return ">99.9%"
	}
	return strings.TrimSuffix(fmt.Sprintf("%.1f", chance*100), ".0") + "%"
}

func endsInAHiss(noun string) bool {
	endsIn := func(ending string) bool { return strings.HasSuffix(noun, ending) }
	return slices.ContainsFunc([]string{"ss", "x", "ch", "sh"}, endsIn)
}
