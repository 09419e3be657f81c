package engine_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"traitsmith/export"
	"traitsmith/rules/display"
	"traitsmith/rules/fight"
	"traitsmith/rules/internal/rulestest"
)

const mages = `
group.class = { name = "Class", of = "role" }
role.mage = { name = "Mage", group = "class" }
value.grit = { name = "Grit", formula = "mana[spare] + 1", main = true }
value.mana = { name = "Mana", formula = "4", main = true, track = true, when = "mage" }
`

func TestAValueIsShownOnlyWhereItApplies(t *testing.T) {
	rs := rulestest.Game(t, mages)
	for keys, applies := range map[string]bool{
		`"name": "Bo"`:                     false,
		`"name": "Bo", "roles": ["mage"]`:  true,
		`"name": "Bo", "set": {"mana": 4}`: true,
	} {
		s := rulestest.Playing(t, rs, keys)
		shown := assert.NotContains
		if applies {
			shown = assert.Contains
		}
		shown(t, export.Text(s, export.Options{}), "Mana", keys)
		shown(t, display.Headline(s), "Mana", keys)
		shown(t, display.Values(s), s.Value("mana"), keys)
		assert.Equal(t, applies, len(fight.AtRest(s).Tracks()) == 1, keys)
		assert.Equal(t, 5, s.Value("grit").Number, keys)
	}
	assert.Len(t, rs.Engine.Blocks(rs.NewCharacter())[0].Rows, 2, "a blank sheet has room for it")
}
