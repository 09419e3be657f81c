package model_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"traitsmith/model"
	"traitsmith/rules/character"
	"traitsmith/rules/party"
	"traitsmith/rules/scene"
)

func TestLootIsPartOfTheEndingAndIsNeverPaidTwice(t *testing.T) {
	c := stage(t)
	hero := func() *character.Build {
		sheet, err := model.Load(registry, c.path("hero.tsmith"))
		require.NoError(t, err)
		return sheet.Build
	}
	before := hero()
	c.document.Replace(c.document.Scene().Try(func(s *scene.Scene) { s.Treasure = "A flail, a ruby and 30 coins" }))
	open := c.document.Scene()
	loot := open.Divide([]scene.Choice{
		{Spoil: scene.Spoil{Find: party.Find{Item: &character.Item{List: "weapons", ID: "flail"}}}, By: 1},
		{Spoil: scene.Spoil{Find: party.Find{Item: &character.Item{Name: "Ruby"}}}, By: 1},
		{Spoil: scene.Spoil{Find: party.Find{Money: 30}}},
	})
	c.settle(open.End(scene.Ending{Loot: loot}, nil))
	rich := hero()
	assert.Equal(t, before.Money+30, rich.Money)
	assert.Equal(t, []character.Item{{List: "gear", From: "weapons", ID: "flail"}, {List: "gear", Name: "Ruby"}},
		rich.Items[len(before.Items):])

	stored, err := loadScene(registry, c.document.Path())
	require.NoError(t, err)
	assert.Equal(t, open.Treasure, stored.Treasure)
	assert.Equal(t, []string{before.Title() + " takes Flail, Ruby and 30 Káitars."}, stored.LootTaken())

	again, err := party.Member{}.AfterFight(stored.Aftermath(stored.Members[0]), stored.Occasion()).
		Do(stored.Rules.Evaluate(rich))
	require.NoError(t, err)
	assert.Equal(t, rich.Money, again.Build.Money)
	assert.Len(t, again.Build.Items, len(rich.Items))

	rich.Money += 5 // so that the old state cannot simply be put back
	require.NoError(t, model.Save(c.path("hero.tsmith"), rich))
	c.settle(c.document.Scene().Try(func(s *scene.Scene) { s.Log = nil }))
	assert.Equal(t, before.Money+5, hero().Money)
	assert.Equal(t, before.Items, hero().Items)
	assert.Equal(t, before.History, hero().History)
}

func TestAFirstFormatScenesOwnTreasureIsKept(t *testing.T) {
	text := `{"scene-format": 1, "system": "yags", "sides": ["A"], "treasure": {"gold": 3}}`
	s, err := loadScene(registry, write(t, t.TempDir(), "old.tscene", text))
	require.NoError(t, err)
	assert.Empty(t, s.Treasure)
	assert.Equal(t, []string{"own-treasure"}, s.UnknownKeys())
}
