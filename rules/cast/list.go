// Package cast reads a cast list, such as "4 Guard, 1 Elite Sorcerer, 1d4 Wolf", and makes everyone on it.
package cast

import (
	"errors"
	"fmt"
	"maps"
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"traitsmith/rules"
	"traitsmith/rules/gamefile"
	"traitsmith/rules/words"
)

// Entry is so many of a kind.
type Entry struct {
	Count int
	Kind
}

var (
	andBeforeCount  = regexp.MustCompile(`(?i)\band\s+((?:` + anyCountInWords + `)\s|\d|[dw][\d%])`)
	anyCountInWords = strings.Join(slices.Sorted(maps.Keys(countsInWords)), "|")
	// separator finds dice too, so that the plus of 2d6+1 is not taken for one.
	separator = regexp.MustCompile(`(?i)([,;+&\n])|` + diceSum)
	isNumber  = regexp.MustCompile(`^\s*\d+\s*$`)

	countInFront  = regexp.MustCompile(`(?i)(` + rolledCount + `|[-−]?\d+)(?:\s*[x×*]\s|[×*])?`)
	countBehind   = regexp.MustCompile(`(?i)^(\D+?)(?:\s+x|[×*(:])?\s*(` + rolledCount + `|\d+)\W*$`)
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

// Parse reads a cast list, and rolls any dice in its counts from a seed. A kind whose dice come to 0 is left out.
// One mistake spoils it all, and the error names the nearest archetype.
func Parse(rs *rules.RuleSet, text string, seed uint64) (entries []Entry, err error) {
	const stream = 0xca57 // apart from the generator's, so that a count says nothing of those who are made
	random := rand.New(rand.NewPCG(seed, stream))
	archetypes := archetypesByStem(rs)
	isEmpty := true
	for _, piece := range pieces(text) {
		for _, part := range splitCounts(archetypes, piece) {
			isEmpty = false
			count, err := countOf(part.count, random)
			if err != nil {
				return nil, fmt.Errorf("in “%.60s”, %w", piece, err)
			}
			kind, err := kindNamed(rs, archetypes, part.name)
			if err != nil {
				return nil, err
			}
			if count > 0 {
				entries = append(entries, Entry{count, kind})
			}
		}
	}
	switch {
	case isEmpty:
		return nil, errors.New("the list is empty; write a list such as “" + Example(rs) + "”")
	case entries == nil:
		return nil, errors.New("the dice came to 0, so nobody was added")
	}
	return entries, nil
}

// pieces parts a list at its commas and the like.
func pieces(text string) (all []string) {
	text = andBeforeCount.ReplaceAllString(text, ",$1")
	start := 0
	for _, at := range separator.FindAllStringSubmatchIndex(text, -1) {
		piece := text[start:at[0]]
		isDice := at[2] < 0
		if isDice || text[at[0]] == '+' && isNumber.MatchString(piece) && beginsWithDice.MatchString(text[at[1]:]) {
			continue
		}
		all = append(all, strings.TrimSpace(piece))
		start = at[1]
	}
	return append(all, strings.TrimSpace(text[start:]))
}

// countedName is a name with its count as that was typed: a number, or dice.
type countedName struct{ count, name string }

// splitCounts parts a piece into counts and names. It may hold several, since a hurried GM leaves the commas out.
func splitCounts(archetypes map[string]*gamefile.Archetype, piece string) (parts []countedName) {
	first, rest, _ := strings.Cut(piece, " ")
	dice := beginsWithDice.FindString(piece)
	switch behind := countBehind.FindStringSubmatch(piece); {
	case piece == "":
		return nil
	case archetypes[stems(piece)] != nil: // it may have digits of its own
		return []countedName{{"1", piece}}
	case isNumber.MatchString(first) && archetypes[stems(rest)] != nil:
		return []countedName{{first, rest}}
	case dice != "" && archetypes[stems(piece[len(dice):])] != nil:
		return []countedName{{dice, piece[len(dice):]}}
	case dice == "" && behind != nil && words.IDFor(behind[1]) != "":
		return []countedName{{behind[2], behind[1]}}
	}
	found := countInFront.FindAllStringSubmatchIndex(piece, -1)
	// untilCount is the text from a place up to one of the counts, or up to the end after the last.
	untilCount := func(from, count int) string {
		if count == len(found) {
			return piece[from:]
		}
		return piece[from:found[count][0]]
	}
	if lead := untilCount(0, 0); found == nil || words.IDFor(lead) != "" {
		parts = append(parts, countedName{"1", lead})
		if n := countsInWords[strings.ToLower(first)]; n > 0 {
			parts[0] = countedName{strconv.Itoa(n), strings.TrimPrefix(lead, first)}
		}
	}
	for i, at := range found {
		parts = append(parts, countedName{piece[at[2]:at[3]], untilCount(at[1], i+1)})
	}
	return parts
}
