package rules_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"traitsmith/rules"
	"traitsmith/rules/internal/rulestest"
)

func TestOnlyACharactersOwnEditionCounts(t *testing.T) {
	const strong = `"scores": {"strength": 5}`
	first := rulestest.Rules(t, "yags", "budget.points.amount = 20")
	second, err := first.InEdition(2)
	require.NoError(t, err)
	old := rulestest.Under(t, first, strong)
	fresh := rulestest.Under(t, second, strong)
	assert.Equal(t, []int{15, 2}, []int{old.Value("points-left").Number, fresh.Value("points-left").Number})

	assert.Equal(t, 5, second.Evaluate(old.Build).Value("points-left").Number)
	assert.Equal(t, 12, first.Evaluate(fresh.Build).Value("points-left").Number,
		"house rules without an edition lie over any")
	_, err = first.InEdition(9)
	assert.ErrorContains(t, err, "YAGS has no edition 9")
}

func TestHouseRulesThatNameAnEditionLieOverNoOther(t *testing.T) {
	first := rulestest.Rules(t, "yags", "")
	_, err := first.With("edition = 2")
	assert.Equal(t, &rules.EditionError{Named: 2, Wanted: 1}, err)
	_, err = first.With("\nedition = 7")
	assert.ErrorContains(t, err, "line 2: YAGS has no edition 7")
}

func TestACharacterCarriesItsGameAndEdition(t *testing.T) {
	second, err := rulestest.Example(t, "barrows", "").InEdition(2)
	require.NoError(t, err)
	s := rulestest.Under(t, second, `"scores": {"nerve": 18}`)
	again := rulestest.Parse(t, []byte(rulestest.Encode(t, s)))
	assert.Equal(t, 4, again.Value("vigour").Number)
	assert.Equal(t, s.Build.Game, again.Build.Game)
}

func TestAGameIsRefusedForItsIDOrForAMistakeInAnyEdition(t *testing.T) {
	for _, c := range [][3]string{
		{" YAGS", "name = 'Mine'", "the id of a built-in game"}, {"own", "# nothing", "the game is empty"},
		{"own", "name = 'Own'\nedition.2.value.a = {name = 'A', formula = 'b'}",
			`line 2: value.a.formula: nothing is called "b"`},
		{"own", "score.might.name = 'Might'", `must belong to a group of scores`},
	} {
		_, err := rulestest.Registry.ReadGame(c[0], c[1])
		assert.ErrorContains(t, err, c[2])
	}
}
