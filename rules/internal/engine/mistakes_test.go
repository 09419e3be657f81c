package engine_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"traitsmith/rules"
	"traitsmith/rules/internal/rulestest"
	"traitsmith/rules/mistake"
)

func TestAMistakeNamesItsLineAndCause(t *testing.T) {
	for _, c := range []struct{ text, want string }{
		{
			"\n[value.pace]\nformula = 'mihgt'",
			`line 3: value.pace.formula: nothing is called "mihgt". Did you mean "might"?`,
		},
		{
			"value.grit.formula = 'guard'",
			`line 1: value.grit.formula: these formulas depend on each other in a circle: "grit" → "guard" → "grit"`,
		},
		{"budget.points.amount = 'points-left'", "in a circle"},
		{"group.stat.cost = 'points-left'", `the cost of "stat"`},
		{"value.pace.formula = 'd6'", "move the dice to the value's roll"},
		{"group.craft.cost = '2d6'", "dice cannot be used in this formula"},
		{"value.new.name = 'New'", "value.new.formula: this must be filled in"},
		{"group.gift.budget = 'pionts'", `Did you mean "points"?`},
		{"rule.wacher.note = true", `Did you mean "watcher"?`},
		{"rule.watcher.says = 'It is {wit}.'", `Did you mean "wits"?`},
		{"rule.watcher.where = 1", "but the rule counts nothing"},
		{"check.climb.succeeds = 'roll > this.score'", "needs the groups of scores"},
		{"check.climb.succeeds = 'roll > opponent.roll'", "only in a check that is rolled against an opponent"},
		{
			"check.climb.succeeds = 'roll > 7'\ntrait.lame.effects = [{on = ['climb'], by = [-2]}]",
			"Lame has an effect on this check",
		},
		{chain(4, "block.b%d = {show = ['stat'], lines = %d}"), `more than three blocks show "stat"`},
		{"score.wits.name = '" + strings.Repeat("W", 201) + "'", "more than 200 bytes"},
		{"list.gear.columns = [" + strings.Repeat("'a',", 31) + "]", "more than 30 columns"},
		{"check.jump.roll = 'd6'", "succeeds: this must be filled in"},
		{"check.climb.grades = [{says = 'Good'}]", "needs both a formula and the text"},
		{"check.climb.by-procedure = true", "has no built-in code"},
		{"block.big = {style = 'tiles', show = ['gift']}", `the style tiles cannot show "gift"`},
		{"page.all.groups = ['stat', 'gift']", `"gift" does not contain scores`},
		{"group.stat.roll = 'd6 + might'", "only dice and numbers are allowed"},
		{
			"part.a.formula = 'b'\nvalue.pace.formula = 'a + 1'",
			`line 1: part.a.formula: when it is used in "pace", nothing is called "b"`,
		},
	} {
		_, err := rulestest.Example(t, "lantern", "").With(c.text)
		assert.ErrorContains(t, err, c.want, c.text)
	}
}

func TestAMistakeInAFightNamesItsCause(t *testing.T) {
	const fists = "attack.fists = {attack = 'might', defence = 'guard', damage = 'd6'}\n"
	const brawl = fists + "[fight.brawl]\ninitiative = 'd6'\nout = 'lost.grit >= grit'\n"
	const whole = brawl + "harm.grit = 'line.damage'\n"
	for _, c := range []struct{ text, want string }{
		{"attack.fists.damage = 'd6'", "fists.attack: this must be filled in"},
		{"attack.fists = {attack = 'd6', damage = 1}", "dice cannot be used in this formula"},
		{"attack.fists = {attack = 1, damage = 'max(d6, 3)'}", "damage dice can only be"},
		{"attack.blade = {list = 'geer', attack = 1, damage = 1}", `Did you mean "gear"?`},
		{"fight.brawl.hits = 1", "a fight needs at least one way to attack"},
		{brawl + "hits = 1", "needs the damage that a hit deals"},
		{brawl + "hits = 1\nharm.girt = 1", `Did you mean "grit"?`},
		{whole, "hits: this must be filled in"},
		{whole + "hits = 'lost.pace'", "no damage is done to pace"},
		{whole + "hits = 'swing'\n[step.swing]\nformula = 'swing + d6'", "the step swing needs itself"},
		{whole + "hits = 1\nwhen = 'swing'\n[step.swing]\nformula = 'd6'", "the step swing is rolled or paid for"},
		{whole + "hits = 'swing'\n[step.swing]\ncheck = 'climb'", "an opposed check that a built-in game's"},
		{"value.pace.formula = 'line.attack'", `nothing is called "line.attack"`},
		{"column.reach.kind = 'numbre'", "it must be text, number, dice, skill or condition"},
		{"archetype.wolf = {name = 'Wolf', set.grit = 3}", "only a creature can have its numbers set"},
		{"check.climb.where = 1", "what the check is for, but that is empty"},
		{"block.nothing.style = 'table'", "choose the groups or lists that this table"},
	} {
		_, err := rulestest.Example(t, "lantern", "").With(c.text)
		assert.ErrorContains(t, err, c.want, c.text)
	}
}

func TestAGameOfOnesOwnCannotNameAProcedure(t *testing.T) {
	_, err := rulestest.Registry.ReadGame("own", "name = 'Own'\nprocedure = 'aptitude'")
	assert.ErrorContains(t, err, "line 2: procedure: only a built-in game can have a procedure")
}

// chain is so many entries, each written with its own number and the one before.
func chain(count int, entry string) (text string) {
	for i := 1; i <= count; i++ {
		text += fmt.Sprintf(entry+"\n", i, i-1)
	}
	return text
}

func TestPartsThatDoubleAreRefused(t *testing.T) {
	_, err := rulestest.Example(t, "lantern", "").With("part.p0.formula = 1\nvalue.pace.formula = 'p40'\n" +
		chain(40, "part.p%d.formula = 'p%[2]d + p%[2]d'"))
	assert.ErrorContains(t, err, "20,000")
}

func TestValuesThatDoubleAreWorkedOutOnceAndNeverOverflow(t *testing.T) {
	s := lantern(t, "value.v0 = {name = 'V', formula = 1}\n"+
		chain(500, "value.v%d = {name = 'V', formula = 'v%[2]d + v%[2]d'}"), "")
	assert.Equal(t, 1<<30, s.Value("v30").Number)
	assert.Equal(t, []string{"formula-fails"}, rulestest.Codes(s.Errors()))
}

func TestEndlessWorkIsAnErrorOnTheCharacter(t *testing.T) {
	nested := strings.Repeat("sum(stat, ", 40) + "1" + strings.Repeat(")", 40)
	s := lantern(t, "value.pace.formula = '"+nested+"'", "")
	assert.Equal(t, "formula-fails", s.Errors()[0].Code)
	assert.NotEmpty(t, s.Value("pace").Working.String())

	_, err := lantern(t, "check.climb.succeeds = 'roll > "+nested+"'", "").Prepare(rules.Attempt{Check: "climb"})
	assert.ErrorContains(t, err, "cannot be worked out")
}

func TestEveryMistakenFormulaIsReportedOnce(t *testing.T) {
	rs, err := rulestest.Example(t, "lantern", "").TryWith(`value.pace.formula = "mihgt + shared"
part.shared.formula = "nothing"
value.first = {name = "First", formula = "shared + second"}
value.second = {name = "Second", formula = "third"}
value.third = {name = "Third", formula = "second", track = "("}
attack.blade = {list = "geer", attack = "this.skill", damage = "this.damage"}
check.climb = {total = "roll + wit", succeeds = "total > 7"}`)
	var places []string
	for _, found := range mistake.In(err) {
		places = append(places, strings.Join(found.Path, "."))
	}
	assert.Equal(t, []string{
		"value.pace.formula", "part.shared.formula", "value.second.formula", "value.third.track",
		"attack.blade.list", "check.climb.total",
	}, places)
	assert.Positive(t, rs.NewCharacter().Value("guard").Number, "the rest of the game still works")
}
