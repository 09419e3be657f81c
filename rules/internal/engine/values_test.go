package engine_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"

	"traitsmith/rules"
	"traitsmith/rules/internal/rulestest"
)

const delver = `"roles": ["warden"], "scores": {"brawn": 15, "grace": 12, "lore": 8, "nerve": 11, "level": 2}`

func lantern(t *testing.T, houseRules, keys string) *rules.Sheet {
	return rulestest.Under(t, rulestest.Example(t, "lantern", houseRules), keys)
}

func barrows(t *testing.T, houseRules, keys string) *rules.Sheet {
	return rulestest.Under(t, rulestest.Example(t, "barrows", houseRules), keys)
}

func TestAValueAddsItsRoleThenItsTraitsThenTheGMsWord(t *testing.T) {
	vigour := barrows(t, "",
		delver+`, "traits": [{"id": "tough", "level": 2}],
		"adjustments": [{"value": "vigour", "amount": -1, "reason": "A curse"}]`).Value("vigour")
	assert.Equal(t, 2+16+5-1, vigour.Number)
	assert.Equal(t, "(Brawn 15 − 10) ÷ 2 (rounded down) + Warden 16 + Tough bonus 5 − GM (A curse) 1",
		vigour.Working.String())
}

func TestAFormulaMayPlaceTheEffectsItself(t *testing.T) {
	s := lantern(t, `value.grit.formula = "(might + effects) * 2"`, `"traits": [{"id": "hardy"}]`)
	assert.Equal(t, 8, s.Value("grit").Number)
}

func TestARolesFiguresGoByLevelAndTheLastStandsForTheRest(t *testing.T) {
	for level, want := range map[int]int{1: 7, 3: 15, 5: 23, 9: 23} {
		s := barrows(t, "", fmt.Sprintf(`"roles": ["prowler"], "scores": {"level": %d}`, level))
		assert.Equal(t, []int{want, level / 2, 11},
			[]int{s.Value("vigour").Number, s.Value("attack").Number, s.Value("guard").Number})
	}
}

func TestFormulasReadTheFiguresOfItems(t *testing.T) {
	s := barrows(t, "",
		delver+`, "items": [{"list": "armour", "name": "Mail", "fields": {"protection": " 4 ", "weight": "6"}},
		{"list": "armour", "name": "Coat", "fields": {"protection": "2", "weight": "heavy"}},
		{"list": "gear", "name": "Anvil", "fields": {"weight": "9.5"}}]`)
	assert.Equal(t, 15, s.Value("guard").Number, "only the best armour counts")
	assert.Equal(t, 16, s.Value("load").Number)
	assert.Contains(t, s.Problems, rules.Problem{Severity: rules.Note, Code: "laden", About: []string{"load", "brawn"},
		Message: "A load of 16 is more than Brawn 15, which halves the pace."})
}

func TestABudgetCountsItsGroupsAndOneThatHouseRulesGiveIt(t *testing.T) {
	s := lantern(t, "", `"scores": {"might": 6, "wits": 6}, "traits": [{"id": "hardy"}, {"id": "lame"}]`)
	assert.Equal(t, "10 + from gifts 1 − stats 10 − gifts 2", s.Value("points-left").Working.String())
	assert.Equal(t, []string{"overspent"}, rulestest.Codes(s.Errors()))

	house := `group.boon = {name = "Boon", of = "trait", budget = "points", cost = 4}
		trait.horse = {name = "Horse", group = "boon"}`
	assert.Equal(t, 6, rulestest.Under(t, rulestest.Rules(t, "yags", house),
		`"traits": [{"id": "horse"}]`).Value("points-left").Number)
}

func TestARuleHoldsForEachMemberOrAmongThem(t *testing.T) {
	const oneMastery = `[rule.one-mastery]
		among = ["craft"]
		where = "this.level > 3"
		holds = "those < 2"
		says = "{those} are {those | mastery}."`
	s := barrows(t, oneMastery, delver+`, "unlimited": true,
		"skills": [{"id": "locks", "level": 4}, {"id": "healing", "level": 3}, {"id": "climbing", "level": 4}]`)
	var messages []string
	for _, problem := range s.Errors() {
		messages = append(messages, problem.About[0]+": "+problem.Message)
	}
	assert.Equal(t, []string{"locks: Locks may be 3 at most, at level 2.",
		"climbing: Climbing may be 3 at most, at level 2.",
		"locks: Locks and Climbing are 2 masteries."}, messages)
}

func TestHouseRulesCanBanARule(t *testing.T) {
	const keys = `"skills": [{"id": "night-watch", "level": 2}]`
	assert.Equal(t, []string{"watcher"}, rulestest.Codes(lantern(t, "", keys).Errors()))
	assert.True(t, lantern(t, "rule.watcher.banned = true", keys).Legal())
}

func TestDividingByZeroGivesNoughtAndAnErrorOnThatCharacterAlone(t *testing.T) {
	const house = `value.pace.formula = "3 + 12 / (might - 1)"`
	weak := lantern(t, house, "")
	assert.Equal(t, 3, weak.Value("pace").Number)
	assert.Equal(t, []string{"division-by-zero"}, rulestest.Codes(weak.Errors()))
	assert.True(t, lantern(t, house, `"scores": {"might": 2}`).Legal())
}

func TestANameBindsInTheLayerThatWroteIt(t *testing.T) {
	const house = `value.might = {name = "Greater might", formula = "score.might + 50"}
		value.might-wits = {name = "Other", formula = 99}`
	s := lantern(t, house, "")
	assert.Equal(t, []int{51, 5}, []int{s.Value("might").Number, s.Value("grit").Number})
	_, err := s.Rules.With(house + "\nvalue.pace.formula = 'might'")
	assert.ErrorContains(t, err, "write score.might or value.might")
}

func TestAFactSaysWhatIsInTheWay(t *testing.T) {
	const house = `[fact.scout]
		name = "Can scout"
		says = "At a pace of {pace}."
		otherwise = "Cannot scout"
		needs = [{holds = "climbing", says = "Climbing"}, {holds = "wits > 1", says = "Wits 2"}]
		bars = [{holds = "lame", says = "Too slow."}]`
	for keys, want := range map[string]rules.Fact{
		``:                           {Name: "Cannot scout", Text: "Would need Climbing and Wits 2."},
		`"traits": [{"id": "lame"}]`: {Name: "Cannot scout", Text: "Too slow."},
		`"scores": {"wits": 2}, "skills": [{"id": "climbing"}]`: {Name: "Can scout", Text: "At a pace of 5."},
	} {
		assert.Equal(t, []rules.Fact{want}, lantern(t, house, keys).Facts)
	}
}
