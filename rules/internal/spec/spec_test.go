package spec

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"traitsmith/rules/internal/tomldoc"
)

const game = `name = "Own"
value.grit.formula = "might"
value.pace.formula = 4
detail.player.name = "Owner"
edition.2.value.grit.formula = "might * 2"
edition.3.value.guard.formula = true`

func stack(t *testing.T, edition int, houseRules string) *Stack {
	file, err := Read("own", game)
	require.NoError(t, err)
	usual, err := tomldoc.Parse("detail.player = {name = 'Player', long = true}\ndetail.home.name = 'Home'")
	require.NoError(t, err)
	file.Supply(1, usual)
	house, err := tomldoc.Parse(houseRules)
	require.NoError(t, err)
	s := file.Stack(edition, house)
	for _, setting := range s.Settings {
		if len(setting.Path) > 2 && s.Claims(setting) {
			require.NoError(t, s.Take(setting))
		}
	}
	return s
}

func TestAHigherLayerReplacesAKeyAndKeepsTheOrder(t *testing.T) {
	assert.Equal(t, "might", stack(t, 1, "").Values.Get("grit").Formula.Text)
	s := stack(t, 3, "edition = 3\nvalue.new.formula = 1.5\nvalue.pace.formula = 5")
	assert.Equal(t, []string{"grit", "pace", "guard", "new"}, s.Values.IDs)
	var formulas []string
	for _, id := range s.Values.IDs {
		formulas = append(formulas, s.Values.Get(id).Formula.Text)
	}
	assert.Equal(t, []string{"might * 2", "5", "1", "1.5"}, formulas)
	assert.Equal(t, []Layer{1, 2, 3, House, 0}, []Layer{s.Since(Key{"value", "grit"}), s.Writer(Key{"value", "grit"}, "formula"),
		s.Since(Key{"value", "guard"}), s.Writer(Key{"value", "pace"}), s.Writer(Key{"value", "pace"}, "track")})
}

func TestAUsualEntryIsAddedWholeOrNotAtAll(t *testing.T) {
	s := stack(t, 1, "")
	assert.Equal(t, Layer(1), s.Since(Key{"detail", "home"}))
	assert.Zero(t, s.Writer(Key{"detail", "player"}, "long"))
	assert.Len(t, s.Lines, 6, "a character carries only what the GM wrote")
}

func TestOverHouseRulesAMistakeNamesOnlyTheirLines(t *testing.T) {
	grit := Key{"value", "grit"}
	assert.EqualError(t, stack(t, 2, "").Mistake(grit, "formula", "wrong"), "line 5: value.grit: wrong")
	assert.EqualError(t, stack(t, 2, "\n\nvalue.grit.main = true").Mistake(grit, "formula", "wrong"), "line 3: value.grit: wrong")
}

func TestARolesFigureIsANumberAFormulaOrAList(t *testing.T) {
	role := stack(t, 1, "role.thief.figures = {grit = 3, pace = 'wits', guard = [1, 2]}").Roles.Get("thief")
	assert.Equal(t, &Role{Formulas: map[string]Formula{"pace": {"wits"}}, ByLevel: map[string][]int{"guard": {1, 2}}}, role)
}

func TestEditionsCountFromTwoWithoutAGap(t *testing.T) {
	for text, want := range map[string]string{
		"edition = 2": "is its edition 1", "edition.1.name = 'A'": "is its edition 1", "edition.21.name = 'A'": "up to edition 20",
		"\nedition.3.name = 'A'": "line 2: there is an edition 3, but no edition 2",
	} {
		_, err := Read("own", text)
		assert.ErrorContains(t, err, want, text)
	}
}

func TestWhatWouldTakeTooLongToLoadOrPrintIsRefused(t *testing.T) {
	_, err := Read("own", "name = 'Own'\ntrait.a.levels = ['"+strings.Repeat("x", 5001)+"']")
	assert.ErrorContains(t, err, "line 2: this text has more than 5,000 bytes")

	large := "names.a.parts = [" + strings.Repeat("'"+strings.Repeat("x", 1000)+"',", 3000) + "]"
	_, err = Read("own", large)
	assert.NoError(t, err)
	_, err = Read("own", large+"\nedition.2.changes = 'None'")
	assert.ErrorContains(t, err, "more than 5 MB")
}

func TestHouseRulesNameAnEditionByAWholeNumber(t *testing.T) {
	for text, want := range map[string]int{"": 0, "edition = 2": 2, `edition = "2"`: 2, "edition = 0": -1, "edition = 'new'": -1, "edition.2.name = 'A'": -1} {
		house, _ := tomldoc.Parse(text)
		edition, _, err := NamedEdition(house)
		assert.Equal(t, max(want, 0), edition, text)
		assert.Equal(t, want < 0, err != nil, text)
	}
}
