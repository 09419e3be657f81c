package tactics_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"traitsmith/rules/internal/rulestest"
	"traitsmith/rules/internal/tactics"
)

const game = `name = "Test"
value.grit = { name = "Grit", formula = "12", track = true }
value.mana = { name = "Mana", formula = "4", track = true }
attack.blow = { name = "Blow", attack = "0", defence = "0", damage = "d4" }
fight.bout = { initiative = "d20", hits = "d20 > 8", harm = { grit = "line.damage" }, out = "lost.grit >= grit" }
condition.dazed = { name = "Dazed", rounds = 3, acts = false, immune = "grit > 20" }
`

// listOf gives the first fighter's tactics, in a game in which only a stat block has an action.
func listOf(t *testing.T, action string, foe string, friends int) (words []string) {
	rs := rulestest.Game(t, game+"[action.trick]\nname = 'Trick'\nwhere = 'stat-block'\n"+action)
	field := tactics.Field{Morale: []bool{false, false}}
	add := func(side int, keys string) {
		field.Entrants = append(field.Entrants, tactics.Entrant{Sheet: rulestest.Playing(t, rs, keys), Side: side})
	}
	add(0, `"stat-block": true`)
	for range friends {
		add(0, `"name": "Friend"`)
	}
	for range 1 + friends {
		add(1, foe)
	}
	crew := tactics.NewCrew(field)
	crew.Choose(t.Context(), tactics.Thorough)
	profile := crew.Players[0].Fighters[0].Profile
	for _, tactic := range crew.Lists[0] {
		words = append(words, tactic.Say(profile.Wielding("").Move(profile.Slot(tactic.Move))))
	}
	return words
}

const plain = `"name": "Foe"`

func TestAnActionIsTakenOnlyIfItHelps(t *testing.T) {
	assert.Equal(t, []string{"Trick at the strongest foe", "Attack with Blow"},
		listOf(t, "spends.mana = 2\nharm.grit = 5", plain, 0))
	assert.Equal(t, []string{"Attack with Blow"}, listOf(t, "spends.mana = 2\nharm.grit = 1", plain, 0))
}

func TestOneWithAPriorityIsTakenEvenIfItDoesNot(t *testing.T) {
	assert.Equal(t, []string{"Trick", "Attack with Blow"}, listOf(t, "priority = 1\nharm.grit = 0", plain, 0))
}

func TestHealingWaitsForAFriendInNeed(t *testing.T) {
	list := listOf(t, "at = 'ally'\nuses = 1\nheals.grit = 8", plain, 1)
	assert.Regexp(t, "^Trick on any ally who is down to (half|a quarter) of full health or less$", list[0])
}

func TestNothingIsSpentOnTheImmune(t *testing.T) {
	const daze = "spends.mana = 2\ngives = ['dazed']"
	assert.Len(t, listOf(t, daze, plain, 0), 2)
	assert.Equal(t, []string{"Attack with Blow"}, listOf(t, daze, `"set": {"grit": 21}`, 0))
}

func TestAnActionIsAimedAtTheFoeOnWhomItWorks(t *testing.T) {
	const hex = `[action.hex]
		name = "Hex"
		where = "stat-block"
		uses = 1
		harm.grit = "if(opponent.grit > 12, 0, 12)"`
	rs := rulestest.Game(t, game+hex)
	field := tactics.Field{Morale: []bool{false, false}}
	for i, keys := range []string{`"stat-block": true`, plain, `"name": "Ogre", "set": {"grit": 13}`, `"name": "Imp"`} {
		field.Entrants = append(field.Entrants, tactics.Entrant{Sheet: rulestest.Playing(t, rs, keys), Side: i / 2})
	}
	crew := tactics.NewCrew(field)
	crew.Choose(t.Context(), tactics.Thorough)
	hexer := crew.Players[0].Fighters[0].Profile
	first := crew.Lists[0][0]
	assert.Equal(t, "Hex at Imp first, and then the strongest foe",
		first.Say(hexer.Wielding("").Move(hexer.Slot(first.Move))))
}
