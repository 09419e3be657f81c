package engine_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"traitsmith/rules"
	"traitsmith/rules/fight"
	"traitsmith/rules/internal/rulestest"
)

// elves is a game in which a role and traits add to a score, through the value with its id.
const elves = `
group.ability = { name = "Ability", of = "score", min = 3, max = 18, default = 10 }
group.people = { name = "People", of = "role" }
group.knack = { name = "Knack", of = "trait" }
group.craft = { name = "Craft", of = "skill", max = 2 }
score.dex = { name = "Dexterity", group = "ability" }
value.dex = { name = "DEX", formula = "score.dex" }
value.training = { name = "Training", formula = "sum(craft, each.score)" }
role.elf = { name = "Elf", group = "people", figures = { dex = 2 } }
trait.deft = { name = "Deft", group = "knack", effects = [{ on = ["dex"], by = [1] }] }
trait.owl = { name = "Owl", group = "knack", effects = [{ on = ["dex"], by = [3], when = "At night" }] }
skill.stealth = { name = "Stealth", group = "craft", uses = ["dex"] }
check.save = { scores = ["ability"], roll = "d20", succeeds = "roll <= this.score + modifier" }
check.use = { for = ["craft"], roll = "d20", succeeds = "roll <= this.score + modifier" }
column.skill.kind = "skill"
list.weapons = { name = "Weapons", columns = ["skill"] }
attack.stab = { list = "weapons", attack = "this.skill.score", damage = "1" }
block.crafts = { style = "table", show = ["craft"], cells = [{ name = "d20", says = "{this.score + effects}" }] }
`

func TestASkillIsRolledOnItsScoreWithEachBonusOnce(t *testing.T) {
	s := rulestest.Under(t, rulestest.Game(t, elves), `"roles": ["elf"], "traits": [{"id": "deft"}, {"id": "owl"}],
		"skills": [{"id": "stealth", "level": 1}],
		"items": [{"list": "weapons", "name": "Knife", "fields": {"skill": "stealth"}}]`)
	for _, check := range []string{"dex-save", "use-stealth"} {
		trial := rulestest.Prepare(t, s, rules.Attempt{Check: check})
		assert.InDelta(t, 0.65, trial.Chance, 1e-12, check)
		assert.Len(t, trial.Situations, 1, check)
		atNight := rulestest.Prepare(t, s, rules.Attempt{Check: check, Ticked: []string{"At night"}})
		assert.InDelta(t, 0.8, atNight.Chance, 1e-12, check)
	}
	assert.Equal(t, 13, fight.Attacks(s)[0].Attack)
	var printed []string
	for _, block := range s.Rules.Engine.Blocks(s) {
		if block.ID == "crafts" {
			require.Len(t, block.Rows, 1)
			printed = block.Rows[0].Cells
		}
	}
	assert.Equal(t, []string{"13"}, printed)
	assert.Equal(t, 10, s.Value("training").Number, "a stored character keeps its values")
}
