package systems_test

import (
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"traitsmith/rules/internal/rulestest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"traitsmith/export"
	"traitsmith/model"
	"traitsmith/rules"
	"traitsmith/rules/character"
	"traitsmith/rules/dice"
	"traitsmith/rules/generate"
)

// example joins the blocks of code in a language, from a page of the manual.
func example(t *testing.T, page, language string) (code string) {
	for _, block := range regexp.MustCompile("(?s)```"+language+"\n(.*?)```").FindAllStringSubmatch(manual(t, page),
		-1) {
		code += block[1]
	}
	require.NotEmpty(t, code)
	return code
}

func manual(t *testing.T, page string) string {
	text, err := os.ReadFile("../../docs/" + page)
	require.NoError(t, err)
	return strings.ReplaceAll(string(text), "\r", "")
}

// rowsUnder gives the first two cells of each row, in the tables whose heads begin so.
func rowsUnder(t *testing.T, text, head string) (rows [][2]string) {
	for _, table := range strings.Split(text, "\n"+head)[1:] {
		table, _, _ = strings.Cut(table, "\n\n")
		for _, line := range strings.Split(strings.TrimSpace(table), "\n")[2:] {
			cells := strings.Split(strings.Trim(line, "| "), " | ")
			rows = append(rows, [2]string{strings.ReplaceAll(strings.Trim(cells[0], "`"), `\|`, "|"), cells[1]})
		}
	}
	require.NotEmpty(t, rows, head)
	return rows
}

// bo is the character that the manual works its examples for, with any house rules.
func bo(t *testing.T, houseRules string) *rules.Sheet {
	harbour, err := rulestest.Registry.ReadGame("harbour", example(t, "game-keys.md", "toml"))
	require.NoError(t, err)
	harbour, err = harbour.With(houseRules)
	require.NoError(t, err)
	b, err := model.Decode([]byte(example(t, "game-keys.md", "json")))
	require.NoError(t, err)
	return harbour.Evaluate(b)
}

func TestTheGamesOfTheManualGenerateRollAndPrint(t *testing.T) {
	for _, page := range []string{"own-games.md", "game-keys.md"} {
		rs, err := rulestest.Registry.ReadGame("example", example(t, page, "toml"))
		require.NoError(t, err, page)
		for _, s := range rulestest.Generate(t, rs, generate.Brief{}, 10) {
			assert.Empty(t, s.Errors(), page)
			assert.Contains(t, export.Text(s, export.Options{}), "Grit", page)
			for _, check := range s.Checks() {
				attempt := rules.Attempt{Check: check.ID}
				if check.Opposed {
					attempt.Against = s
				}
				assert.Positive(t, rulestest.Prepare(t, s, attempt).Chance, check.ID)
			}
		}
	}
}

func TestTheManualsHouseRulesApply(t *testing.T) {
	rs := rulestest.Rules(t, "petal-throne", example(t, "house-rules.md", "toml"))
	const scores = `"scores": {"strength": 4, "willpower": 2, "dexterity": 3}`
	s := rs.Evaluate(rulestest.Character(t, "petal-throne", scores).Build)
	assert.Equal(t, "Strength 4 × 8 + Willpower 2 × 2", s.Value("health").Working.String())
	assert.Equal(t, 7, s.Value("swim").Number)
	assert.InDelta(t, 0.35, rulestest.Prepare(t, s, rules.Attempt{Check: "stay-afloat"}).Chance, 1e-12)
	giant := s.Try(func(b *character.Build) { b.Scores["strength"] = 9 })
	assert.Equal(t, []string{"no-giants"}, rulestest.Codes(giant.ErrorsSince(s)))
}

func TestTheManualsCharacterReadsAsItSays(t *testing.T) {
	s := bo(t, "")
	reads := map[string]string{}
	assert.Empty(t, s.Errors())
	for _, v := range s.Values {
		reads[v.Def.Name] = v.Working.String()
	}
	for _, fact := range s.Facts {
		reads[fact.Name] = fact.Text
	}
	for _, row := range rowsUnder(t, manual(t, "game-keys.md"), "| Of Bo |") {
		assert.Equal(t, row[1], reads[row[0]], row[0])
	}
}

func TestTheManualsFormulasGiveWhatItSays(t *testing.T) {
	s := bo(t, "")
	page := manual(t, "formulas.md")
	for _, row := range slices.Concat(rowsUnder(t, page, "| Write | Gives |"), rowsUnder(t, page, "| Write | Mean |")) {
		f, err := dice.Parse(row[0], s)
		require.NoError(t, err, row[0])
		odds, err := f.Odds()
		require.NoError(t, err, row[0])
		want, err := strconv.ParseFloat(strings.Replace(row[1], "−", "-", 1), 64)
		require.NoError(t, err, row[0])
		assert.InDelta(t, want, odds.Mean, 0.005, row[0])
	}
	for _, row := range rowsUnder(t, page, "| Write | Reads |") {
		assert.Equal(t, row[1], bo(t, "rule.never = {holds = false, says = '"+row[0]+"'}").Errors()[0].Message)
	}
}
