package scene_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"traitsmith/rules/character"
	"traitsmith/rules/internal/rulestest"
	"traitsmith/rules/party"
	"traitsmith/rules/scene"
)

// beaten has Ana, Bo and the dead Cy against a dead wolf, a thief who has fled, and Dov of the campaign, who gave up.
func beaten(t *testing.T) *scene.Scene {
	rs := rulestest.Newest(t, "petal-throne", "")
	person := func(name string, side, money int, items ...character.Item) scene.Member {
		return scene.Member{Side: side, File: name, Sheet: rs.NewCharacter().Try(func(b *character.Build) {
			b.Name = name
			b.Money = money
			b.Items = items
		})}
	}
	foes, err := scene.Generate(t.Context(), rs, nil, scene.Foes, "wolf, thief", 1)
	require.NoError(t, err)
	foes[0].Sheet = foes[0].Sheet.Try(func(b *character.Build) {
		b.Items = append(b.Items, character.Item{List: "weapons", Name: "Tail"},
			character.Item{List: "weapons", Name: "Dagger", Fields: map[string]string{"damage": "9"}})
	})
	s, err := scene.New(rs).Add(person("Ana", 0, 9), person("Bo", 0, 0), person("Cy", 0, 0), foes[0], foes[1],
		person("Dov", 1, 7, character.Item{List: "weapons", ID: "axe"}, character.Item{List: "spells", ID: "mist"}))
	require.NoError(t, err)
	return s.Record(scene.Event{Changes: []scene.Change{scene.Leaving(3, scene.Dead), scene.Leaving(4, scene.Dead),
		scene.Leaving(5, scene.Fled), scene.Leaving(6, scene.Surrendered)}})
}

func TestOnlyWhatTheFallenCarryIsLoot(t *testing.T) {
	assert.Equal(t, []scene.Spoil{
		{Find: party.Find{Item: &character.Item{List: "weapons", ID: "dagger"}}, From: 4},
		{Find: party.Find{Item: &character.Item{List: "weapons", ID: "axe"}}, From: 6},
		{Find: party.Find{Money: 7}, From: 6},
	}, beaten(t).Gear())
}

func TestTheLivingShareTheMoneyAndAFoeOfTheCampaignLosesWhatIsTaken(t *testing.T) {
	s := beaten(t)
	gear := s.Gear()
	s = s.End(scene.Ending{Loot: s.Divide([]scene.Choice{{Spoil: gear[1], By: 1}, {Spoil: gear[2]}})}, nil)
	assert.Equal(t, []string{"Ana takes Axe and 3 Káitars.", "Bo takes 4 Káitars."}, s.LootTaken())
	assert.Contains(t, s.Log[1].Says, "Bo takes 4 Káitars.")

	dov, _ := s.Member(6)
	part := party.Member{}.AfterFight(s.Aftermath(dov), s.Occasion())
	robbed, err := part.Do(dov.Sheet)
	require.NoError(t, err)
	assert.Zero(t, robbed.Build.Money)
	assert.Equal(t, dov.Sheet.Build.Clone().Items[1:], robbed.Build.Items)
	restored, err := part.Undo(robbed)
	require.NoError(t, err)
	assert.Equal(t, 7, restored.Build.Money)
	assert.ElementsMatch(t, dov.Sheet.Build.Clone().Items, restored.Build.Items)
}
