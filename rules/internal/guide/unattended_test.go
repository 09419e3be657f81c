package guide_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"traitsmith/rules"
	"traitsmith/rules/character"
	"traitsmith/rules/internal/engine"
	"traitsmith/rules/internal/guide"
	"traitsmith/rules/internal/rulestest"
)

// afterRolling is a character whose four scores are rolled, and its game's creation.
func afterRolling(t *testing.T) (*rules.Sheet, guide.Game) {
	rs := rulestest.Example(t, "barrows", "")
	return rulestest.Play(t, rs.NewCharacter(), "roll 9 17 12 3"), engine.Of(rs).RolledCreation()
}

func wants(score string) func(string) float64 {
	return func(id string) float64 {
		if id == score {
			return 1
		}
		return 0
	}
}

func TestArrangeGivesTheBestRollAndThenLeavesTheAssignmentAlone(t *testing.T) {
	s, creation := afterRolling(t)
	run, err := creation.Replay(s.Rules, s.Build.Log)
	require.NoError(t, err)
	require.NoError(t, run.Arrange(wants("nerve")))
	require.NoError(t, run.Arrange(wants("brawn")))
	assert.Equal(t, 17, run.Made.Scores["nerve"])
	require.NoError(t, run.Choose(rules.Finish, rand.New(rand.NewPCG(1, 1))))
	assert.True(t, guide.Finished(run.Made.Log))
}

func TestOnlyTheRollsThatFellCanBeAssigned(t *testing.T) {
	s, creation := afterRolling(t)
	move := rulestest.Step(s).Swap("brawn", "grace")
	move.Scores["brawn"] = 18
	_, err := creation.Play(s, move)
	assert.ErrorContains(t, err, "must share out the rolls")
}

func TestAMoveKeepsWhatWasChangedByHand(t *testing.T) {
	s, _ := afterRolling(t)
	s = s.Try(func(b *character.Build) { b.Scores["nerve"] = 15 })
	s = rulestest.Play(t, s, "finish")
	assert.Equal(t, 15, s.Score("nerve"))
	assert.Contains(t, rulestest.Codes(s.Problems), "log-disagrees")
}

func TestALogThatDoesNotFitNamesItsMove(t *testing.T) {
	s, creation := afterRolling(t)
	_, err := creation.Replay(s.Rules, slices.Repeat(s.Build.Log, 2))
	assert.ErrorContains(t, err, "move 2 of the log does not fit")
}
