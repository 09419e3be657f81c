package systems_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"traitsmith/rules"
	"traitsmith/rules/fight"
	"traitsmith/rules/generate"
	"traitsmith/rules/internal/rulestest"
)

// armedHero is a Joyous Hero with Body 4, one trait and one weapon.
func armedHero(t *testing.T, trait, detail, weapon string) *rules.Sheet {
	return rulestest.Playing(t, rulestest.Newest(t, "joyous-heroes", ""),
		rulestest.Hero+`[{"id": "`+trait+`", "detail": "`+detail+`"}], "items": [{"list": "weapons", `+weapon+`}]`)
}

func sourcesOf(s *rules.Sheet) map[string]string {
	sources := map[string]string{}
	for _, situation := range s.Situations() {
		sources[situation.Name] = situation.Sources
	}
	return sources
}

func TestAMastersDetailNamesAWeaponInTheSingularOrThePlural(t *testing.T) {
	for detail, weapon := range map[string]string{
		"Swords":            `"id": "sword"`,
		"sword":             `"id": "sword", "name": "Widowmaker"`,
		"Two handed swords": `"id": "two-handed-sword"`,
		"AXES":              `"id": "axe"`,
		"Staves":            `"id": "staff"`,
		"Knives":            `"name": "Bone knife"`,
		"Claw":              `"name": "Bronze claws"`,
	} {
		s := armedHero(t, "weapons-master", detail, weapon)
		attacks := fight.Attacks(s)
		assert.Equal(t, 6, attacks[0].Attack, detail)
		assert.Equal(t, 4, attacks[1].Attack, detail)
		assert.Equal(t, "Weapons Master, already counted in "+attacks[0].Name, sourcesOf(s)["Fighting with: "+detail])
		assert.Empty(t, s.Problems, detail)
	}
}

func TestADetailThatMatchesNoWeaponGetsANote(t *testing.T) {
	unmatched := map[string]string{"Blades": `"id": "sword"`, "Word": `"id": "sword"`, "Bow": `"id": "bow"`}
	for _, trait := range []string{"weapons-master", "elite-training"} {
		for detail, weapon := range unmatched {
			s := armedHero(t, trait, detail, weapon)
			assert.Equal(t, 4, fight.Attacks(s)[0].Attack)
			assert.Equal(t, []string{"detail-unmatched"}, rulestest.Codes(s.Problems), detail)
			assert.True(t, s.Legal())
		}
	}
	assert.Empty(t, armedHero(t, "good-reputation", "The docks", `"id": "sword"`).Problems, "a place is no weapon")
}

func TestAGeneratedMasterCarriesTheWeapon(t *testing.T) {
	masters := 0
	for _, s := range rulestest.Generate(t, rulestest.Newest(t, "joyous-heroes", ""), generate.Brief{Seed: 1}, 150) {
		for _, trait := range s.Traits {
			if trait.ID == "weapons-master" {
				masters++
				assert.Contains(t, sourcesOf(s)["Fighting with: "+trait.Detail], "already counted in")
			}
		}
	}
	assert.Positive(t, masters)
}

func TestWhatAFigureHoldsAlreadySaysSo(t *testing.T) {
	assert.Equal(t, "Elite Training: one failed die is rolled again, always with Sword",
		sourcesOf(armedHero(t, "elite-training", "Swords", `"id": "sword"`))["Fighting with: Swords"])

	archer := armedHero(t, "inaccurate", "", `"id": "bow"`)
	assert.Equal(t, 3, fight.Attacks(archer)[0].Attack)
	assert.Equal(t, "Inaccurate, already counted in Bow", sourcesOf(archer)["Shooting"])

	const keys = `"skills": [{"id": "charm", "level": 1}], "traits": [{"id": "brutal"}, {"id": "tough"},
		{"id": "combat-limitation", "level": 2}, {"id": "small-build", "level": 2}, {"id": "clumsy", "level": 2}]`
	s := rulestest.Playing(t, rulestest.Newest(t, "petal-throne", ""), keys)
	assert.Equal(t, "Brutal, already counted in Charm", sourcesOf(s)["Charming or deceiving"])
	assert.Equal(t, "Combat Limitation, already counted in Defence against missiles and Bare hands",
		sourcesOf(s)["Defending"])
	assert.Equal(t, "Tough", sourcesOf(s)["Resisting poison"])
	assert.Contains(t, printedRow(t, s, "attributes", "Small Build").Text,
		"Already counted in Defence against missiles and the attacks.")
	assert.Contains(t, printedRow(t, s, "defects", "Clumsy").Text, "Already counted in Skills.")

	first := rulestest.Character(t, "petal-throne", keys)
	assert.Equal(t, "Brutal", sourcesOf(first)["Charming or deceiving"], "edition 1 prints only a skill's level")
}
