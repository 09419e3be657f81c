package systems_test

import (
	"fmt"
	"testing"

	"traitsmith/rules/internal/rulestest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"traitsmith/rules"
	"traitsmith/rules/words"
)

func TestEveryNamedRulingChangesTheResult(t *testing.T) {
	value := func(id string) func(*rules.Sheet) string {
		return func(s *rules.Sheet) string { return s.Value(id).Text() }
	}
	errors := func(s *rules.Sheet) string { return fmt.Sprint(rulestest.Codes(s.Errors())) }
	cases := map[string]struct {
		setting, keys string
		look          func(*rules.Sheet) string
		book, house   string
	}{
		"first-stat-point":     {`"paid"`, rulestest.Average, value("points-left"), "9", "3"},
		"health-formula":       {`"literal"`, rulestest.Average, value("health"), "55", "31"},
		"skill-points-formula": {`"literal"`, rulestest.Average, value("skill-points"), "25", "27"},
		"rounding":             {`"down"`, rulestest.Average, value("energy-pool"), "23", "22"},
		"defect-cap":           {`1`, `"traits": [{"id": "ugly", "level": 2}]`, errors, "[]", "[defect-cap]"},
		"one-trait-at": {`"cost-3"`, `"traits": [{"id": "ego", "level": 2}, {"id": "luck", "level": 2}]`,
			errors, "[]", "[one-trait-limit]"},
		"trait-applies": {`"to-roll"`, `"traits": [{"id": "valour", "level": 2}]`, value("fear-base"), "20",
			"14"},
		"test": {`"below"`, `"scores": {"curiosity": 7}`,
			func(s *rules.Sheet) string {
				return words.Percent(rulestest.Prepare(t, s, rules.Attempt{Check: "curiosity"}).Chance)
			}, "35%", "30%"},
		"flaw-exchange": {`"even"`, "", func(s *rules.Sheet) string {
			offers := rulestest.Step(rulestest.Play(t, s, "roll 3 3 3 3 3 3 3 3", "roll 3 3 3 3 3 3 3", "keep")).Offers
			return offers[len(offers)-1].Group
		}, "Lower a flaw: costs 2 virtue points", "Lower a virtue: takes 2 flaw points off"},
	}
	for _, rs := range rulestest.Registry.FirstEditions() {
		for _, id := range rs.Rulings.IDs() {
			c, tested := cases[id]
			require.True(t, tested, id)
			book := rulestest.Character(t, rs.ID, c.keys)
			house := rulestest.Rules(t, rs.ID, "[ruling."+id+"]\nvalue = "+c.setting).Evaluate(book.Build)
			assert.Equal(t, c.book, c.look(book), id)
			assert.Equal(t, c.house, c.look(rulestest.Parse(t, []byte(rulestest.Encode(t, house)))),
				"%s, carried in the character's file", id)
		}
	}
}
