package engine_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"traitsmith/rules/internal/rulestest"
)

func TestAColumnThatOneListLacksNamesThatList(t *testing.T) {
	rs := rulestest.Game(t, `
column.size.kind = "number"
list.weapons = { name = "Weapons", columns = ["size"] }
list.armour = { name = "Armour", columns = ["protection"] }
list.cargo = { name = "Cargo", columns = ["size"] }
value.load = { name = "Load", formula = "0" }
part.worn.formula = "sum(armour, each.size)"`)
	const lacksSize = `the list Armour has no column "size"`
	for formula, want := range map[string]string{
		"sum(weapons, each.size) + sum(armour, each.size) + sum(cargo, each.size)": lacksSize,
		"sum(armour, each.total.size-1)":                                           lacksSize,
		"worn":                                                                     lacksSize,
		"sum(cargo, each.sise)":                                                    `Did you mean "size"?`,
		"sum(cargo, each.size-1) + mihgt":                                          `nothing is called "mihgt"`,
	} {
		_, err := rs.With(`value.load.formula = "` + formula + `"`)
		assert.ErrorContains(t, err, want, formula)
	}
}
