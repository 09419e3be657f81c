package model

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestASieveLetsThroughEveryPartOfItsText(t *testing.T) {
	text := "aríya " + strings.Repeat("owes 400 to the toll keeper, ", 40) + "東の門"
	s := newSieve(text)
	for start := range len(text) {
		for end := start + 1; end <= min(start+6, len(text)); end++ {
			assert.True(t, s.mayHave([]string{text[start:end]}), text[start:end])
		}
	}
	assert.False(t, s.mayHave([]string{"toll", "warrior"}))
}
