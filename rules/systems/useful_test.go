package systems_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"traitsmith/resources"
	"traitsmith/rules"
	"traitsmith/rules/character"
	"traitsmith/rules/dice"
	"traitsmith/rules/fight"
	"traitsmith/rules/generate"
	"traitsmith/rules/internal/rulestest"
)

func peopleOf(t *testing.T, rs *rules.RuleSet, archetype string, count int) []*rules.Sheet {
	return rulestest.Generate(t, rs, generate.Brief{Archetype: archetype, Seed: 11}, count)
}

func hasMove(s *rules.Sheet, suits func(fight.Move) bool) bool {
	return slices.ContainsFunc(fight.AtRest(s).Moves(), suits)
}

func TestGeneratedCastersKnowASpellThatHelpsInAFight(t *testing.T) {
	isCast := func(m fight.Move) bool { return m.Kind == fight.Spell && !m.IsCheck() }
	for _, caster := range casters(t) {
		for _, s := range peopleOf(t, caster.rules, caster.archetype, 25) {
			assert.True(t, hasMove(s, isCast), "%s of %s", s.Build.Title(), s.Rules.Name)
			assert.NotContains(t, rulestest.Codes(s.Problems), "spells-without-casting")
		}
	}
}

func TestAPriestANobleAndAThiefCarryAWeaponThatTheyCanUse(t *testing.T) {
	rs := rulestest.Newest(t, "petal-throne", "")
	for _, archetype := range []string{"priest", "noble", "thief", "sorcerer"} {
		for _, s := range peopleOf(t, rs, archetype, 30) {
			assert.NotEqual(t, "Bare hands", fight.Attacks(s)[0].Name, archetype)
			assert.NotContains(t, rulestest.Codes(s.Problems), "weapon-unskilled", archetype)
		}
	}
}

func TestNobodyIsGeneratedWithATraitThatTheyCannotUse(t *testing.T) {
	for game, useless := range map[string][]string{
		"petal-throne": {
			"ambidextrous and not multiple-weapon-use",
			"multiple-weapon-use and count(weapons) + count(shields) < 2",
			"target.sure-aim and not count(combat, each.tag.missile)",
			"magical-ability and not count(spells)",
		},
		"joyous-heroes": {
			"accurate and not count(weapons, each.has.range)",
			"(good-memory or mental-agility) and not count(spells)",
		},
		"yags": {"shield-wall and not count(shields)", "combat-reflexes and not highest(melee)"},
	} {
		rs := rulestest.Newest(t, game, "")
		for _, archetype := range rs.Archetypes.IDs() {
			for _, s := range peopleOf(t, rs, archetype, 25) {
				for _, text := range useless {
					f, err := dice.Parse(text, s)
					require.NoError(t, err)
					odds, err := f.Odds()
					require.NoError(t, err)
					assert.Zero(t, odds.Mean, "a %s of %s: %s", archetype, game, text)
				}
			}
		}
	}
}

type caster struct {
	rules             *rules.RuleSet
	archetype, friend string
	list, group       string // that holds its spells
}

func casters(t *testing.T) []caster {
	return []caster{
		{rulestest.Newest(t, "petal-throne", ""), "sorcerer", "guard", "spells", ""},
		{rulestest.Newest(t, "joyous-heroes", ""), "sorcerer", "warrior", "spells", ""},
		{rulestest.Newest(t, "dark-eye", ""), "magician", "warrior", "", "spell"},
		{rulestest.Game(t, resources.Starter("classes-and-levels")), "wizard", "guard", "spells", ""},
	}
}

func (c caster) withoutSpells(s *rules.Sheet) *rules.Sheet {
	return s.Try(func(b *character.Build) {
		b.Items = slices.DeleteFunc(b.Items, func(item character.Item) bool { return item.List == c.list })
		for _, skill := range s.Skills {
			if skill.Def.Group == c.group {
				b.SetSkill(skill.ID, -20)
			}
		}
	})
}

// Two friends and a caster meet their own twins, whose caster knows no spell.
func TestACastersMagicIsWorthTenPointsToASmallSide(t *testing.T) {
	const sides = 10
	for _, c := range casters(t) {
		friends := peopleOf(t, c.rules, c.friend, 2*sides)
		wins := 0.0
		for i, s := range peopleOf(t, c.rules, c.archetype, sides) {
			own := []*rules.Sheet{friends[2*i], friends[2*i+1], s}
			field, err := fight.FaceToFace(own, []*rules.Sheet{own[0], own[1], c.withoutSpells(s)})
			require.NoError(t, err)
			field.IsRough = true
			wins += rulestest.FightOn(t, 1000, field).Wins[0] / sides
		}
		t.Logf("%s: %.3f", c.rules.Name, wins)
		assert.Greater(t, wins, 0.6, c.rules.Name)
	}
}
