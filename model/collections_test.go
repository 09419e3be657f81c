package model_test

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"traitsmith/model"
	"traitsmith/rules"
	"traitsmith/rules/character"
	"traitsmith/rules/collection"
	"traitsmith/rules/gamefile"
	"traitsmith/rules/generate"
	"traitsmith/rules/systems"
)

const beastsAndBlades = `
[archetype.wolf]
name = "Marsh wolf"
stat-block = true
set = { health = 31 }

[archetype.lurker]
name = "Lurker"
about = "The baron's secret pet."
stat-block = true
set = { health = 44 }

[item.dagger]
name = "Bone dagger"
list = "weapons"
fields = { skill = "brawling", damage = "9" }
`

// campaignOf writes some files, and gives Tékumel's rules as a folder below them has those.
func campaignOf(t *testing.T, files map[string]string) (folder string, house model.HouseRules) {
	folder = t.TempDir()
	for name, text := range files {
		require.NoError(t, os.WriteFile(filepath.Join(folder, name), []byte(text), 0o644))
	}
	return folder, rulesIn(t, folder)
}

func rulesIn(t *testing.T, folder string) model.HouseRules {
	registry := systems.All()
	book, err := registry.FirstEdition("petal-throne")
	require.NoError(t, err)
	return model.FindRules(registry, filepath.Join(folder, "below"), book.ID).Over(book.Newest())
}

func healthOf(t *testing.T, rs *rules.RuleSet, creature string) int {
	sheet, err := generate.Seeded(rs.WithCreatures(), 1).Make(creature, "")
	require.NoError(t, err)
	return sheet.Build.Set["health"]
}

func TestACollectionLiesBetweenTheGameAndItsHouseRules(t *testing.T) {
	_, house := campaignOf(t, map[string]string{
		"petal-throne.marsh.collection.toml": beastsAndBlades,
		"petal-throne.house-rules.toml":      "archetype.lurker.set.health = 50\nitem.dagger.fields.damage = '10'",
	})
	require.NoError(t, house.Err)
	assert.Equal(t, 31, healthOf(t, house.Rules, "wolf"))
	assert.Empty(t, house.Rules.WithCreatures().Archetypes.Get("wolf").Kit, "it replaces the game's wolf whole")
	assert.Equal(t, 50, healthOf(t, house.Rules, "lurker"))
	dagger := house.Rules.Items.Get("dagger")
	assert.Equal(t, map[string]string{"skill": "brawling", "damage": "10"}, dagger.Fields)
	assert.False(t, dagger.StandIn)
}

func TestACharacterCarriesOnlyWhatItHoldsOfACollection(t *testing.T) {
	folder, house := campaignOf(t, map[string]string{"petal-throne.marsh.collection.toml": beastsAndBlades})
	rs := house.Rules.WithCreatures()
	assert.Empty(t, rs.NewCharacter().Build.HouseRules)

	armed := rs.NewCharacter().Try(func(b *character.Build) {
		b.Items = []character.Item{{List: "weapons", ID: "dagger"}}
	})
	data, err := model.Encode(rs.Evaluate(armed.Build).Build)
	require.NoError(t, err)
	assert.NotContains(t, string(data), "baron")
	alone, err := model.Parse(systems.All(), data)
	require.NoError(t, err)
	assert.Equal(t, rs.Engine.Attacks(armed), alone.Rules.Engine.Attacks(alone))
	assert.False(t, alone.HasHouseRules())

	path := filepath.Join(folder, "Ana.tsmith")
	require.NoError(t, os.WriteFile(path, data, 0o644))
	sharper := &gamefile.Item{Entry: gamefile.Entry{ID: "dagger", Name: "Bone dagger"}, List: "weapons"}
	sharper.Fields = map[string]string{"skill": "brawling", "damage": "20"}
	file := filepath.Join(folder, "petal-throne.marsh.collection.toml")
	require.NoError(t, model.Collect(rs, file, collection.OfItem(sharper)))
	stored, err := model.Load(systems.All(), path)
	require.NoError(t, err)
	assert.Equal(t, rs.Engine.Attacks(armed), stored.Rules.Engine.Attacks(stored), "until the GM applies it")
	assert.False(t, model.Follows(stored, rulesIn(t, folder).Rules))
}

func TestAnItemThatACharacterDoesNotCarryIsFoundInTheCollections(t *testing.T) {
	folder, _ := campaignOf(t, map[string]string{
		"petal-throne.gear.collection.toml": `item.hook = { name = "Boat hook", list = "gear" }`,
		"Ana.tsmith": `{"format": 2, "system": "petal-throne", "edition": 2, "name": "Ana",
			"items": [{"list": "gear", "id": "hook"}]}`,
	})
	ana, err := model.Load(systems.All(), filepath.Join(folder, "Ana.tsmith"))
	require.NoError(t, err)
	assert.Equal(t, "Boat hook", ana.Rules.ItemName(&ana.Build.Items[0]))
}

func TestAMistakeInACollectionCostsOnlyItsEntry(t *testing.T) {
	const slip = `
[archetype.newt]
name = "Newt"
stat-block = true
set = { helth = 3 }
[value.luck]
name = "Luck"`
	folder, house := campaignOf(t, map[string]string{"petal-throne.marsh.collection.toml": beastsAndBlades + slip})
	require.NoError(t, house.Err)
	assert.Equal(t, 44, healthOf(t, house.Rules, "lurker"))
	assert.False(t, house.Rules.WithCreatures().Archetypes.Has("newt"))

	mistakes, err := model.MistakesIn(systems.All(), filepath.Join(folder, "petal-throne.marsh.collection.toml"))
	require.NoError(t, err)
	require.Len(t, mistakes, 2)
	assert.Equal(t, 21, mistakes[0].Line)
	assert.Equal(t, "health", mistakes[0].Suggestion)
	assert.Contains(t, mistakes[1].Error(), "belongs in house rules")
}

func TestCollectingAgainUpdatesACreatureThatAnotherCollectionWouldHide(t *testing.T) {
	folder, house := campaignOf(t, map[string]string{"petal-throne.marsh.collection.toml": beastsAndBlades})
	lurker := collection.NewCreature("Lurker")
	lurker.Set["health"] = gamefile.Formula{Text: "60"}
	path, err := model.CollectionPath(folder, "petal-throne", "Corrections")
	require.NoError(t, err)
	require.NoError(t, model.Collect(house.Rules, path, collection.OfCreature(lurker)))
	assert.Equal(t, 60, healthOf(t, rulesIn(t, folder).Rules, "lurker"))

	lurker.Set["helth"] = gamefile.Formula{Text: "1"}
	assert.ErrorContains(t, model.Collect(house.Rules, path, collection.OfCreature(lurker)), "helth")
	assert.Equal(t, 60, healthOf(t, rulesIn(t, folder).Rules, "lurker"), "nothing was written")
}

func TestAPlayerIsOfferedACollectionsItemsButNoSecretOfIt(t *testing.T) {
	const secrets = `about = "From the traitor's keep."` + beastsAndBlades + `
[item.ring]
name = "The traitor's ring"
list = "gear"
secret = true
`
	folder, _ := campaignOf(t, map[string]string{
		"petal-throne.traitor.collection.toml": secrets,
		"Ana.tsmith":                           `{"format": 2, "system": "petal-throne", "edition": 2, "name": "Ana"}`,
	})
	files := model.NewFiles(systems.All())
	ana, err := files.Open(filepath.Join(folder, "Ana.tsmith"))
	require.NoError(t, err)
	sent := filepath.Join(t.TempDir(), "Ana.tsmith")
	require.NoError(t, files.Send(ana.(*model.Document), sent))
	text, err := model.ReadText(sent)
	require.NoError(t, err)
	assert.Contains(t, text, "Bone dagger")
	for _, secret := range []string{"traitor", "baron", "Lurker"} {
		assert.NotContains(t, text, secret)
	}
}
