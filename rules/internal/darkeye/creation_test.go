package darkeye_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"traitsmith/rules/character"
	"traitsmith/rules/internal/rulestest"
)

func TestBadDiceAreRefused(t *testing.T) {
	s := rulestest.Character(t, "dark-eye", "")
	_, err := rulestest.Move(s, "roll 1 2 3")
	assert.ErrorContains(t, err, "8 dice, not 3")
	_, err = rulestest.Move(s, "roll 1 2 3 4 5 6 7 1")
	assert.ErrorContains(t, err, "1 to 6, not 7")
}

func TestExchangesHoldDirectionAndRange(t *testing.T) {
	s := rulestest.Play(t, rulestest.Character(t, "dark-eye", ""), "roll 1 1 2 3 4 5 6 3", "roll 1 2 3 4 5 6 3", "keep")
	assert.Equal(t, []int{
		8,
		9,
		10,
		11,
		12,
		13,
		10,
		2,
		3,
		4,
		5,
		6,
		7,
		4,
		1,
	}, rulestest.Scores(s), "every face, with one lowest dropped")
	s = rulestest.Play(t, s, "raise:courage", "raise:superstition", "raise:greed", "lower:curiosity", "lower:wisdom")
	for choice, why := range map[string]string{
		"lower:courage": "other way",
		"lower:wisdom":  "end of its range",
		"finish":        "no choice",
	} {
		_, err := rulestest.Move(s, choice)
		assert.ErrorContains(t, err, why)
	}
	s = rulestest.Play(t, s, "lower:agility")
	assert.Equal(t, []int{9, 8, 10, 11, 12, 12, 10, 3, 3, 4, 5, 5, 8, 4, 1}, rulestest.Scores(s))
	assert.True(t, rulestest.Play(t, s, "finish").Legal())
}

func TestAScoreThatIsTypedDuringTheDiceGetsANote(t *testing.T) {
	s := rulestest.Play(
		t,
		rulestest.Character(t, "dark-eye", ""),
		"roll 1 1 2 3 4 5 6 3",
	).Try(func(b *character.Build) { b.Scores["courage"] = 12 })
	assert.Contains(t, rulestest.Codes(s.Problems), "log-disagrees")
}
