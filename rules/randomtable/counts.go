package randomtable

import (
	"slices"
	"strconv"
	"strings"
)

var (
	numberWords = strings.Fields("zero one two three four five six seven eight nine ten eleven twelve")
	otherCounts = map[string]int{"a": 1, "an": 1, "once": 1, "twice": 2, "thrice": 3, "twenty": 20}
)

// countIn reads one word as a number.
func countIn(word string) (count int, isCount bool) {
	word = strings.ToLower(word)
	if at := slices.Index(numberWords, word); at >= 0 {
		return at, true
	}
	if otherCounts[word] > 0 {
		return otherCounts[word], true
	}
	count, err := strconv.Atoi(strings.ReplaceAll(word, ",", ""))
	return count, err == nil
}
