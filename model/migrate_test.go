package model_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"traitsmith/model"
	"traitsmith/rules"
	"traitsmith/rules/character"
	"traitsmith/rules/history"
	"traitsmith/rules/systems"
)

const newKeys = `"stat-block": true, "money": 12, "set": {"Soak": 14}, "growth-log": [{"step": "age", "dice": [3]}],
	"skills": [{"id": "brawl", "level": 3, "attack": 2}],
	"items": [{"list": "gear", "from": "Weapons", "id": " Dagger", "quantity": 0}, {"list": "gear", "name": ""}]}`

func roundTrip(t *testing.T, b *character.Build) (*character.Build, string) {
	text, err := model.Encode(b)
	require.NoError(t, err)
	again, err := model.Decode(text)
	require.NoError(t, err)
	return again, string(text)
}

func TestTheKeysOfFormat2AreStored(t *testing.T) {
	b, err := model.Decode([]byte(`{"format": 2, "system": "yags", "edition": 2, ` + newKeys))
	require.NoError(t, err)
	assert.Equal(t, character.Item{List: "gear", From: "weapons", ID: "dagger", Quantity: new(0)}, b.Items[0])
	assert.Equal(t, character.Skill{ID: "brawl", Level: 3, Attack: new(2)}, b.Skills[0])
	assert.Equal(t, map[string]int{"soak": 14}, b.Set)
	assert.True(t, b.StatBlock)
	assert.Equal(t, 12, b.Money)
	assert.Len(t, b.Growth, 1)
	assert.Empty(t, b.Extra)
	again, _ := roundTrip(t, b)
	assert.Equal(t, b, again)
}

func TestInFormat1TheyAreTheUsersOwnAndAreKeptUnderOtherNames(t *testing.T) {
	const own = `"Edition": 2, "own-money": "a purse", "details": {"money": "none"}, "traits": [{"id": "ego"}], `
	b, err := model.Decode([]byte(`{"format": 1, "system": "yags", ` + own + newKeys))
	require.NoError(t, err)
	assert.Zero(t, b.Edition)
	assert.Zero(t, b.Money)
	assert.False(t, b.StatBlock)
	assert.Empty(t, b.Items[0].ID)
	assert.Equal(t, "ego", b.Traits[0].ID)
	assert.Equal(t, "none", b.Details["money"])

	again, text := roundTrip(t, b)
	_, textAgain := roundTrip(t, again)
	assert.Equal(t, text, textAgain, "a file is migrated once")
	for _, kept := range []string{
		`"format": 3`, `"own-Edition": 2`, `"own-money": 12`, `"own-own-money": "a purse"`,
		`"own-id": " Dagger"`, `"own-attack": 2`, `"own-stat-block": true`,
	} {
		assert.Contains(t, text, kept)
	}
}

func TestAKeyThatFormat1DoesNotHaveSaysHowToMakeItCount(t *testing.T) {
	s, err := model.Parse(systems.All(), []byte(`{"format": 1, "system": "yags", "money": 3}`))
	require.NoError(t, err)
	at := slices.IndexFunc(s.Problems, func(p rules.Problem) bool { return p.Code == "unknown-key" })
	require.GreaterOrEqual(t, at, 0)
	assert.Equal(t, []string{"money"}, s.Problems[at].About)
	assert.Contains(t, s.Problems[at].Message, `write it as "money" in a file that says "format": 3`)
}

func TestAMistakeInThemIsNamed(t *testing.T) {
	for keys, cause := range map[string]string{
		`"edition": 0`:    "must be 1 or more",
		`"money": "lots"`: `"money" must be a whole number`,
		`"items": [{"list": "gear", "quantity": -1}]`: "must be 0 or more",
	} {
		_, err := model.Decode([]byte(`{"format": 2, "system": "yags", ` + keys + "}"))
		assert.ErrorContains(t, err, cause)
	}
}

func TestWoundsLeaveTheUsersOwnKeyAlone(t *testing.T) {
	old, err := model.Parse(systems.All(), []byte(`{"format": 1, "system": "petal-throne", "lost": "a ring"}`))
	require.NoError(t, err)
	data, err := model.Encode(old.Try(func(b *character.Build) { b.SetLost("health", 12) }).Build)
	require.NoError(t, err)
	const want = `{"format": 3, "system": "petal-throne", "name": "", "own-lost": "a ring", "lost": {"health": 12}}`
	assert.JSONEq(t, want, string(data))
	hurt, err := model.Parse(systems.All(), data)
	require.NoError(t, err)
	assert.Equal(t, 1, hurt.Rules.Edition)
	assert.Contains(t, history.Differences(hurt, old), "Missing Health from 0 to 12")
}
