package model

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"traitsmith/rules/character"
)

const debtor = `{"format": 3, "system": "yags", "name": "Bo", "factions": ["The Ferrymen"],
	"ties": [{"kind": "owes", "to": "Aríya", "remark": "for [[Aríya]]’s boat", "secret": true, "since": 3}]}`

func TestFactionsAndTiesAreStoredWithTheirUnknownKeys(t *testing.T) {
	b, err := Decode([]byte(debtor))
	require.NoError(t, err)
	assert.Empty(t, b.Extra)
	saved, err := Encode(b)
	require.NoError(t, err)
	assert.JSONEq(t, debtor, string(saved))
}

func TestInOlderFormatsFactionsAndTiesAreTheUsersOwnKeys(t *testing.T) {
	for _, format := range []string{"1", "2"} {
		b, err := Decode([]byte(`{"format": ` + format + `, "system": "yags", "Ties": 3, "factions": {"a": 1}}`))
		require.NoError(t, err)
		saved, err := Encode(b)
		require.NoError(t, err)
		assert.JSONEq(t, `{"format": 3, "system": "yags", "name": "", "own-Ties": 3, "own-factions": {"a": 1}}`,
			string(saved))
	}
}

func TestTooManyTiesAreRefused(t *testing.T) {
	_, err := Decode([]byte(`{"format": 3, "system": "yags", "ties": [` + strings.Repeat("{},", 1000) + `{}]}`))
	assert.ErrorContains(t, err, `"ties" has 1001 entries`)
}

func TestATieIsFoundAndMendedAsALinkIs(t *testing.T) {
	f, at := campaignOfNotes(t, map[string]string{"Town/Bo.tsmith": debtor, "Aríya.tsmith": personCalled("Aríya", "")})
	assert.Len(t, f.Library().Search(Query{Text: "ferrymen"}), 1)
	assert.Len(t, f.Library().Search(Query{Text: "owes ariya"}), 1)
	mentions := f.Library().Index().Mentions(at("Aríya.tsmith"), 0)
	require.Len(t, mentions, 1)
	assert.Equal(t, []string{"Owes Aríya (for Aríya’s boat)"}, mentions[0].Lines)

	_, err := f.Rename(at("Aríya.tsmith"), "Lady Aríya")
	require.NoError(t, err)
	bo, err := f.Newest(at("Town/Bo.tsmith"))
	require.NoError(t, err)
	assert.True(t, bo.Build.Ties[0].Same(character.Tie{Kind: "owes", To: "Lady Aríya"}))
	assert.Equal(t, "for [[Lady Aríya]]’s boat", bo.Build.Ties[0].Remark)
}
