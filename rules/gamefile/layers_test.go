package gamefile

import (
	"strings"
	"testing"

	"traitsmith/rules/mistake"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const threeEditions = `name = "Own"
value.grit = {name = "Grit", formula = "might"}
value.pace = {name = "Pace", formula = 4}
detail.appearance.name = "Looks"
edition.2.value.grit.formula = "might * 2"
edition.3.value.guard = {name = "Guard", formula = true}`

// loaded gives a game in an edition, with any house rules, and its mistakes.
func loaded(t *testing.T, game string, edition int, houseRules string) (*Contents, *Mistakes) {
	t.Helper()
	file, err := Read("own", game)
	require.NoError(t, err)
	contents, mistakes := file.Load(edition)
	if houseRules == "" {
		return contents, mistakes
	}
	require.Empty(t, mistakes.List)
	house, err := ReadHouseRules(houseRules)
	require.NoError(t, err)
	return contents.With(house)
}

func TestAHigherLayerReplacesAKeyAndKeepsTheOrder(t *testing.T) {
	first, _ := loaded(t, threeEditions, 1, "")
	assert.Equal(t, "might", first.Values.Get("grit").Formula.Text)

	c, mistakes := loaded(t, threeEditions, 3,
		"edition = 3\nvalue.new = {name = 'New', formula = 1.5}\nvalue.pace.formula = 5")
	assert.Empty(t, mistakes.List)
	assert.Equal(t, []string{"grit", "pace", "guard", "new"}, c.Values.IDs())
	var formulas []string
	for _, value := range c.Values.All() {
		formulas = append(formulas, value.Formula.Text)
	}
	assert.Equal(t, []string{"might * 2", "5", "1", "1.5"}, formulas)
	assert.Equal(t, Layer(1), c.Since(Key{"value", "grit"}))
	assert.Equal(t, Layer(2), c.Writer(Key{"value", "grit"}, "formula"))
	assert.Equal(t, Layer(3), c.Since(Key{"value", "guard"}))
	assert.Equal(t, House, c.Writer(Key{"value", "pace"}))
	assert.Zero(t, c.Writer(Key{"value", "pace"}, "track"))
}

func TestAUsualEntryIsAddedWholeOrNotAtAll(t *testing.T) {
	c, _ := loaded(t, threeEditions, 1, "")
	assert.Equal(t, Layer(1), c.Since(Key{"detail", "player"}))
	assert.Equal(t, &Detail{Entry: Entry{ID: "appearance", Name: "Looks"}}, c.Details.Get("appearance"))
	assert.Len(t, c.File.Lines, 9, "a character carries only what the GM wrote")
}

func TestOverHouseRulesAMistakeNamesOnlyTheirLines(t *testing.T) {
	for houseRules, line := range map[string]int{"": 5, "\n\nvalue.grit.main = true": 3} {
		_, mistakes := loaded(t, threeEditions, 2, houseRules)
		mistakes.Report(Key{"value", "grit"}.At("formula"), mistake.New(mistake.NoName))
		assert.Equal(t, line, mistakes.List[0].Line)
	}
}

func TestARolesFigureIsANumberAFormulaOrAList(t *testing.T) {
	const thief = "group.class = {name = 'Class', of = 'role'}\n" +
		"role.thief = {name = 'Thief', group = 'class', figures = {grit = 3.0, pace = 'wits', guard = [1, 2]}}"
	c, mistakes := loaded(t, threeEditions, 3, thief)
	assert.Empty(t, mistakes.List)
	assert.Equal(t,
		map[string]Amount{"grit": {Number: 3}, "pace": {Formula: Formula{"wits"}}, "guard": {ByLevel: []int{1, 2}}},
		c.Roles.Get("thief").Figures)
}

// firstError is what reading a game's first edition says.
func firstError(game string) error {
	file, err := Read("own", game)
	if err != nil {
		return err
	}
	_, mistakes := file.Load(1)
	return mistakes.List.Err()
}

func TestEditionsCountFromTwoWithoutAGap(t *testing.T) {
	for text, want := range map[string]string{
		"edition = 2":            "is its edition 1",
		"edition.1.name = 'A'":   "is its edition 1",
		"edition.21.name = 'A'":  "up to edition 20",
		"\nedition.3.name = 'A'": "line 2: there is an edition 3, but no edition 2",
	} {
		assert.ErrorContains(t, firstError(text), want, text)
	}
}

func TestWhatWouldTakeTooLongToLoadOrPrintIsRefused(t *testing.T) {
	long := "name = 'Own'\ntrait.a.levels = ['" + strings.Repeat("x", 5001) + "']"
	assert.ErrorContains(t, firstError(long), "line 2: trait.a.levels: this has more than 5,000 bytes")

	large := "names.a.parts = [" + strings.Repeat("'"+strings.Repeat("x", 1000)+"',", 3000) + "]"
	assert.NoError(t, firstError(large))
	assert.ErrorContains(t, firstError(large+"\nedition.11.changes = 'None'"), "more than 30 MB")
}

func TestHouseRulesNameAnEditionByAWholeNumber(t *testing.T) {
	for text, want := range map[string]int{"": 0, "edition = 2": 2, `edition = "2"`: 2} {
		house, err := ReadHouseRules(text)
		require.NoError(t, err)
		assert.Equal(t, want, house.Edition, text)
	}
	for _, text := range []string{"edition = 0", "edition = 'new'", "edition.2.name = 'A'"} {
		_, mistakes := loaded(t, threeEditions, 1, text)
		assert.ErrorContains(t, mistakes.List.Err(), "a whole number from 1", text)
	}
}
