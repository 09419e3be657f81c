package threat

import (
	"context"
	"strconv"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"traitsmith/rules"
	"traitsmith/rules/character"
	"traitsmith/rules/collection"
	"traitsmith/rules/gamefile"
	"traitsmith/rules/systems"
)

// In this game the quicker acts first, and every blow takes 1 Life. A hero who is quicker than some foes of 1 Life
// fells one in each round, and so takes (n − 1) + (n − 2) + … + 1 blows from n of them.
const blows = `name = "Blows"
[value.life]
name = "Life"
formula = "1"
track = true
[value.speed]
name = "Speed"
formula = "1"
[value.armed]
name = "Armed"
formula = "1"
[attack.blow]
name = "Blow"
where = "armed > 0"
attack = "0"
defence = "0"
damage = "1"
[fight.plain]
initiative = "speed"
hits = "1"
harm = { life = "line.damage" }
out = "lost.life >= life"
`

func game(t *testing.T) *rules.RuleSet {
	rs, err := systems.All().ReadGame("blows", blows)
	require.NoError(t, err)
	return rs
}

func hero(rs *rules.RuleSet, life int) *rules.Sheet {
	return rs.NewCharacter().Try(func(b *character.Build) {
		b.Name = "Hero"
		b.SetValue("life", life)
		b.SetValue("speed", 5)
	})
}

func rat(figures map[string]int) *gamefile.Archetype {
	def := collection.NewCreature("Rat")
	for id, number := range figures {
		def.Set[id] = gamefile.Formula{Text: strconv.Itoa(number)}
	}
	return def
}

func scaleOf(t *testing.T, party ...*rules.Sheet) *Scale {
	scale, err := NewScale(party[0].Rules, party)
	require.NoError(t, err)
	return scale
}

func TestTheSearchFindsTheCountAtWhichTheFightTurns(t *testing.T) {
	rs := game(t)
	for _, most := range []int{1, 2, 5, 8, 13, 33, 49} {
		found, err := scaleOf(t, hero(rs, most*(most-1)/2+1)).Measure(t.Context(), rat(nil))
		require.NoError(t, err)
		assert.Equal(t, Threat{Won: Trial{most, 1}, Lost: Trial{most + 1, 0}}, found)
	}
}

func TestTheEndsOfTheScaleAndAnEvenDuel(t *testing.T) {
	rs := game(t)
	for says, fight := range map[string]struct{ life, ratSpeed int }{
		"An even fight takes more than 50 of these": {2000, 1},
		"Even one is too strong for the party":      {1, 9},
		"One of these makes an even fight":          {1, 5}, // chance settles who strikes first
	} {
		foe := rat(map[string]int{"speed": fight.ratSpeed})
		found, err := scaleOf(t, hero(rs, fight.life)).Measure(t.Context(), foe)
		require.NoError(t, err)
		assert.Equal(t, says, found.String())
	}
}

func TestWoundsDoNotCountButAnyOtherChangeDoes(t *testing.T) {
	rs := game(t)
	hurt := hero(rs, 11).Try(func(b *character.Build) { b.SetLost("life", 9) })
	found, err := scaleOf(t, hurt).Measure(t.Context(), rat(nil))
	require.NoError(t, err)
	assert.Equal(t, 5, found.Won.Count)
	assert.True(t, scaleOf(t, hurt).SameAs(scaleOf(t, hero(rs, 11))))
	assert.False(t, scaleOf(t, hurt).SameAs(scaleOf(t, hero(rs, 12))))

	harder, err := rs.With(`fight.plain.hits = "d2 = 1"`)
	require.NoError(t, err)
	assert.False(t, scaleOf(t, hurt).SameAs(scaleOf(t, hero(harder, 11))))
}

func TestWhatCannotBeMeasuredSaysWhy(t *testing.T) {
	rs := game(t)
	_, err := NewScale(rs, nil)
	assert.ErrorIs(t, err, ErrNoParty)

	_, err = scaleOf(t, hero(rs, 5)).Measure(t.Context(), rat(map[string]int{"armed": 0}))
	assert.ErrorContains(t, err, "Rat has nothing to attack with")

	_, err = scaleOf(t, hero(rs, 5000)).Measure(t.Context(), rat(map[string]int{"life": 5000}))
	assert.ErrorIs(t, err, errStalemate)

	stopped, stop := context.WithCancel(t.Context())
	stop()
	_, err = scaleOf(t, hero(rs, 5)).Measure(stopped, rat(nil))
	assert.ErrorIs(t, err, context.Canceled)

	manners, _ := systems.All().FirstEdition("manners")
	_, err = NewScale(manners, nil)
	assert.ErrorContains(t, err, "Manners has no rules for fights")

	older, _ := systems.All().FirstEdition("dark-eye")
	_, err = NewScale(older.Newest(), []*rules.Sheet{older.NewCharacter()})
	assert.ErrorContains(t, err, "uses edition 1 of the game, but these creatures use edition 2")
}

func TestAThreatIsSaidPlainlyAndRanksByDanger(t *testing.T) {
	rank := -1.0
	for _, c := range []struct {
		Threat
		brief, says string
		count       int
	}{
		{Threat{Lost: Trial{1, 0.12}}, "Too strong", "Even one is too strong for the party", 1},
		{Threat{Lost: Trial{1, 0.4}}, "About 1", "One of these makes an even fight", 1},
		{Threat{Trial{1, 0.95}, Trial{2, 0.1}}, "1 or 2", "An even fight takes 1 or 2 of these", 2},
		{Threat{Trial{3, 0.9}, Trial{4, 0.45}}, "About 4", "About 4 of these make an even fight", 4},
		{Threat{Trial{13, 0.62}, Trial{14, 0.39}}, "13 or 14", "An even fight takes 13 or 14 of these", 14},
		{Threat{Won: Trial{50, 0.6}}, "About 50", "About 50 of these make an even fight", 50},
		{Threat{Won: Trial{50, 0.99}}, "Over 50", "An even fight takes more than 50 of these", 50},
	} {
		assert.Equal(t, c.brief, c.Brief())
		assert.Equal(t, c.says, c.String())
		assert.Equal(t, c.count, c.Count())
		assert.Greater(t, c.Rank(), rank)
		rank = c.Rank()
	}
}
