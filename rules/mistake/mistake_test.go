package mistake

import (
	"errors"
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestAMistakeSaysWhereItIsAndWhatWasMeant(t *testing.T) {
	found := New(NotFound, "score", "mihgt").Suggesting("might")
	assert.Equal(t, `there is no score called "mihgt". Did you mean "might"?`, found.Error())
	assert.Equal(t, "line 3: role.thief.min: "+found.Sentence(), found.At(3, "role", "thief", "min").Error())
}

func TestAListIsInTheOrderOfItsLinesAndHasNoRepeats(t *testing.T) {
	late := New(NoName).At(9, "tag", "b")
	early := New(NoName).At(2, "tag", "a")
	err := fmt.Errorf("own.game.toml: %w", List{late, early, late}.Err())
	assert.Equal(t, List{early, late}, In(err))
	assert.EqualError(t, err, "own.game.toml: line 2: tag.a: this entry needs a name (the first of 2 mistakes)")
	assert.NoError(t, List{}.Err())
	assert.Empty(t, In(nil))
}

func TestAnyOtherErrorIsAMistakeInTheWholeFile(t *testing.T) {
	assert.EqualError(t, In(errors.New("100% unreadable")), "100% unreadable")
}
