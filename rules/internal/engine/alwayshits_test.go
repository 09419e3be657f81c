package engine_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"traitsmith/rules"
	"traitsmith/rules/fight"
	"traitsmith/rules/internal/rulestest"
)

const sureBlows = `
value.grit = { name = "Grit", formula = "3", track = true }
list.weapons = { name = "Weapons" }
attack.blow = { list = "weapons", always-hits = true, damage = "d6 + 2" }
fight.brawl = { initiative = "d6", harm.grit = "line.damage", out = "lost.grit >= grit" }
`

const withAClub = `"name": "Bo", "items": [{"list": "weapons", "name": "Club"}]`

func printedAttacks(t *testing.T, s *rules.Sheet) rules.Block {
	for _, block := range s.Rules.Engine.Blocks(s) {
		if block.ID == "attacks" {
			return block
		}
	}
	require.Fail(t, "the sheet has no attacks")
	return rules.Block{}
}

func TestAnAttackThatAlwaysHitsShowsNoAttackFigure(t *testing.T) {
	rs := rulestest.Game(t, sureBlows)
	s := rulestest.Under(t, rs, withAClub)
	assert.Equal(t, []string{"d6+2"}, printedAttacks(t, s).Rows[0].Cells)
	assert.Equal(t, []string{"Damage"}, printedAttacks(t, rs.NewCharacter()).Columns)
	assert.Equal(t, []string{"", "", "d6+2"}, fight.Table(s).Rows[0].Cells)
	move := fight.AtRest(s).Moves()[0]
	assert.Equal(t, "Damage d6+2.", move.About)
	assert.Empty(t, move.Modifier)
	assert.False(t, fight.AtRest(s).FightsFromAfar(), "it is no missile for want of a defence")
}

func TestItHitsEvenWhereTheRuleLetsNoOtherAttackHit(t *testing.T) {
	rs, err := rulestest.Game(t, sureBlows).With(`
list.bows.name = "Bows"
attack.shot = { list = "bows", attack = "5", damage = "100" }
fight.brawl.hits = "false"`)
	require.NoError(t, err)
	clubber := rulestest.Under(t, rs, withAClub)
	archer := rulestest.Under(t, rs, `"name": "Al", "items": [{"list": "bows", "name": "Bow"}]`)
	result := rulestest.Fight(t, 50, []*rules.Sheet{clubber}, []*rules.Sheet{archer})
	assert.InDelta(t, 1, result.Wins[0], 1e-12)
	assert.Equal(t, []string{"5", "", "100"}, printedAttacks(t, archer).Rows[0].Cells)
}

func TestARuleNeedsHitsWhileAnyAttackRollsToHit(t *testing.T) {
	_, err := rulestest.Game(t, sureBlows).With(`attack.kick = { attack = "1", damage = "1" }`)
	assert.ErrorContains(t, err, "this must be filled in")
}
