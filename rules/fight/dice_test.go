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
	assert.Equal(t, []string{"Attacker's d20", "Damage (2d6)", "Margin (below 0 if lost)"}, labels)
}

func TestAHandfulTakesEachFaceOrTheTotal(t *testing.T) {
	die := fight.Die{For: "Damage", Sides: 6, Lowest: 1}
	dice := fight.Handful{die, die, die}
	assert.NoError(t, dice.Show([]int{6, 1, 2}))
	assert.Equal(t, "6 1 2", dice.Faces())
	assert.NoError(t, dice.Show([]int{17}))
	assert.Equal(t, "5 6 6", dice.Faces())
	assert.EqualError(t, dice.Show([]int{19}), "Damage (3d6) cannot add up to 19")
	assert.EqualError(t, dice.Show([]int{1, 2}), "type 3 numbers for Damage (3d6), or their total")
	assert.EqualError(t, dice.Show([]int{1, 2, 7}), "a d6 cannot show 7")
	assert.Equal(t, "5 6 6", dice.Faces())
}

func TestARerollIsAHandfulOfItsOwn(t *testing.T) {
	die := fight.Die{For: "Damage", Sides: 6, Lowest: 1}
	reroll := die
	reroll.IsReroll = true
	var labels []string
	for _, handful := range fight.Handfuls([]fight.Die{die, die, reroll}) {
		labels = append(labels, handful.Label())
	}
	assert.Equal(t, []string{"Damage (2d6)", "Damage re-roll (d6)"}, labels)
}
