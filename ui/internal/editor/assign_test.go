package editor

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"traitsmith/rules"
)

func TestADieThatIsNotPlacedIsTakenFirstAndThenTheOnePlacedLongestAgo(t *testing.T) {
	pool := rules.Pool{Scores: []string{"a", "b", "c", "d"}, Rolls: []int{3, 3, 3, 7}}
	assert.Equal(t, "a", scoreToSwapWith(pool, 3, nil))
	assert.Equal(t, "c", scoreToSwapWith(pool, 3, []string{"a", "b"}))
	assert.Equal(t, "b", scoreToSwapWith(pool, 3, []string{"b", "c", "a"}))
}
