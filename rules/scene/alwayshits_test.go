package scene_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"traitsmith/rules/internal/rulestest"
)

func TestAnAttackThatAlwaysHitsRollsOnlyDamageAndTheGMCanStillRuleAMiss(t *testing.T) {
	s := staged(t, rulestest.Game(t, `
value.grit = { name = "Grit", formula = "9", track = true }
attack.club = { name = "Club", always-hits = true, damage = "d6" }
fight.brawl = { initiative = "d6", hits = "d20 > 20", harm.grit = "line.damage", out = "lost.grit >= grit" }
archetype.thug = { name = "Thug", stat-block = true }`), "thug", "thug")
	blow := using(t, s, 1, "Club", 2)
	outcome := resolved(t, s, blow, 4)
	assert.Len(t, outcome.Dice, 1)
	assert.Equal(t, 4, outcome.Lost(2)["grit"])

	blow.Ruling.Succeeds = new(false)
	assert.Empty(t, resolved(t, s, blow).Lost(2))
}
