package campaign

import (
	"fmt"
	"slices"
	"strings"

	"traitsmith/rules"
	"traitsmith/rules/history"
)

// comparisons says what other rules would do to some characters.
type comparisons struct {
	changed, unchanged []string // a paragraph for each character
}

func (c *comparisons) add(before, after *rules.Sheet) {
	differences := history.Differences(after, before)
	paragraph := before.Build.Title() + ": " + inOneSentence(differences)
	if len(differences) == 0 {
		c.unchanged = append(c.unchanged, paragraph)
	} else {
		c.changed = append(c.changed, paragraph)
	}
}

// String describes the first few. Those who change come first, so that none is hidden behind those who do not.
func (c *comparisons) String() string {
	const mostDescribed = 40
	paragraphs := slices.Concat(c.changed, c.unchanged)
	more := len(paragraphs) - mostDescribed
	if more <= 0 {
		return strings.Join(paragraphs, "\n\n")
	}
	rest := fmt.Sprintf("No values change for the other %d.", more)
	if hidden := len(c.changed) - mostDescribed; hidden > 0 {
		rest = fmt.Sprintf("There are %d more characters, and values change for %d of them.", more, hidden)
	}
	return strings.Join(append(paragraphs[:mostDescribed], rest), "\n\n")
}

func inOneSentence(differences []string) string {
	if len(differences) == 0 {
		return "No values change."
	}
	return strings.TrimSuffix(strings.Join(differences, "; "), ".") + "."
}
