package campaign

import (
	"fmt"
	"slices"
	"strings"

	"traitsmith/rules"
	"traitsmith/rules/history"
	"traitsmith/rules/words"
)

// comparisons says what other rules would do to some characters.
type comparisons struct {
	changed   []string // a paragraph for each character
	unchanged []string // their names
}

func (c *comparisons) add(before, after *rules.Sheet) {
	if differences := history.Differences(after, before); len(differences) == 0 {
		c.unchanged = append(c.unchanged, before.Build.Title())
	} else {
		c.changed = append(c.changed, before.Build.Title()+": "+inOneSentence(differences))
	}
}

// String describes the first few who change, and then names or counts the rest.
func (c *comparisons) String() string {
	const mostDescribed, mostNamed = 40, 12
	paragraphs := slices.Clone(c.changed[:min(len(c.changed), mostDescribed)])
	if more := len(c.changed) - mostDescribed; more > 0 {
		paragraphs = append(paragraphs, "Values also change for "+words.Count(more, "other character")+".")
	}
	if len(c.unchanged) > mostNamed {
		paragraphs = append(paragraphs, fmt.Sprintf("No values change for %d characters.", len(c.unchanged)))
	} else if c.unchanged != nil {
		paragraphs = append(paragraphs, "No values change for "+words.And(c.unchanged)+".")
	}
	return strings.Join(paragraphs, "\n\n")
}

func inOneSentence(differences []string) string {
	if len(differences) == 0 {
		return "No values change."
	}
	return strings.TrimSuffix(strings.Join(differences, "; "), ".") + "."
}
