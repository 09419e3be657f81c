package collection_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"traitsmith/rules"
	"traitsmith/rules/character"
	"traitsmith/rules/collection"
	"traitsmith/rules/fight"
	"traitsmith/rules/gamefile"
	"traitsmith/rules/generate"
	"traitsmith/rules/systems"
)

func withCollection(t *testing.T, game *rules.RuleSet, text string) *rules.RuleSet {
	files := &rules.Collections{Files: []*gamefile.Collection{gamefile.NewCollection("ours", text)}}
	rs, err := files.Over(game).With("")
	require.NoError(t, err)
	require.Empty(t, rs.WithCreatures().LeftOut())
	return rs.WithCreatures()
}

func figuresOf(s *rules.Sheet) (figures []string) {
	for _, v := range s.Values {
		if !v.Def.Budget {
			figures = append(figures, v.Def.ID+" "+v.Text())
		}
	}
	return figures
}

func TestACharacterThatIsSavedAsACreatureKeepsItsValuesAndAttacks(t *testing.T) {
	registry := systems.All()
	for _, game := range append(registry.FirstEditions(), registry.Starters()...) {
		game = game.Newest()
		maker := generate.Seeded(game, 7)
		for _, archetype := range game.Archetypes.IDs() {
			original, err := maker.Make(archetype, "")
			require.NoError(t, err)
			original = original.Try(func(b *character.Build) { b.Name = `Ana "the Ox" {first}` })
			text, err := collection.Put("", collection.OfCreature(collection.CreatureOf(original)))
			require.NoError(t, err)

			made, err := generate.Seeded(withCollection(t, game, text), 1).Make("ana-the-ox-first", "")
			require.NoError(t, err)
			about := game.ID + " " + archetype
			assert.Equal(t, original.Build.Name, made.Build.Name, about)
			assert.Equal(t, figuresOf(original), figuresOf(made), about)
			for i, row := range fight.Table(made).Rows {
				if own := fight.Table(original).Rows[i]; i < len(made.Build.Items) && own.Label == row.Label {
					assert.Equal(t, own.Cells, row.Cells, about)
				}
			}
		}
	}
}

func TestPuttingAnEntryAgainReplacesItAndLeavesTheRest(t *testing.T) {
	const text = `# From the old keep.
[archetype.rat]
name = "Rat"
stat-block = true
set = { hit-points = 2, defence = 11 }

[item.pike]
name = "Pike"
list = "weapons"
secret = true
fields = { damage = "d6", notes = "Long" }
`
	rat := collection.NewCreature("Rat")
	rat.Set["hit-points"] = gamefile.Formula{Text: "5"}
	pike := &gamefile.Item{Entry: gamefile.Entry{ID: "pike", Name: "Pike"}, List: "weapons"}
	pike.Fields = map[string]string{"damage": "d10"}

	next, err := collection.Put(text, collection.OfCreature(rat), collection.OfItem(pike))
	require.NoError(t, err)
	again, err := collection.Put(next, collection.OfCreature(rat), collection.OfItem(pike))
	require.NoError(t, err)
	assert.Equal(t, next, again)
	assert.Contains(t, next, "# From the old keep.")

	rs := withCollection(t, systems.All().Starter("classes-and-levels"), next)
	assert.Equal(t, rat.Set, rs.Archetypes.Get("rat").Set)
	assert.Equal(t, pike.Fields, rs.Items.Get("pike").Fields)
	assert.True(t, rs.Items.Get("pike").Secret, "a table cannot give a secret away")

	without, err := collection.Remove(next, gamefile.Key{Kind: gamefile.CreatureKind, ID: "rat"})
	require.NoError(t, err)
	assert.NotContains(t, without, "Rat")
}
