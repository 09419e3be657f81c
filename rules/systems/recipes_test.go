package systems_test

import (
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"traitsmith/rules"
	"traitsmith/rules/display"
	"traitsmith/rules/generate"
	"traitsmith/rules/internal/rulestest"
	"traitsmith/rules/words"
)

// recipes gives the game that the page begins with, and each recipe's text by its heading.
func recipes(t *testing.T) (game string, byHeading map[string]string) {
	sections := strings.Split(manual(t, "recipes.md"), "\n## ")
	byHeading = map[string]string{}
	for _, section := range sections[1:] {
		heading, text, _ := strings.Cut(section, "\n")
		byHeading[heading] = text
	}
	require.NotEmpty(t, byHeading)
	return tomlIn(t, sections[0]), byHeading
}

func tomlIn(t *testing.T, text string) string {
	found := regexp.MustCompile("(?s)```toml\n(.*?)```").FindStringSubmatch(text)
	require.NotNil(t, found)
	return found[1]
}

// readingsOf gives all that the page can quote of a character, by its label.
func readingsOf(t *testing.T, s *rules.Sheet) map[string]string {
	reads := map[string]string{}
	put := func(label, figure, working string) {
		reads[label] = figure
		if working != "" && working != figure {
			reads[label] += " = " + working
		}
	}
	list := func(label, item string) { reads[label] = strings.TrimPrefix(reads[label]+", "+item, ", ") }
	for _, block := range s.Rules.Engine.Blocks(s) {
		for _, row := range block.Rows {
			put(row.Label, row.Figure, row.Working)
			for i := 0; block.ID == "attacks" && i < len(row.Cells); i++ {
				list(row.Label, block.Columns[i]+" "+row.Cells[i])
			}
		}
	}
	for _, situation := range s.Situations() {
		put(situation.Name, situation.Total, "")
	}
	for _, check := range s.Checks() {
		put(check.Name, words.Percent(rulestest.Prepare(t, s, rules.Attempt{Check: check.ID}).Chance), "")
	}
	for _, value := range display.Values(s) {
		list("Values", value.Def.Name)
	}
	for _, trait := range s.Traits {
		list("Traits", trait.Rank())
	}
	for _, problem := range s.Problems {
		list("Problems", problem.Message)
	}
	return reads
}

// checkShares compares what generated characters carry with the shares that the page gives.
func checkShares(t *testing.T, rs *rules.RuleSet, rows [][2]string) {
	const count = 1000
	carriers := map[string]float64{}
	for _, s := range rulestest.Generate(t, rs, generate.Brief{}, count) {
		if len(s.Build.Items) == 0 {
			carriers["Nothing"]++
		}
		for _, item := range s.Build.Items {
			carriers[item.Name]++
		}
	}
	assert.Len(t, carriers, len(rows))
	for _, row := range rows {
		percent, err := strconv.ParseFloat(strings.TrimSuffix(row[1], "%"), 64)
		require.NoError(t, err)
		assert.InDelta(t, percent, 100*carriers[row[0]]/count, 5, row[0])
	}
}

func TestEachRecipeGivesWhatThePageSays(t *testing.T) {
	game, byHeading := recipes(t)
	for heading, text := range byHeading {
		rs := rulestest.Game(t, game+tomlIn(t, text))
		characters := strings.Split(text, "```json\n{")[1:]
		if len(characters) == 0 {
			checkShares(t, rs, rowsUnder(t, text, "| Of many "))
		}
		for _, character := range characters {
			keys, rest, _ := strings.Cut(character, "}\n```")
			reads := readingsOf(t, rulestest.Playing(t, rs, `"name": "Bo", `+keys))
			problems := ""
			for _, row := range rowsUnder(t, rest, "| On the sheet |") {
				assert.Equal(t, row[1], reads[row[0]], "%s: %s", heading, row[0])
				if row[0] == "Problems" {
					problems = row[1]
				}
			}
			assert.Equal(t, problems, reads["Problems"], heading)
		}
	}
}

func TestAllRecipesTogetherGenerateFinishedCharactersWhoFight(t *testing.T) {
	rs := rulestest.Game(t, example(t, "recipes.md", "toml"))
	made := rulestest.Generate(t, rs, generate.Brief{}, 30)
	for _, s := range made {
		assert.Empty(t, s.Problems)
	}
	armed := rulestest.Playing(t, rs, `"items": [{"list": "weapons", "name": "Axe", "fields": {"damage": "d8"}}]`)
	result := rulestest.Fight(t, 20, []*rules.Sheet{armed}, []*rules.Sheet{armed})
	assert.InDelta(t, 1, result.Wins[0]+result.Wins[1], 1e-9, "every fight has a winner")
}
