package systems_test

import (
	"cmp"
	"fmt"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"

	"traitsmith/rules"
)

func TestAModifierToASkillCountsInEveryCheckWithItAndOnlyOnce(t *testing.T) {
	for _, c := range []struct {
		trait  string
		level  int
		skills []string
		by     int
	}{
		{"emotional-control", 1, []string{"charm", "etiquette", "clanless-etiquette", "negotiation"}, +1},
		{"large-build", 1, []string{"intimidation"}, +1},
		{"large-build", 2, []string{"intimidation", "wrestling"}, +1},
		{"resolute", 1, []string{"wilderness-survival"}, +1},
		{"small-build", 1, []string{"climbing", "acrobatics"}, +1},
		{"small-build", 2, []string{"acrobatics"}, +2},
		{"brutal", 1, []string{"charm", "deception"}, -1},
		{"combat-limitation", 2, []string{"sword", "shield", "bow", "wrestling"}, -2},
		{"combat-limitation", 2, []string{"charm"}, 0},
		{"combat-limitation", 1, []string{"sword"}, 0},
	} {
		plain := character(t, "petal-throne", average)
		s := plain.Try(func(b *rules.Build) { b.SetTrait(c.trait, c.level) })
		for _, skill := range c.skills {
			attempt, about := rules.Attempt{Check: "charisma", With: skill}, fmt.Sprint(c.trait, c.level, " on ", skill)
			trial := prepare(t, s, attempt)
			assert.InDelta(t, float64(c.by)/10, trial.Chance-prepare(t, plain, attempt).Chance, 1e-12, about)
			for _, situation := range s.Situations() {
				attempt.Ticked = []string{situation.Name}
				counts := prepare(t, s, attempt).Chance != trial.Chance
				assert.Equal(t, counts, slices.Contains(trial.Situations, situation), "%s: only what is offered can be ticked, not %s", about, situation.Name)
			}
		}
	}
}

func TestCombatLimitationAsksForADetailOnlyAtLevelOne(t *testing.T) {
	assert.Contains(t, codes(character(t, "petal-throne", `"traits": [{"id": "combat-limitation"}]`).Problems), "detail-missing")
	assert.NotContains(t, codes(character(t, "petal-throne", `"traits": [{"id": "combat-limitation", "level": 2}]`).Problems), "detail-missing")
}

// joyous is a hero with Body and Intellect 4, and some traits at their highest levels.
func joyous(t *testing.T, traits ...string) *rules.Sheet {
	s := character(t, "joyous-heroes", hero+"[]")
	return s.Try(func(b *rules.Build) {
		for _, id := range traits {
			b.SetTrait(id, len(s.Rules.Traits.Get(id).Levels))
		}
	})
}

func TestBoorishCountsInASocialChallengeOnEitherSide(t *testing.T) {
	plain, boor := joyous(t), joyous(t, "boorish")
	var by, against float64
	for lost, chance := range []float64{9.0 / 36, 26.0 / 36, 1.0 / 36} {
		by += chance * prepare(t, plain, rules.Attempt{Check: "social", Modifier: -lost, AgainstDice: 4}).Chance
		against += chance * prepare(t, plain, rules.Attempt{Check: "social", AgainstDice: 4 - lost}).Chance
	}
	assert.InDelta(t, by, prepare(t, boor, rules.Attempt{Check: "social", Against: plain}).Chance, 1e-12)
	trial := prepare(t, plain, rules.Attempt{Check: "social", Against: boor})
	assert.InDelta(t, against, trial.Chance, 1e-12)
	assert.Contains(t, trial.Working, "The opponent's Boorish")
}

func TestWhatTheChallengeItselfMeetsCountsWhoeverAsks(t *testing.T) {
	for _, c := range []struct {
		trait, check string
		dice, helps  int
	}{{"astute", "social", 5, +1}, {"attractive", "social", 6, +1}, {"unlucky", "melee", 4, -1}, {"unlucky", "knowledge", 4, 0}} {
		s, other := joyous(t, c.trait), joyous(t, "astute")
		withTrait := prepare(t, joyous(t), rules.Attempt{Check: c.check, Against: s}).Chance
		assert.Equal(t, c.helps, cmp.Compare(prepare(t, joyous(t), rules.Attempt{Check: c.check, AgainstDice: c.dice}).Chance, withTrait), c)

		first, second := prepare(t, s, rules.Attempt{Check: c.check, Against: other}), prepare(t, other, rules.Attempt{Check: c.check, Against: s})
		assert.InDelta(t, first.Chance, second.Others[1].Chance, 1e-12, "one side's win is the other's loss")
		assert.Empty(t, first.Situations)
	}
}

func TestAChallengesPool(t *testing.T) {
	for about, c := range map[string]struct {
		traits  []string
		attempt rules.Attempt
		dice    int
	}{
		"Social Graces, once in a social one": {[]string{"social-graces"}, rules.Attempt{Check: "social", Ticked: []string{"Some heritage challenges"}}, 5},
		"and once in a heritage one":          {[]string{"social-graces"}, rules.Attempt{Check: "heritage", Ticked: []string{"Some heritage challenges"}}, 5},
		"which is not a social one":           {[]string{"social-graces", "ugly"}, rules.Attempt{Check: "heritage"}, 4},
		"Devout, in any":                      {[]string{"devout"}, rules.Attempt{Check: "knowledge", Ticked: []string{"With their own temple"}}, 6},
		"Untrained comes last":                {[]string{"untrained"}, rules.Attempt{Check: "melee", Modifier: 3}, 3},
		"and so does the last die":            {[]string{"ugly", "cursed"}, rules.Attempt{Check: "social", Modifier: 2}, 2},
	} {
		c.attempt.AgainstDice = 4
		trial, err := joyous(t, c.traits...).Prepare(c.attempt)
		assert.NoError(t, err, about)
		assert.Regexp(t, fmt.Sprintf("^%dd against", c.dice), trial.Working, about)
	}
	assert.Len(t, prepare(t, joyous(t, "devout"), rules.Attempt{Check: "knowledge", AgainstDice: 4}).Situations, 2)
}

func TestHouseRulesThatRepeatASituationCountItWhereTheBookDoes(t *testing.T) {
	chance := func(text rules.HouseText) float64 {
		s := ruleSet(t, "petal-throne", string(text)).NewCharacter().Try(func(b *rules.Build) { b.SetTrait("small-build", 1) })
		return prepare(t, s, rules.Attempt{Check: "dexterity", With: "acrobatics"}).Chance
	}
	assert.InDelta(t, 0.4, chance(`trait.small-build.effects = [{on = ["acrobatics"], by = [3], when = "Acrobatics"}]`), 1e-12)
	otherwise, err := rules.SetField("", []rules.Effect{{On: []string{"acrobatics"}, By: []int{3}, When: "Acrobatics", Always: []string{}}},
		"trait", "small-build", "effects")
	assert.NoError(t, err)
	assert.InDelta(t, 0.1, chance(otherwise), 1e-12)
}
