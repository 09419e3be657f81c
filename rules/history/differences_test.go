package history_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"traitsmith/rules"
	"traitsmith/rules/character"
	"traitsmith/rules/history"
	"traitsmith/rules/internal/rulestest"
)

const (
	armedGame = `
name = "Blades"
value.pace = {name = "Pace", formula = 5}
list.weapons = {name = "Weapons", columns = ["damage"]}
list.gear = {name = "Gear", columns = ["weight"]}
column.damage.kind = "dice"
column.weight.kind = "number"
attack.blow = {list = "weapons", attack = 3, defence = 2, damage = "this.damage"}
`
	swordAndRope = `
item.sword = {name = "Sword", list = "weapons", fields = {damage = "d8"}}
item.rope = {name = "Rope", list = "gear", fields = {weight = "2"}}
`
)

func swordsman(t *testing.T, game string) *rules.Sheet {
	const items = `"items": [{"list": "weapons", "id": "sword"}, {"list": "gear", "id": "rope"}]`
	return rulestest.Playing(t, rulestest.Game(t, game), items)
}

func TestAChangeToTheGameShowsInTheAttacksAndTheItems(t *testing.T) {
	before := swordsman(t, armedGame+swordAndRope)
	changed := func(from, to string) []string {
		return history.Differences(swordsman(t, replaced(t, armedGame+swordAndRope, from, to)), before)
	}
	assert.Empty(t, changed("Blades", "Swords"))
	assert.Equal(t, []string{"Sword damage changes from d8 to d10"}, changed(`"d8"`, `"d10"`))
	assert.Equal(t, []string{"Sword attack changes from 3 to 4"}, changed("attack = 3", "attack = 4"))
	assert.Equal(t, []string{"Attack (Sword) is gone"}, changed("attack = 3", `where = "1 > 2", attack = 3`))
	assert.Equal(t, []string{"Rope: weight from 2 to 9"}, changed(`"2"`, `"9"`))
	assert.Equal(t, []string{"Speed 5 is new", "Pace is gone"},
		changed(`pace = {name = "Pace"`, `speed = {name = "Speed"`))
	assert.Equal(t, []string{"Sword damage changes from d8 to 0", "Sword is no longer in the game"},
		changed("item.sword", "item.axe"))
}

func TestAnAttackThatComesOrGoesWithItsWeaponIsToldOnce(t *testing.T) {
	before := swordsman(t, armedGame+swordAndRope)
	disarmed := before.Try(func(b *character.Build) { b.Items = b.Items[1:] })
	assert.Equal(t, []string{"Removed Sword"}, history.Differences(disarmed, before))
	assert.Equal(t, []string{"Added Sword"}, history.Differences(before, disarmed))
}

func replaced(t *testing.T, text, from, to string) string {
	assert.Contains(t, text, from)
	return strings.Replace(text, from, to, 1)
}
