package edition_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"traitsmith/rules"
	"traitsmith/rules/edition"
	"traitsmith/rules/history"
	"traitsmith/rules/internal/rulestest"
)

const ours = `edition = 1
# Agreed in spring.
[trait.tough]
rate = 3
[budget.knacks]
amount = 9
`

func TestTheGMChoosesWhoWinsAClash(t *testing.T) {
	for clashes, rate := range map[edition.Clashes]int{edition.KeepHouseRules: 3, edition.TakeTheEditions: 2} {
		move, err := edition.Plan(rulestest.Example(t, "barrows", ours), ours, 2, clashes)
		require.NoError(t, err)
		assert.Equal(t, []string{"Tough (rate): your house rules say 3, and the new edition says 2"}, move.Clashes)
		assert.Equal(t, rate, move.Rules.Traits.Get("tough").Rate)
		assert.Equal(t, 9, move.Rules.Budgets.Get("knacks").Amount.Number)
		assert.Equal(t, 2, rules.NamedEdition(move.Text))
		assert.Contains(t, move.Text, "# Agreed in spring.")
		assert.Contains(t, move.Changes, "Nerve adds to Vigour")
	}
}

func TestAHouseRuleThatCannotFitIsNamedAndDropped(t *testing.T) {
	const house = `trait.size = {name = 'Size', group = 'bought'}
value.bulk = {name = 'Bulk', formula = 'size'}
budget.points.amount = 12`
	move, err := edition.Plan(rulestest.Rules(t, "yags", house), house, 2, edition.KeepHouseRules)
	require.NoError(t, err)
	require.Len(t, move.Dropped, 1)
	assert.Contains(t, move.Dropped[0], `value.bulk: "size" is both`)
	assert.Equal(t, []string{"Size added", "Points: 12"}, move.Rules.HouseChanges())
}

func TestACharacterMovesWithItsChoicesAndOnlyForwards(t *testing.T) {
	const bo = `"name": "Bo", "scores": {"strength": 5}, "items": [{"list": "gear", "name": "Rope"}]`
	s := rulestest.Character(t, "yags", bo)
	moved, _, err := edition.Character(s, 2, edition.KeepHouseRules)
	require.NoError(t, err)
	want := []string{"Edition from 1 to 2", "Points left from 5 to 2", "Move 14 is new"}
	assert.Subset(t, history.Differences(moved, s), want)
	assert.Equal(t, "Rope", moved.Build.Items[0].Name)
	assert.Equal(t, []int{0, 2}, []int{s.Build.Edition, moved.Build.Edition})

	_, _, err = edition.Character(moved, 1, edition.KeepHouseRules)
	assert.ErrorContains(t, err, "not newer")
}
