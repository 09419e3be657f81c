package generate_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"traitsmith/rules/generate"
	"traitsmith/rules/internal/rulestest"
)

const pedlars = `
list.packs = { name = "Packs" }
item.anvil = { name = "Anvil", list = "packs" }
rule.light = { for = ["packs"], holds = "not this.is.anvil", says = "Too heavy." }
archetype.pedlar.name = "Pedlar"
`

func TestAKitPicksByItsWeightsAndMayGiveNothing(t *testing.T) {
	for keys, want := range map[string]map[string]float64{
		`names = ["Rope", "Lamp"], nothing = 2`:                     {"Rope": 0.25, "Lamp": 0.25, "": 0.5},
		`names = ["Rope", "Lamp", "Tent"], weights = [3, 0]`:        {"Rope": 0.75, "Tent": 0.25},
		`names = ["Anvil", "Rope"], weights = [50, 1], nothing = 1`: {"Rope": 0.5, "": 0.5},
	} {
		const count = 600
		rs := rulestest.Game(t, pedlars+`archetype.pedlar.kit = [{ list = "packs", `+keys+` }]`)
		shares := map[string]float64{}
		for _, s := range rulestest.Generate(t, rs, generate.Brief{}, count) {
			name := ""
			for i := range s.Build.Items {
				name += rs.ItemName(&s.Build.Items[i])
			}
			shares[name] += 1.0 / count
		}
		assert.InDeltaMapValues(t, want, shares, 0.06, keys)
	}
}

func TestAKitWithMoreWeightsThanNamesIsAMistake(t *testing.T) {
	_, err := rulestest.Game(t, pedlars).With(
		`archetype.pedlar.kit = [{ list = "packs", names = ["Rope"], weights = [1, 2] }]`)
	assert.ErrorContains(t, err, "more weights than items")
}
