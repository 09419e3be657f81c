package bestiary

import (
	"errors"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"traitsmith/rules"
	"traitsmith/rules/collection"
	"traitsmith/rules/gamefile"
	"traitsmith/rules/generate"
	"traitsmith/rules/systems"
	"traitsmith/rules/threat"
)

var registry = systems.All()

func newest(id string) *rules.RuleSet {
	rs, err := registry.FirstEdition(id)
	if err != nil {
		return registry.Starter(id)
	}
	return rs.Newest()
}

// saved writes a form into a collection, and reads the creature back.
func saved(t *testing.T, game *rules.RuleSet, f *Form) (*rules.RuleSet, *gamefile.Archetype) {
	def, err := f.Creature()
	require.NoError(t, err)
	text, err := collection.Put("", collection.OfCreature(def))
	require.NoError(t, err)
	files := &rules.Collections{Files: []*gamefile.Collection{gamefile.NewCollection("ours", text)}}
	rs, err := files.Over(game).With("")
	require.NoError(t, err)
	rs = rs.WithCreatures()
	require.Empty(t, rs.LeftOut())
	return rs, rs.Archetypes.Get(def.ID)
}

func value(f *Form, id string) *Figure {
	for _, figure := range f.Values {
		if figure.ID == id {
			return figure
		}
	}
	return nil
}

func TestAnEditKeepsTheIDAndAllThatTheFormDoesNotShow(t *testing.T) {
	edited := 0
	for _, game := range append(registry.FirstEditions(), registry.Starters()...) {
		game = game.Newest()
		for _, c := range All(game) {
			f := FormOf(game, c.Archetype)
			f.Name = "Renamed"
			_, def := saved(t, game, f)
			want := *c.Archetype
			want.Name = "Renamed"
			assert.Equal(t, collection.OfCreature(&want), collection.OfCreature(def))
			edited++
		}
	}
	assert.Greater(t, edited, 30)
}

func TestABeastNeedsOnlyANameItsLifeAndAnAttack(t *testing.T) {
	for _, c := range []struct{ game, life, damage, line string }{
		{"petal-throne", "health", "×4", "Attack 9 · Defence 7 · Damage ×4"},
		{"dark-eye", "life", "1W+4", "Attack 9 · Defence 7 · Damage d6+4"},
		{"classes-and-levels", "hit-points", "2d4", "Attack 9 · Defence 7 · Damage 2d4"},
	} {
		f := NewForm(newest(c.game))
		f.Name = "Marsh beast"
		f.Notes = "It waits.\n\nIt bites."
		value(f, c.life).Text = "2W+20"
		bite := f.Items[0]
		bite.Name = "Bite"
		bite.Attack.Text = "+9"
		bite.Defence.Text = "7"
		bite.Damage.Text = c.damage
		bite.Fields["notes"] = "Its victim is held fast."
		f.AddAttack() // left empty
		stench := f.AddItem(gamefile.CarriedList)
		stench.Name = "Stench"
		stench.Fields["notes"] = "All who come near must retch."

		rs, def := saved(t, newest(c.game), f)
		block := StatBlockOf(rs, def)
		assert.Contains(t, block.Values, rules.Fact{Name: rs.Values.Name(c.life), Text: "2W6+20"})
		assert.GreaterOrEqual(t, collection.Sheet(rs, def).Value(c.life).Number, 22)
		require.Len(t, block.Sections, 2)
		assert.Contains(t, block.Sections[0].Entries[0].Text, c.line)
		assert.Equal(t, 1, strings.Count(block.Sections[0].Entries[0].Text, "Its victim is held fast."))
		gear := Section{"Gear", []rules.Fact{{Name: "Stench", Text: "All who come near must retch."}}}
		assert.Equal(t, gear, block.Sections[1])
		assert.Equal(t, []string{"It waits.", "It bites."}, block.Notes)

		hero, err := generate.Seeded(newest(c.game), 1).Next()
		require.NoError(t, err)
		scale, err := threat.NewScale(rs, []*rules.Sheet{hero})
		require.NoError(t, err)
		found, err := scale.Measure(t.Context(), def)
		require.NoError(t, err)
		assert.Positive(t, found.Lost.Count, "enough of them beat a hero")

		listed := All(rs)[len(All(rs))-1]
		assert.Equal(t, "ours", listed.Collection)
		assert.Contains(t, listed.Words(), "retch")
	}
}

func TestAMistakeNamesItsText(t *testing.T) {
	f := NewForm(newest("classes-and-levels"))
	bite := f.Items[0]
	life := value(f, "hit-points")
	life.Text = "lots"
	bite.Attack.Text = "high"
	bite.Damage.Text = "much"
	for _, step := range []struct {
		text       *string
		says, mend string
	}{
		{&f.Name, "give the creature a name", "wolf"},
		{&f.Name, "the name “Wolf” is taken", "Warg"},
		{&life.Text, "Hit Points: “lots” cannot be read", "12"},
		{&bite.Name, "needs a name", "Bite"},
		{&bite.Attack.Text, "Bite: the attack “high” cannot be read", ""},
		{&bite.Damage.Text, "Bite: the damage “much” cannot be read", ""},
		{&bite.Attack.Text, "Bite needs a number", "3"},
	} {
		_, err := f.Creature()
		require.ErrorContains(t, err, step.says)
		found, _ := errors.AsType[*Mistake](err)
		assert.Same(t, step.text, found.Text)
		*step.text = step.mend
	}
	assert.Equal(t, "12", f.WorkedOut()[&life.Text])
	assert.Equal(t, "10", f.WorkedOut()[&bite.Defence.Text])
	_, err := f.Creature()
	assert.NoError(t, err)
}

func TestACopyHasItsOwnNameAndLeavesTheOriginalAlone(t *testing.T) {
	game := newest("classes-and-levels")
	f := FormOfCopy(game, game.Archetypes.Get("wolf"))
	value(f, "defence").Text = ""
	f.Kit = nil
	rs, def := saved(t, game, f)
	assert.Equal(t, "wolf-2", def.ID)
	assert.NotContains(t, def.Set, "defence")
	assert.Empty(t, def.Kit)
	assert.Equal(t, "13", rs.Archetypes.Get("wolf").Set["defence"].Text)
}
