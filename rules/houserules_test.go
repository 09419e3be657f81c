package rules_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"traitsmith/rules"
	"traitsmith/rules/character"
	"traitsmith/rules/generate"
	"traitsmith/rules/internal/rulestest"
)

func TestHouseRulesMergeByIDAndField(t *testing.T) {
	rs := rulestest.Rules(
		t,
		"petal-throne",
		`name = 'Ours'
		trait.tough.rate = 2
		skill.sword.banned = true
		skill.riding = {name = 'Riding', group = 'general', rate = 3}`,
	)
	s := rs.Evaluate(rulestest.Character(t, "petal-throne",
		`"traits": [{"id": "tough"}], "skills": [{"id": "sword"}, {"id": "riding"}]`).Build)
	assert.Equal(t, 28, s.Value("points-left").Number)
	assert.Equal(t, 15, s.Value("health").Number, "its other fields stay")
	assert.Equal(t, []string{"banned"}, rulestest.Codes(s.Errors()))
	assert.Equal(t, []string{"Tough changed", "Sword banned", "Riding added"}, rs.HouseChanges())
	assert.Equal(t, 1, rs.Base().Traits.Get("tough").Rate, "the book is untouched")
}

func TestAChangedRulingIsNamedByItsLabel(t *testing.T) {
	rs := rulestest.Rules(t, "petal-throne", "[ruling.rounding]\nvalue = 'down'\nlabels = {down = 'Drop the half'}")
	assert.Contains(t, rs.HouseChanges(), rs.Rulings.Get("rounding").Name+": Drop the half")
}

func TestHouseRulesAddAbilitiesAndHeroTypes(t *testing.T) {
	manners := rulestest.Rules(t, "manners",
		"[score.fury]\nname = 'Fury'\ngroup = 'manner'\n[score.warmth]\nbanned = true")
	s := manners.NewCharacter().Try(func(b *character.Build) {
		b.Scores["fury"] = 3
		b.SetTrait("fury", 1).Detail = "Red Mist"
	})
	assert.True(t, s.Legal())
	assert.Equal(t, 5, s.Value("manner-points-left").Number)

	eye := rulestest.Rules(
		t,
		"dark-eye",
		`role.novadi = {name = 'Novadi', group = 'type', min = {courage = 13}, figures = {life = 35}}
		archetype.novadi = {name = 'Novadi', roles = ['novadi']}`,
	)
	hero := rulestest.Generate(t, eye, generate.Brief{Archetype: "novadi"}, 1)[0]
	assert.Equal(t, []int{13, 35}, []int{hero.Score("courage"), hero.Value("life").Number})
}

func TestAMistakeInHouseRulesNamesItsLineAndCause(t *testing.T) {
	for _, c := range []struct{ text, want string }{
		{"\n[budget.points]\namount = ", "line 3: budget.points.amount: this is not valid TOML"},
		{"[budget.points]\namonut = 40", `a budget has no key "amonut". Did you mean "amount"?`},
		{"[budget.points]\namount = 'forty'", `line 2: budget.points.amount: nothing is called "forty"`},
		{"[budget.points]\namount = 4000000", "beyond the limit"},
		{"[buget.points]\namount = 40", `Did you mean "budget"?`},
		{
			"# one\n[trait.tuogh]\nrate = 2",
			`line 3: trait.tuogh.name: there is no such trait to change; ` +
				`correct the id, or add a name to create a new entry. ` +
				`Did you mean "tough"?`,
		},
		{"[trait.tough]\nexcludes = ['fragil']", `Did you mean "fragile"?`},
		{"[trait.tough]\neffects = [{no = ['health']}]", `has no key "no"`},
		{"trait.tough.effects = [{on = ['strength'], by = [1]}]", "needs a situation"},
		{"group.attribute.max = 2", "has no range"},
		{"trait.wings = {name = 'Wings', group = 'attribute', levels = ['Flies']}", "needs a cost"},
		{"[ruling.rounding]\nvalue = 'sideways'", "it must be up or down"},
		{"[ruling.rounding]\nlabels = {sideways = 'Sideways'}", "it must be up or down"},
		{"[score.strength]\nbanned = true", "depend on its Stats"},
		{"skill.bow.rate = 1\nskill.Bow.rate = 2", "line 2: skill.bow.rate: this was already set on line 1"},
	} {
		_, err := rulestest.Rules(t, "petal-throne", "").With(c.text)
		assert.ErrorContains(t, err, c.want)
	}
}

func TestHouseRulesThatCouldDoNothingAreRefused(t *testing.T) {
	for _, c := range [][3]string{
		{"yags", "trait.ego.rate = 4", "have no cost factor"},
		{"dark-eye", "budget.level.amount = 3", "only awarded"},
	} {
		_, err := rulestest.Rules(t, c[0], "").With(c[1])
		assert.ErrorContains(t, err, c[2])
	}
}

func TestHouseRulesThatRepeatASituationCountItWhereTheBookDoes(t *testing.T) {
	chance := func(text string) float64 {
		s := rulestest.Rules(t, "petal-throne",
			text).NewCharacter().Try(func(b *character.Build) { b.SetTrait("small-build", 1) })
		return rulestest.Prepare(t, s, rules.Attempt{Check: "dexterity", With: "acrobatics"}).Chance
	}
	assert.InDelta(t, 0.4, chance(`trait.small-build.effects = [{on = ["acrobatics"], by = [3], when = "Acrobatics"}]`),
		1e-12)
	const otherwise = `trait.small-build.effects = [{on = ["acrobatics"], by = [3], when = "Acrobatics", always = []}]`
	assert.InDelta(t, 0.1, chance(otherwise), 1e-12)
}
