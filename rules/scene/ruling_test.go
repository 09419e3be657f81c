package scene_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"traitsmith/rules/fight"
	"traitsmith/rules/scene"
)

func TestTheGMsAmountCountsWithAllThatFollowsFromIt(t *testing.T) {
	s := facing(t, plainGuard(t), plainGuard(t))
	action := attack(s)
	assert.NotEmpty(t, acted(t, s, action, 2, 5, 10).Fighter(2).Conditions, "so great a blow stuns")

	action.Ruling.Lost = map[scene.ID]map[string]int{2: {"health": 3}}
	lighter := resolved(t, s, action, 2, 5, 10)
	assert.Equal(t, []scene.Change{{Who: 2, Lost: map[string]int{"health": 3}}}, lighter.Changes)
	assert.Len(t, lighter.Dice, 2, "no check to stay conscious is left over")
	assert.Contains(t, lighter.Working, "The GM has changed the result.")

	action.Ruling.Lost[2]["health"] = 50
	assert.True(t, acted(t, s, action, 4, 5).IsOut(2))
}

func TestAMissThatTheGMCallsAHitDoesItsDamage(t *testing.T) {
	s := facing(t, plainGuard(t), plainGuard(t))
	action := attack(s)
	action.Ruling.Succeeds = new(true)
	assert.Equal(t, map[string]int{"health": 8 - 3}, resolved(t, s, action, 10, 1).Lost(2))
	action.Ruling.Succeeds = new(false)
	assert.Equal(t, "Unnamed misses Unnamed 2 with Attack.", resolved(t, s, action, 4, 5).Says)
}

func TestTheGMSparesShortensOrAddsACondition(t *testing.T) {
	s := sorcerer(t, `"id": "bind"`)
	bind := using(t, s, 1, "Cast Bind", 2)
	outcome := resolved(t, s, bind, 1, 10)
	assert.Equal(t, "Ann casts Bind on Bo, who is Bound for 3 rounds.", outcome.Says)
	bound := scene.RuledCondition{Who: 2, Condition: *outcome.Changes[1].Gains}
	bound.Rounds = 1
	bind.Ruling.Conditions = []scene.RuledCondition{bound, {Who: 1, Condition: fight.Condition{Name: "Spent"}}}
	after := acted(t, s, bind, 1, 10)
	assert.Equal(t, "Bound (1 round)", after.Fighter(2).ConditionsText())
	assert.Equal(t, "Spent", after.Fighter(1).ConditionsText())

	bind.Ruling.Conditions[0].IsSpared = true
	assert.Empty(t, acted(t, s, bind, 1, 10).Fighter(2).Conditions)
}

func TestKeptDiceStayWithTheirPurposeWhenAnotherIsChanged(t *testing.T) {
	s := inArena(t, "dragon", "2 troll")
	action := using(t, s, 1, "Bite and claws", 2, 3, 3)
	first := resolved(t, s, action, 20, 5, 1, 20, 2)
	kept := first.Dice
	kept[0].Face = 1
	again, err := s.Resolve(action, scene.Dice{Kept: kept, Random: dice()})
	require.NoError(t, err)
	assert.Empty(t, again.Lost(2), "the bite now misses")
	assert.Equal(t, first.Lost(3), again.Lost(3))
}

func TestASaveAtTheEndOfATurnCanBeTyped(t *testing.T) {
	s := gaining(facing(t, plainGuard(t), plainGuard(t)), 1, "held-fast")
	s = begun(s)
	_, taken, err := s.NextBy(scene.Dice{Random: dice()})
	require.NoError(t, err)
	require.Len(t, taken, 1)
	for face, isHeld := range map[int]bool{1: false, 10: true} {
		taken[0].Face = face
		next, _, err := s.NextBy(scene.Dice{Kept: taken, Random: dice()})
		require.NoError(t, err)
		assert.Equal(t, isHeld, next.Fighter(1).Conditions != nil)
	}
}
