package party_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"traitsmith/rules/character"
	"traitsmith/rules/internal/rulestest"
	"traitsmith/rules/party"
)

func TestAnItemThatACharactersRulesLackIsWrittenOutWithItsFigures(t *testing.T) {
	const house = "[item.whip]\nname = \"Whip\"\nlist = \"weapons\"\nfields = { damage = \"2\" }\n"
	plain := rulestest.Newest(t, "petal-throne", "").NewCharacter()
	all := []party.Member{{File: "a", Sheet: plain}, {File: "b", Sheet: plain}}
	finds := []party.Find{{Item: &character.Item{List: "weapons", ID: "whip"}}, {Money: 9}}
	step, err := party.Give(rulestest.Newest(t, "petal-throne", house), finds, all[1], all, party.Occasion{Step: "x"})
	require.NoError(t, err)
	require.Len(t, step.Parts, 2)

	given, err := step.Parts[1].Do(plain)
	require.NoError(t, err)
	whip := character.Item{List: "gear", From: "weapons", Name: "Whip", Fields: map[string]string{"damage": "2"}}
	assert.Equal(t, []character.Item{whip}, given.Build.Items)
	assert.Equal(t, 4, given.Build.Money)

	back, err := step.Parts[1].Undo(given)
	require.NoError(t, err)
	assert.Empty(t, back.Build.Items)
	assert.Zero(t, back.Build.Money)
}
