package model_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"traitsmith/model"
	"traitsmith/rules/character"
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

func TestInFormat1TheyAreTheUsersOwnAndSurviveAMove(t *testing.T) {
	b, err := model.Decode([]byte(`{"format": 1, "system": "yags", ` + newKeys))
	require.NoError(t, err)
	assert.False(t, b.StatBlock)
	assert.Empty(t, b.Items[0].ID)
	_, text := roundTrip(t, b)
	assert.Contains(t, text, `"id": " Dagger"`)

	b.Edition = 2
	moved, err := systems.All().Evaluate(b)
	require.NoError(t, err)
	again, text := roundTrip(t, moved.Build)
	assert.Zero(t, again.Money)
	for _, kept := range []string{`"own-money": 12`, `"own-id": " Dagger"`, `"own-attack": 2`, `"own-stat-block": true`} {
		assert.Contains(t, text, kept)
	}
}

func TestAMistakeInThemIsNamed(t *testing.T) {
	for keys, cause := range map[string]string{
		`"money": "lots"`: `"money" must be a whole number`,
		`"items": [{"list": "gear", "quantity": -1}]`: "must be 0 or more",
	} {
		_, err := model.Decode([]byte(`{"format": 2, "system": "yags", ` + keys + "}"))
		assert.ErrorContains(t, err, cause)
	}
}

func TestWoundsRaiseTheFormatAndLeaveTheUsersOwnKeyAlone(t *testing.T) {
	old, err := model.Parse(systems.All(), []byte(`{"format": 1, "system": "petal-throne", "lost": "a ring"}`))
	require.NoError(t, err)
	data, err := model.Encode(old.Try(func(b *character.Build) { b.SetLost("health", 12) }).Build)
	require.NoError(t, err)
	assert.JSONEq(t, `{"format": 2, "system": "petal-throne", "name": "", "own-lost": "a ring", "lost": {"health": 12}}`, string(data))
	hurt, err := model.Parse(systems.All(), data)
	require.NoError(t, err)
	assert.Equal(t, 1, hurt.Rules.Edition)
	assert.Contains(t, hurt.Differences(old), "Health lost from 0 to 12")
}
