package systems_test

import (
	"fmt"
	"slices"
	"testing"

	"traitsmith/rules/internal/rulestest"

	"github.com/stretchr/testify/assert"

	"traitsmith/rules"
	"traitsmith/rules/character"
)

func TestAModifierToASkillCountsInEveryCheckWithItAndOnlyOnce(t *testing.T) {
	for _, c := range []struct {
		trait  string
		level  int
		skills []string
		by     int
	}{
		{"emotional-control", 1, []string{"charm", "etiquette", "clanless-etiquette", "negotiation"}, +1},
		{"large-build", 1, []string{"intimidation"}, +1},
		{"large-build", 2, []string{"intimidation", "wrestling"}, +1},
		{"resolute", 1, []string{"wilderness-survival"}, +1},
		{"small-build", 1, []string{"climbing", "acrobatics"}, +1},
		{"small-build", 2, []string{"acrobatics"}, +2},
		{"brutal", 1, []string{"charm", "deception"}, -1},
		{"combat-limitation", 2, []string{"sword", "shield", "bow", "wrestling"}, -2},
		{"combat-limitation", 2, []string{"charm"}, 0},
		{"combat-limitation", 1, []string{"sword"}, 0},
	} {
		plain := rulestest.Character(t, "petal-throne", rulestest.Average)
		s := plain.Try(func(b *character.Build) { b.SetTrait(c.trait, c.level) })
		for _, skill := range c.skills {
			attempt := rules.Attempt{Check: "charisma", With: skill}
			about := fmt.Sprint(c.trait, c.level, " on ", skill)
			trial := rulestest.Prepare(t, s, attempt)
			assert.InDelta(t, float64(c.by)/10, trial.Chance-rulestest.Prepare(t, plain, attempt).Chance, 1e-12, about)
			for _, situation := range s.Situations() {
				attempt.Ticked = []string{situation.Name}
				counts := rulestest.Prepare(t, s, attempt).Chance != trial.Chance
				assert.Equal(t, counts, slices.Contains(trial.Situations, situation),
					"%s: only what is offered can be ticked, not %s", about, situation.Name)
			}
		}
	}
}

func TestCombatLimitationAsksForADetailOnlyAtLevelOne(t *testing.T) {
	assert.Contains(t, rulestest.Codes(rulestest.Character(t, "petal-throne",
		`"traits": [{"id": "combat-limitation"}]`).Problems), "detail-missing")
	assert.NotContains(t, rulestest.Codes(rulestest.Character(t, "petal-throne",
		`"traits": [{"id": "combat-limitation", "level": 2}]`).Problems), "detail-missing")
}

func TestAnEffectOnAValueCountsOnceInTheCheckOfTheSameID(t *testing.T) {
	chance := func(s *rules.Sheet, attempt rules.Attempt) float64 { return rulestest.Prepare(t, s, attempt).Chance }

	decisive := rulestest.Playing(t, rulestest.Newest(t, "petal-throne", ""), `"traits": [{"id": "decisive"}]`)
	assert.Equal(t, 5, decisive.Value("initiative").Number)
	assert.InDelta(t, 0.5, chance(decisive, rules.Attempt{Check: "initiative", Target: new(10)}), 1e-12)

	rs := rulestest.Newest(t, "dark-eye", `group.gift = { name = "Gift", of = "trait" }
		trait.fierce = { name = "Fierce", group = "gift", effects = [{ on = ["attack"], by = [2] }] }`)
	plain := rulestest.Playing(t, rs, rulestest.Warrior+`, "items": [{"list": "weapons", "id": "sword"}]`)
	fierce := plain.Try(func(b *character.Build) { b.SetTrait("fierce", 1) })
	attack := rules.Attempt{Check: "attack-sword"}
	assert.InDelta(t, 0.1, chance(fierce, attack)-chance(plain, attack), 1e-12)
}
