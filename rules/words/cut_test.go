package words_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"traitsmith/rules/words"
)

func TestCutKeepsWholeLetters(t *testing.T) {
	assert.Equal(t, "Tékumel", words.Cut("Tékumel", 8))
	assert.Equal(t, "Té…", words.Cut("Tékumel", 3))
	assert.Equal(t, "T…", words.Cut("Tékumel", 2))
}

func TestFillStopsAtTheLimit(t *testing.T) {
	text, isCut := words.Fill("With {it} or {it}.", "{it}", "Bo")
	assert.Equal(t, "With Bo or Bo.", text)
	assert.False(t, isCut)

	text, isCut = words.Fill(strings.Repeat("{it}", 100_000), "{it}", strings.Repeat("a", 100_000))
	assert.Equal(t, strings.Repeat("a", words.LongestPhrase)+"…", text)
	assert.True(t, isCut)
}

func TestFewListsAShortListWhole(t *testing.T) {
	assert.Equal(t, "a, b and c", words.Few([]string{"a", "b", "c"}))
	assert.Len(t, words.Few(slices.Repeat([]string{"name"}, 100_000)), words.LongestSentence+len("…"))
}
