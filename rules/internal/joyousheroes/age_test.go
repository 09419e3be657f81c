package joyousheroes_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"traitsmith/rules/character"
	"traitsmith/rules/internal/rulestest"
)

func TestTheStartingAgeFollowsFromTheDiceAndTheTraits(t *testing.T) {
	rs := rulestest.Newest(t, "joyous-heroes", "")
	s := rulestest.Playing(t, rs, rulestest.Hero+`[{"id": "agile"}, {"id": "learned"}], "creation-log": [
		{"step": "stats", "dice": [1, 2, 6, 3, 4]}, {"step": "low-die", "dice": [2]}, {"step": "low-die", "dice": [6]},
		{"step": "flaw-die", "dice": [1]}, {"step": "pair", "choice": "finish"}]`)
	procedure := s.Rules.Creation
	assert.Contains(t, procedure.Step(s).Prompt, "The age is 20 so far")

	_, err := procedure.Play(s, character.Move{Step: "years", Choice: "learned", Dice: []int{13}})
	require.ErrorContains(t, err, "2d6 cannot give 13")
	s, err = procedure.Play(s, character.Move{Step: "years", Choice: "learned", Dice: []int{9}})
	require.NoError(t, err)
	_, err = procedure.Play(s, character.Move{Step: "age", Choice: "7"})
	require.Error(t, err, "two 6s move it by 6 at most")
	s, err = procedure.Play(s, character.Move{Step: "age", Choice: "-6"})
	require.NoError(t, err)

	assert.Equal(t, "23", s.Build.Details["age"])
	assert.True(t, procedure.Step(s).Done)
}
