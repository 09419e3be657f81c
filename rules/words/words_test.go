package words

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestNumbersHaveATrueMinusSign(t *testing.T) {
	assert.Equal(t, "3, 0, −12", Numbers([]int{3, 0, -12}))
	assert.Equal(t, []string{"+2", "+0", "−2"}, []string{Signed(2), Signed(0), Signed(-2)})
}

func TestOnlyOneIsSingular(t *testing.T) {
	assert.Equal(t, []string{"0 points", "1 point", "2 dice"},
		[]string{Count(0, "point"), Count(1, "point"), Count(2, "die")})
}

func TestAListJoinsItsLastItemWithAWord(t *testing.T) {
	assert.Empty(t, And(nil))
	assert.Equal(t, "a", And([]string{"a"}))
	assert.Equal(t, "a and b", And([]string{"a", "b"}))
	assert.Equal(t, "a, b or c", Or([]string{"a", "b", "c"}))
}

func TestTheNearestIDIsSuggested(t *testing.T) {
	assert.Equal(t, ` Did you mean "strength"?`, Suggest("strenght", []string{"stealth", "strength", "streetwise"}))
	assert.Equal(t, ` Did you mean "strength"?`, Suggest("str", []string{"wits", "strength"}))
	assert.Empty(t, Suggest("soak", []string{"fear-base"}))
}
