package generate_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"traitsmith/rules/generate"
	"traitsmith/rules/internal/rulestest"
)

func TestATraitForStatBlocksGoesToNobodyElse(t *testing.T) {
	rs := rulestest.Game(t, `
group.feature = { name = "Feature", of = "trait" }
group.people = { name = "People", of = "role", fixed = true }
trait.claws = { name = "Claws", group = "feature", natural = true }
trait.lucky = { name = "Lucky", group = "feature" }
role.cat = { name = "Cat", group = "people", grants = [{ gives = ["claws"] }] }
archetype.wizard.name = "Wizard"
archetype.ghoul = { name = "Ghoul", stat-block = true, set.claws = 1 }`)
	for _, wizard := range rulestest.Generate(t, rs, generate.Brief{Archetype: "wizard"}, 20) {
		for _, trait := range wizard.Traits {
			assert.Equal(t, "lucky", trait.ID)
		}
	}
	ghoul := rulestest.Generate(t, rs, generate.Brief{Archetype: "ghoul"}, 1)[0]
	require.Len(t, ghoul.Traits, 1)
	assert.Equal(t, "claws", ghoul.Traits[0].ID)
	assert.Empty(t, ghoul.Problems)

	byHand := rulestest.Under(t, rs, `"traits": [{"id": "claws"}]`)
	assert.Equal(t, []string{"stat-block-only"}, rulestest.Codes(byHand.Errors()))
	assert.Empty(t, rulestest.Under(t, rs, `"roles": ["cat"]`).Problems)
}
