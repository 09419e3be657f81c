package randomtable_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"traitsmith/rules/internal/rulestest"
	"traitsmith/rules/note"
	"traitsmith/rules/randomtable"
)

func TestThingsAreFoundInProse(t *testing.T) {
	g := randomtable.NewGlossary(rulestest.Newest(t, "petal-throne", ""))
	for text, want := range map[string]string{
		"5 guards, asleep":                          "5 × Guard",
		"3 wolves attack at dusk":                   "3 × Wolf",
		"A merchant with two guards":                "1 × Merchant, 2 × Guard",
		"Ambush: 4 thieves led by an elite warrior": "4 × Thief, 1 × Elite Warrior",
		"A pack of 6 **wolves**":                    "6 × Wolf",
		"Wolves (3)":                                "3 × Wolf",
		"Giant beetle":                              "1 × Giant beetle",
		"A priest looking for a guide":              "1 × Priest",
		"A sword and 1,200 coins":                   "1 sword; 1200",
		"Light armour and helm, dagger × 2":         "1 light-armour-and-helm; 2 dagger",
		"A purse of 30 coins":                       "30",
		"Sword (8)":                                 "1 sword",
	} {
		things := g.Things(note.Line(text))
		var found []string
		if things.Cast != nil {
			found = append(found, things.CastList(g.Rules))
		}
		for _, item := range things.Items {
			found = append(found, fmt.Sprint(item.Count(), " ", item.ID))
		}
		if things.Money != 0 {
			found = append(found, fmt.Sprint(things.Money))
		}
		assert.Equal(t, want, strings.Join(found, "; "), text)
	}
	assert.Equal(t, []string{"3 ogres"}, g.Things(note.Line("An ambush: 3 ogres and 2 guards")).Others)
}

func TestProseIsNotTakenForThings(t *testing.T) {
	g := randomtable.NewGlossary(rulestest.Newest(t, "petal-throne", ""))
	for _, text := range []string{
		"A guard tower", "3 wolf pelts", "Tracks of 3 wolves", "The guard's dog", "2 guards' boots", "Wolves", "Mist",
		"Light rain", "A toll of 5 coins", "A gem worth 50 coins", "Some people", "2 wolves or a bear", "~~3 wolves~~",
		"A sword of fire", "0 wolves", "1.5 coins", "Hide", "A guard's sword", "−1 wolves", "Guard duty",
	} {
		things := g.Things(note.Line(text))
		assert.Empty(t, things.Cast, text)
		assert.False(t, things.HasTreasure(), text)
	}
}

func TestAllOfATreasureIsOfferedWhetherTheGameKnowsItOrNot(t *testing.T) {
	g := randomtable.NewGlossary(rulestest.Newest(t, "petal-throne", ""))
	text := "In the chest:\n- A sword, 30 coins and rope\nA letter to [[Ana]], sealed\n\n2 rubies; flint and steel\n" +
		"A wolf\nLight armour and helm\nNothing\n10ft of chain\n" +
		"A sword with a ruby hilt\nA chest with 9 coins\nA map with an axe"
	var titles []string
	for _, find := range g.Treasure(text) {
		titles = append(titles, find.Title(g.Rules))
	}
	assert.Equal(t, []string{"Sword", "30 Káitars", "Rope", "Letter to Ana, sealed", "Rubies × 2", "Flint and steel",
		"Wolf", "Light armour and helm", "10ft of chain", "Sword", "9 Káitars", "Axe", "Map"}, titles)
}

func TestAWeaponOfSomeMaterialKeepsItsNameAndItsFigures(t *testing.T) {
	finds := randomtable.NewGlossary(rulestest.Newest(t, "petal-throne", "")).Treasure("a steel dagger\na toy sword")
	require.Len(t, finds, 2)
	assert.Equal(t, []string{"dagger", "Steel dagger"}, []string{finds[0].Item.ID, finds[0].Item.Name})
	assert.Equal(t, []string{"", "Toy sword"}, []string{finds[1].Item.ID, finds[1].Item.Name})
}

func TestOnlyTheLinesWithSomethingToRollAreChanged(t *testing.T) {
	shelf, _ := shelved(markdown("X", "y"))
	rolled, troubles := shelf.RollLines("*A* note to [[Ana|her]]\n3d1 coins for [[Ana]]\n[[Gems]]", "", 1)
	assert.Equal(t, "*A* note to [[Ana|her]]\n3 coins for [[Ana]]\njade", rolled)
	assert.Empty(t, troubles)
}

func TestOnlyDiceAndLinksMayRoll(t *testing.T) {
	assert.False(t, randomtable.MayRoll("a steel dagger\nand 120 coins"))
	assert.True(t, randomtable.MayRoll("a steel dagger\nand 2d6 coins"))
	assert.True(t, randomtable.MayRoll("[[Finds]]"))
}
