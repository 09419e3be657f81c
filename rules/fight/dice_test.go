package fight_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"traitsmith/rules/fight"
)

func TestDiceAreGroupedByTheirPurpose(t *testing.T) {
	damage := fight.Die{For: "Damage", Sides: 6, Lowest: 1}
	dice := []fight.Die{{For: "Attacker's d20", Sides: 20, Lowest: 1}, damage, damage, {For: "Margin"}}
	var labels []string
	for _, handful := range fight.Handfuls(dice) {
		labels = append(labels, handful.Label())
	}
	assert.Equal(t, []string{"Attacker's d20", "Damage 2d6", "Margin (below 0 if lost)"}, labels)
}
