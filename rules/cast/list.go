// Package cast reads a cast list, such as "4 Guard, 1 Elite Sorcerer, 2 Wolf", and makes everyone on it.
package cast

import (
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"traitsmith/rules"
	"traitsmith/rules/gamefile"
	"traitsmith/rules/limit"
	"traitsmith/rules/words"
)

// Entry is so many of a kind.
type Entry struct {
	Count int
	Kind
}

var (
	separator       = regexp.MustCompile(`(?i)[,;+&\n]|\band\s+((?:` + anyCountInWords + `)\s|\d)`)
	anyCountInWords = strings.Join(slices.Sorted(maps.Keys(countsInWords)), "|")

	countInFront  = regexp.MustCompile(`(?i)([-−]?\d+)(?:\s*[x×*]\s|[×*])?(\D*)`)
	countBehind   = regexp.MustCompile(`(?i)^(\D+?)(?:\s+x|[×*(:])?\s*(\d+)\W*$`)
	countsInWords = map[string]int{
		"a":     1,
		"an":    1,
		"one":   1,
		"two":   2,
		"three": 3,
		"four":  4,
		"five":  5,
		"six":   6,
		"seven": 7,
		"eight": 8,
		"nine":  9,
		"ten":   10,
	}
)

// Parse reads a cast list. One mistake spoils it all, and the error names the nearest archetype.
func Parse(rs *rules.RuleSet, text string) (entries []Entry, err error) {
	archetypes := archetypesByStem(rs)
	for piece := range strings.SplitSeq(separator.ReplaceAllString(text, ",$1"), ",") {
		for _, part := range splitCounts(archetypes, strings.TrimSpace(piece)) {
			if part.count < 1 || part.count > limit.Number {
				return nil, fmt.Errorf("in “%.60s”, the count must be from 1 to 1,000,000", strings.TrimSpace(piece))
			}
			kind, err := kindNamed(rs, archetypes, part.name)
			if err != nil {
				return nil, err
			}
			entries = append(entries, Entry{part.count, kind})
		}
	}
	if entries == nil {
		return nil, errors.New("the cast is empty; write it as “" + Example(rs) + "”")
	}
	return entries, nil
}

type countedName struct {
	count int
	name  string
}

// splitCounts parts a piece into counts and names. It may hold several, since a hurried GM leaves the commas out.
func splitCounts(archetypes map[string]*gamefile.Archetype, piece string) (parts []countedName) {
	number := func(digits string) int {
		n, _ := strconv.Atoi(digits) // any other is out of range too
		return n
	}
	first, rest, _ := strings.Cut(piece, " ")
	switch behind := countBehind.FindStringSubmatch(piece); {
	case piece == "":
		return nil
	case archetypes[stems(piece)] != nil: // it may have digits of its own
		return []countedName{{1, piece}}
	case number(first) > 0 && archetypes[stems(rest)] != nil:
		return []countedName{{number(first), rest}}
	case behind != nil && words.IDFor(behind[1]) != "":
		return []countedName{{number(behind[2]), behind[1]}}
	}
	found := countInFront.FindAllStringSubmatchIndex(piece, -1)
	if found == nil || words.IDFor(piece[:found[0][0]]) != "" {
		lead := piece
		if found != nil {
			lead = piece[:found[0][0]]
		}
		parts = append(parts, countedName{1, lead})
		if n := countsInWords[strings.ToLower(first)]; n > 0 {
			parts[0] = countedName{n, strings.TrimPrefix(lead, first)}
		}
	}
	for _, at := range found {
		parts = append(parts, countedName{number(piece[at[2]:at[3]]), piece[at[4]:at[5]]})
	}
	return parts
}
