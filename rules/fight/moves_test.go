package fight_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"traitsmith/rules/fight"
)

func TestDiceAreNamedInTheirOrder(t *testing.T) {
	dice := []fight.Die{{For: "attack", Name: "d20"}, {For: "damage", Name: "d6"}, {For: "damage", Name: "d6"},
		{Name: "d6"}}
	assert.Equal(t, "attack d20, damage 2d6, d6", fight.DiceText(dice))
	assert.Contains(t, fight.DiceText([]fight.Die{{For: "Margin"}}), "Margin (of the whole contest")
}
