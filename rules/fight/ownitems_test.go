package fight_test

import (
	"context"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"traitsmith/rules"
	"traitsmith/rules/fight"
	"traitsmith/rules/generate"
	"traitsmith/rules/systems"
)

// In this game every blow hits, and the first side acts first, so a fight has only one result.
const pit = `
name = "Pit"
value.life = { name = "Life", formula = 10, track = true }
value.speed = { name = "Speed", formula = 0 }
column = { damage.kind = "dice", save.kind = "number", state.kind = "condition", parts = { name = "Parts" } }
column.sort.name = "Sort"
column.pool.name = "Pool"
list.weapons = { name = "Weapons", columns = ["damage", "state", "save"] }
list.powers = { name = "Powers", columns = ["damage", "parts", "sort", "pool"] }
detail.hide.name = "Hide"
attack.blow = { list = "weapons", attack = 1, defence = 2, damage = "this.damage + 100" }
condition.frozen.leaves = "helpless"
harm.fire.immune = "detail.hide.fireproof"
action.flurry = { for = "powers", where = "this.has.parts", attacks-from = "parts", priority = 1 }

[action.breath]
for = "powers"
where = "this.has.damage"
harm.life = "this.damage"
kind-from = "sort"
uses = 1
shares-uses-by = "pool"
priority = 2

[fight.pit]
initiative = "speed"
hits = true
harm.life = "line.damage"
gives-from = "state"
gives-if = "this.save > 5"
out = "lost.life >= life"

[archetype.victim]
name = "Victim"
stat-block = true
details.hide = "Fireproof"
items = [{ list = "weapons", name = "Fist", damage = 5 }]

[archetype.beast]
name = "Beast"
about = "It lurks."
notes = ["It hates bells."]
stat-block = true
set.speed = 1
`

func creatureOfPit(t *testing.T, id, items string) *rules.Sheet {
	rs, err := systems.All().ReadGame("pit", pit+"items = ["+items+"]")
	require.NoError(t, err)
	sheet, err := generate.Seeded(rs, 1).Make(id, "")
	require.NoError(t, err)
	return sheet
}

func TestACreaturesOwnAttackHasTheFiguresThatWereWritten(t *testing.T) {
	beast := creatureOfPit(t, "beast", `{ list = "weapons", name = "Bite", attack = "+7", damage = "2d6 + 1" },
		{ list = "gear", name = "Tail", damage = 3 }`)
	rows := fight.Table(beast).Rows
	require.Len(t, rows, 2)
	assert.Equal(t, []string{"7", "2", "2d6+1"}, rows[0].Cells)
	assert.Equal(t, []string{"1", "2", "3"}, rows[1].Cells, "the rules give what was not written")
	assert.Equal(t, "It lurks.\n\nIt hates bells.", beast.Build.GMNotes)
}

func TestActionsTakeTheirPartsFromAnItemsColumns(t *testing.T) {
	// The victim wins in its second turn, so the beast must do 10 in two turns.
	const claw = `{ list = "weapons", name = "Claw", damage = 3 },`
	breath := func(name, fields string) string {
		return `{ list = "powers", name = "` + name + `", fields = { damage = "6", ` + fields + ` } },`
	}
	venom := func(save string) string {
		return `{ list = "weapons", name = "Sting", damage = 1, fields = { state = "Frozen", save = "` + save + `" } }`
	}
	for about, c := range map[string]struct {
		items string
		wins  float64
	}{
		"one claw":         {claw, 0},
		"two claws":        {claw + `{ list = "powers", name = "Flurry", fields = { parts = "Claw, claw" } }`, 1},
		"two breaths":      {claw + breath("Frost", `pool = "a"`) + breath("Acid", `pool = "b"`), 1},
		"one of two":       {claw + breath("Frost", `pool = "a"`) + breath("Acid", `pool = "a"`), 0},
		"it is fireproof":  {claw + breath("Frost", `pool = "a"`) + breath("Flame", `sort = "Fire"`), 0},
		"the save fails":   {venom("6"), 1},
		"the save is made": {venom("5"), 0},
	} {
		beast := creatureOfPit(t, "beast", c.items)
		field, err := fight.FaceToFace([]*rules.Sheet{beast}, []*rules.Sheet{creatureOfPit(t, "victim", c.items)})
		require.NoError(t, err)
		result, err := fight.Simulate(context.Background(), field, 20, 1)
		require.NoError(t, err, about)
		assert.Equal(t, c.wins, result.Wins[0], about)
	}
}
