package kit

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestALineThatIsCutShortLosesItsBrokenEnd(t *testing.T) {
	assert.Equal(t, "Combat 11 · Initiative 9", wholeWordsOf("Combat 11 · Initiative 9 · Magic R"))
	assert.Equal(t, "Slow and hard to hurt, and", wholeWordsOf("Slow and hard to hurt, and nev"))
	assert.Equal(t, "An Unterseebootkom", wholeWordsOf("An Unterseebootkom"))
}
