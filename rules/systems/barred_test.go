package systems_test

import (
	"os"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"traitsmith/rules"
	"traitsmith/rules/character"
	"traitsmith/rules/fight"
	"traitsmith/rules/internal/rulestest"
	"traitsmith/rules/scene"
)

// ritualist is a character of Tékumel who can cast Light, with some changes.
func ritualist(t *testing.T, houseRules string, change edit) *rules.Sheet {
	s := rulestest.Playing(t, rulestest.Newest(t, "petal-throne", houseRules), `
		"scores": {"dexterity": 5, "intelligence": 5, "psyche": 5},
		"traits": [{"id": "magical-ability"}, {"id": "high-pedhetl", "level": 2}],
		"skills": [{"id": "ritual-magic", "level": 1}], "items": [{"list": "spells", "id": "light"}]`)
	return s.Try(change)
}

func chanceOf(t *testing.T, s *rules.Sheet, check string) float64 {
	return rulestest.Prepare(t, s, rules.Attempt{Check: check}).Chance
}

// assertBarred makes sure that a check has no chance, however easy it is made, and that the table refuses it.
func assertBarred(t *testing.T, s *rules.Sheet, check, reason string) {
	t.Helper()
	trial := rulestest.Prepare(t, s, rules.Attempt{Check: check, Modifier: 20})
	assert.Zero(t, trial.Chance, reason)
	assert.Equal(t, reason, trial.Working)

	table, err := scene.New(s.Rules).Add(scene.Member{Sheet: s})
	require.NoError(t, err)
	for _, move := range table.Fighter(1).Moves() {
		if move.ID == check {
			action := scene.Action{By: 1, Move: move, Targets: []scene.ID{1}}
			_, err := table.Resolve(action, scene.Dice{Typed: []int{1, 1, 1}})
			assert.EqualError(t, err, reason)
			return
		}
	}
	t.Errorf("the table does not list %s", check)
}

func TestWhoeverTheSheetSaysCannotCastCannot(t *testing.T) {
	able := ritualist(t, "", func(*character.Build) {})
	assert.InDelta(t, 0.4, chanceOf(t, able, "cast-light"), 1e-12)
	assert.NotContains(t, rulestest.Codes(able.Problems), "spells-without-casting")
	for reason, change := range map[string]edit{
		"No spell works near a Magic Dampener.":         func(b *character.Build) { b.SetTrait("magic-dampener", 1) },
		"Would need Magical Ability.":                   func(b *character.Build) { b.Traits = b.Traits[1:] },
		"Would need Pedhetl 6.":                         func(b *character.Build) { b.SetTrait("high-pedhetl", 1) },
		"Would need a magic skill (Psychic or Ritual).": func(b *character.Build) { b.Skills = nil },
		"Would need Psyche 5.":                          func(b *character.Build) { b.Scores["psyche"] = 4 },
		"Uneducated 2 cannot learn magic.":              func(b *character.Build) { b.SetTrait("uneducated", 2) },
	} {
		s := able.Try(change)
		assert.Equal(t, []rules.Fact{{Name: "Cannot cast spells", Text: reason}}, s.Facts)
		assertBarred(t, s, "cast-light", "Cannot cast spells. "+reason)
		assert.Contains(t, rulestest.Codes(s.Problems), "spells-without-casting")
		assert.NotContains(t, rulestest.Codes(s.Errors()), "spells-without-casting")
	}
}

func TestAStatBlockCastsWithoutWhatPeopleNeed(t *testing.T) {
	s := ritualist(t, "", func(b *character.Build) {
		b.StatBlock = true
		b.Traits = nil
	})
	assert.InDelta(t, 0.4, chanceOf(t, s, "cast-light"), 1e-12)
	assert.Empty(t, s.Facts)
	assert.NotContains(t, rulestest.Codes(s.Problems), "spells-without-casting")
}

func TestHouseRulesThatChangeWhoCanCastChangeTheCheckToo(t *testing.T) {
	for _, houseRules := range []string{"fact.casting.needs = []", "fact.casting.banned = true"} {
		s := ritualist(t, houseRules, func(b *character.Build) { b.SetTrait("high-pedhetl", 1) })
		assert.InDelta(t, 0.4, chanceOf(t, s, "cast-light"), 1e-12, houseRules)
	}
}

func TestArmourStopsOnlyRitualSpells(t *testing.T) {
	s := ritualist(t, "", func(b *character.Build) {
		b.Items = append(b.Items, character.Item{List: "armour", Name: "Hide"},
			character.Item{List: "spells", ID: "calm"})
	})
	assertBarred(t, s, "cast-light", "No ritual spell can be cast in armour.")
	assert.Positive(t, chanceOf(t, s, "cast-calm"))
}

func TestWhatTheOtherGamesRuleOutHasNoChanceAndAReason(t *testing.T) {
	playing := func(game, keys string) *rules.Sheet { return rulestest.Playing(t, rulestest.Newest(t, game, ""), keys) }

	assertBarred(t, rulestest.Joyous(t, "magic-dampener"), "casting", "A Magic Dampener cannot cast.")
	dampener := playing("joyous-heroes",
		rulestest.Hero+`[{"id": "magic-dampener"}], "items": [{"list": "spells", "id": "light"}]`)
	assertBarred(t, dampener, "cast-light", "A Magic Dampener cannot cast.")

	warrior := playing("dark-eye", rulestest.Warrior+`, "skills": [{"id": "balsam", "level": 5}]`)
	assertBarred(t, warrior, "balsam", "Spells need astral energy, and this hero has none.")

	assertBarred(t, playing("yags", `"name": "Ann"`), "alchemy",
		"A knowledge check cannot be attempted without the skill.")
}

func TestOnlyAMageOfTheStarterCasts(t *testing.T) {
	text, err := os.ReadFile("../../resources/starters/classes-and-levels.game.toml")
	require.NoError(t, err)
	rs := rulestest.Game(t, string(text))
	spell := `"items": [{"list": "spells", "name": "Spark", "fields": {"circle": "1"}}]`
	assert.Positive(t, chanceOf(t, rulestest.Playing(t, rs, `"roles": ["mage"], `+spell), "cast-spark"))
	soldier := rulestest.Playing(t, rs, `"roles": ["soldier"], `+spell)
	assertBarred(t, soldier, "cast-spark", "Spark needs a Mage of level 1.")
}

func TestAYAGSWeaponThatCannotBeUsedGivesNoAttack(t *testing.T) {
	rs := rulestest.Newest(t, "yags", "")
	for strength, first := range map[string]string{"3": "Great sword", "2": "Bare hands"} {
		s := rulestest.Playing(t, rs, `"scores": {"strength": `+strength+`},
			"items": [{"list": "weapons", "id": "great-sword"}]`)
		assert.Equal(t, first, fight.Attacks(s)[0].Name)
	}
}
