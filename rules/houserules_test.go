package rules_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/BurntSushi/toml"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"traitsmith/rules"
	"traitsmith/rules/character"
	"traitsmith/rules/internal/rulestest"
)

func TestHouseRulesMergeByIDAndField(t *testing.T) {
	rs := rulestest.Rules(
		t,
		"petal-throne",
		"name = 'Ours'\n[trait.tough]\nrate = 2\n[skill.sword]\nbanned = true\n[skill.riding]\nname = 'Riding'\ngroup = 'general'\nrate = 3",
	)
	s := rs.Evaluate(rulestest.Character(t, "petal-throne", `"traits": [{"id": "tough"}], "skills": [{"id": "sword"}, {"id": "riding"}]`).Build)
	assert.Equal(t, 28, s.Value("points-left").Number)
	assert.Equal(t, 15, s.Value("health").Number, "its other fields stay")
	assert.Equal(t, []string{"banned"}, rulestest.Codes(s.Errors()))
	assert.Equal(t, []string{"Tough changed", "Sword banned", "Riding added"}, rs.Changes())
	assert.Equal(t, 1, rs.Base().Traits.Get("tough").Rate, "the book is untouched")
}

func TestHouseRulesAddAbilitiesAndHeroTypes(t *testing.T) {
	manners := rulestest.Rules(t, "manners", "[score.fury]\nname = 'Fury'\ngroup = 'manner'\n[score.warmth]\nbanned = true")
	s := manners.NewCharacter().Try(func(b *character.Build) { b.Scores["fury"] = 3; b.SetTrait("fury", 1).Detail = "Red Mist" })
	assert.True(t, s.Legal())
	assert.Equal(t, 5, s.Value("manner-points-left").Number)

	eye := rulestest.Rules(
		t,
		"dark-eye",
		"[role.novadi]\nname = 'Novadi'\ngroup = 'type'\nmin = {courage = 13}\nfigures = {life = 35}\n[archetype.novadi]\nname = 'Novadi'\nroles = ['novadi']",
	)
	hero := rulestest.Generate(t, eye, rules.Brief{Archetype: "novadi"}, 1)[0]
	assert.Equal(t, []int{13, 35}, []int{hero.Score("courage"), hero.Value("life").Number})
}

func TestAMistakeInHouseRulesNamesItsLineAndCause(t *testing.T) {
	for text, want := range map[string]string{
		"\n[budget.points]\namount = ":                                            "line 3: this is not valid TOML",
		"[budget.points]\namonut = 40":                                            `line 2: a budget has no field "amonut"`,
		"[budget.points]\namount = 'forty'":                                       `line 2: budget.points: in amount, nothing is called "forty"`,
		"[budget.points]\namount = 4000000":                                       "beyond the limit",
		"[buget.points]\namount = 40":                                             `Did you mean "budget"?`,
		"# one\n[trait.tuogh]\nrate = 2":                                          `line 3: trait.tuogh: there is no such trait. Did you mean "tough"?`,
		"[trait.tough]\nexcludes = ['fragil']":                                    `Did you mean "fragile"?`,
		"[trait.tough]\neffects = [{no = ['health']}]":                            `effects has no field "no"`,
		"trait.tough.effects = [{on = ['strength'], by = [1]}]":                   "needs a situation",
		"group.attribute.max = 2":                                                 "has no range",
		"trait.wings = {name = 'Wings', group = 'attribute', levels = ['Flies']}": "needs a rate",
		"[ruling.rounding]\nvalue = 'sideways'":                                   "it must be up or down",
		"[score.strength]\nbanned = true":                                         "depend on its Stats",
		"skill.bow.rate = 1\nskill.Bow.rate = 2":                                  "line 2: skill.bow.rate was already set on line 1",
	} {
		_, err := rulestest.Rules(t, "petal-throne", "").With(text)
		assert.ErrorContains(t, err, want)
	}
}

func TestHouseRulesThatCouldDoNothingAreRefused(t *testing.T) {
	for _, c := range [][3]string{
		{"yags", "trait.ego.rate = 4", "have no rates"},
		{"dark-eye", "budget.level.amount = 3", "only awarded"},
	} {
		_, err := rulestest.Rules(t, c[0], "").With(c[1])
		assert.ErrorContains(t, err, c[2])
	}
}

func TestEditingHouseRulesKeepsComments(t *testing.T) {
	text := rules.HouseText(`# Our game
[budget.points] # generous
amount = 40 # agreed in spring

[trait.tough]
excludes = [
  "ugly", # an old joke
]

[archetype.guard]
weights = { sword = 9, bow = 1 }
`)
	var err error
	step := func(next rules.HouseText, failure error) { text, err = next, errors.Join(err, failure) }
	step(rules.SetField(text, 45, "budget", "points", "amount"))
	step(rules.SetField(text, []string{"vow"}, "trait", "tough", "excludes"))
	step(rules.SetField(text, []rules.Effect{{On: []string{"health"}, By: []int{7}}}, "trait", "tough", "effects"))
	step(rules.SetField(text, 5, "archetype", "guard", "weights", "axe"))
	step(text.Without("archetype", "guard", "weights", "bow"))
	step(rules.SetField(text, `A "quoted" name`, "name"))
	step(rules.SetField(text, true, "skill", "sling", "banned"))
	require.NoError(t, err)
	rs := rulestest.Rules(t, "petal-throne", string(text))
	assert.Equal(t, 45, rs.Budgets.Get("points").Amount)
	assert.Equal(t, 7, rs.Traits.Get("tough").Effects[0].By.At(1))
	assert.Equal(t, 5, rs.Archetypes.Get("guard").Weights["axe"])
	assert.NotContains(t, rs.Archetypes.Get("guard").Weights, "bow")
	assert.Equal(t, `A "quoted" name`, rs.HouseName)
	assert.NoError(t, toml.Unmarshal([]byte(text), &struct{}{}), "other programs can read it too")

	step(text.Without("trait", "tough"))
	assert.NotContains(t, strings.Join(rulestest.Rules(t, "petal-throne", string(text)).HouseRules, "\n"), "trait.tough.")
	for _, comment := range []string{"# Our game", "# generous", "# agreed in spring", "# an old joke"} {
		assert.Contains(t, text, comment)
	}
}

func TestHouseRulesThatRepeatASituationCountItWhereTheBookDoes(t *testing.T) {
	chance := func(text rules.HouseText) float64 {
		s := rulestest.Rules(t, "petal-throne", string(text)).NewCharacter().Try(func(b *character.Build) { b.SetTrait("small-build", 1) })
		return rulestest.Prepare(t, s, rules.Attempt{Check: "dexterity", With: "acrobatics"}).Chance
	}
	assert.InDelta(t, 0.4, chance(`trait.small-build.effects = [{on = ["acrobatics"], by = [3], when = "Acrobatics"}]`), 1e-12)
	otherwise, err := rules.SetField("", []rules.Effect{{On: []string{"acrobatics"}, By: []int{3}, When: "Acrobatics", Always: []string{}}},
		"trait", "small-build", "effects")
	assert.NoError(t, err)
	assert.InDelta(t, 0.1, chance(otherwise), 1e-12)
}
