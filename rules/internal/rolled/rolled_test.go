package rolled_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"traitsmith/rules/character"
	"traitsmith/rules/internal/rulestest"
)

func TestRollsAreAssignedAndTheRestIsChosenAfterwards(t *testing.T) {
	s := rulestest.Play(t, rulestest.Example(t, "barrows", "").NewCharacter(), "roll 9 17 12 3")
	assert.Contains(t, rulestest.Codes(s.Errors()), "creation-unfinished")
	s, err := s.Rules.Creation.Play(s, rulestest.Step(s).Swap("brawn", "grace"))
	require.NoError(t, err)
	s = rulestest.Play(t, s, "finish")
	assert.Equal(t, []int{17, 9, 12, 3, 1}, rulestest.Scores(s))
	assert.Equal(t, []string{"has-a-calling"}, rulestest.Codes(s.Errors()))
	assert.Contains(t, rulestest.Codes(s.Try(func(b *character.Build) {
		b.Scores["nerve"] = 18
	}).Problems), "log-disagrees")
}

func TestRollsThatTheDiceCannotGiveAreRefused(t *testing.T) {
	s := rulestest.Example(t, "barrows", "group.ability.roll = '2 * d6 + 4'").NewCharacter()
	for move, want := range map[string]string{
		"roll 6 8 10":    "4 rolls, not 3",
		"roll 6 8 10 11": "2 * d6 + 4 cannot give 11",
		"finish":         "no choice",
	} {
		_, err := rulestest.Move(s, move)
		assert.ErrorContains(t, err, want)
	}
}

func TestRollsInOrderStayAndKeepToTheRange(t *testing.T) {
	rs := rulestest.Example(t, "barrows", "group.ability = {roll = 'd20', in-order = true}")
	s := rulestest.Play(t, rs.NewCharacter(), "roll 1 20 7 8")
	assert.Equal(t, []int{3, 18, 7, 8, 1}, rulestest.Scores(s))
	assert.Empty(t, rulestest.Step(s).Pools)
}
