package scene_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"traitsmith/rules/character"
	"traitsmith/rules/internal/rulestest"
	"traitsmith/rules/scene"
)

// sorcerer has one spell, given by the keys of its item, and stands against a guard.
func sorcerer(t *testing.T, spell string) *scene.Scene {
	caster := rulestest.Playing(t, rulestest.Newest(t, "petal-throne", ""), `"name": "Ann", "stat-block": true,
		"scores": {"dexterity": 8, "psyche": 8}, "skills": [{"id": "ritual-magic", "level": 3}],
		"items": [{"list": "spells", `+spell+`}]`)
	return facing(t, caster, plainGuard(t).Try(func(b *character.Build) { b.Name = "Bo" }))
}

func TestASpellDoesWhatItsTextSays(t *testing.T) {
	s := sorcerer(t, `"id": "fire-bolt"`)
	s = acted(t, s, using(t, s, 1, "Cast Fire Bolt", 2), 1)
	assert.Equal(t, "Ann casts Fire Bolt on Bo, who loses 17 Health (33 left).", lastSays(s))
	assert.Contains(t, s.Log[0].Working, "Cost: 7 Energy Pool (17 left).")

	s = typed(t, sorcerer(t, `"id": "mend-flesh"`), "-4", 1)
	assert.Zero(t, acted(t, s, using(t, s, 1, "Cast Mend Flesh", 1), 1).Fighter(1).Lost["health"])

	s = sorcerer(t, `"id": "bind"`)
	bind := using(t, s, 1, "Cast Bind", 2)
	assert.Empty(t, acted(t, s, bind, 1, 1).Fighter(2).Conditions, "it is resisted")
	bound := acted(t, s, bind, 1, 10)
	assert.Equal(t, "Bound (3 rounds)", bound.Fighter(2).ConditionsText())
	assert.Equal(t, "Bo cannot act: Bound.", bound.Obstacle(using(t, bound, 2, "Attack", 1)))
}

func TestATypedSpellTakesItsEffectFromItsForm(t *testing.T) {
	s := sorcerer(t, `"name": "Frost", "fields": {"level": "2", "spell-harm": "2d6", "spell-targets": "3",
		"spell-condition": "dazed", "spell-resistance": "Magic resistance halves it"}`)
	frost := using(t, s, 1, "Cast Frost", 2)
	assert.Equal(t, 3, frost.Move.Targets)
	s = acted(t, s, frost, 1, 1, 5, 6)
	assert.Equal(t, 5, s.Fighter(2).Lost["health"])
	assert.Equal(t, "Dazed (3 rounds)", s.Fighter(2).ConditionsText())
}

func TestASpellWithoutAnEffectIsLeftOutByName(t *testing.T) {
	for spell, leftOut := range map[string][]string{`"name": "Frost"`: {"Frost"}, `"id": "bind"`: {}} {
		result, err := sorcerer(t, spell).Weigh(t.Context(), 10, 1)
		assert.NoError(t, err)
		assert.Equal(t, leftOut, result.LeftOut)
	}
}

func TestACrossbowShootsEverySecondRound(t *testing.T) {
	rs := rulestest.Newest(t, "petal-throne", "")
	archer := rulestest.Playing(t, rs, `"items": [{"list": "weapons", "id": "crossbow"}]`)
	s := facing(t, archer, plainGuard(t))
	s = s.Reorder(s.Order(), dice())
	s, _ = turns(acted(t, s, attack(s), 10, 1), 2)
	assert.Contains(t, s.Obstacle(attack(s)), "Reloading")
	s, _ = turns(s, 2)
	assert.Empty(t, s.Obstacle(attack(s)))
}
