package source_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"traitsmith/rules/internal/source"
)

func textsOf(table *source.Table) (rows [][]string) {
	for _, row := range table.Rows {
		var texts []string
		for _, cell := range row {
			texts = append(texts, cell.Text)
		}
		rows = append(rows, texts)
	}
	return rows
}

func TestEveryFormatOfRecordsGivesTheSameTable(t *testing.T) {
	want := [][]string{{"name", "hp"}, {"Eel, old", "4"}, {"Newt", "1"}}
	yaml := func(text string) (*source.Table, error) { return source.YAML(text) }
	for text, read := range map[string]func(string) (*source.Table, error){
		"name,hp\n\"Eel, old\",4\n,\nNewt,1,":                        source.Delimited,
		"sep=;\nname;hp\nEel, old;4\nNewt;1":                         source.Delimited,
		"name\thp\nEel,  old\t4\nNewt\t1\t":                          source.Delimited,
		`[{"name": "Eel, old", "hp": 4}, {"hp": 1, "name": "Newt"}]`: source.JSON,
		`{"name": "Eel, old", "hp": 4} {"name": "Newt", "hp": 1}`:    source.JSON,
		`{"Eel, old": {"hp": 4}, "Newt": {"hp": {"value": 1}}}`:      source.JSON,
		"- name: Eel, old\n  hp: 4\n- name: Newt\n  hp: 1":           yaml,
		"name: Eel, old\nhp: 4\n\nname: Newt\nhp: 1":                 yaml,
	} {
		table, err := read(text)
		require.NoError(t, err, text)
		assert.Equal(t, want, textsOf(table), text)
	}
}

func TestAListOfDescribedThingsBecomesPassages(t *testing.T) {
	table, err := source.JSON(`{"name": "Eel", "actions": [{"name": "Shock", "desc": "Ow.", "uses": {"day": 2}}]}`)
	require.NoError(t, err)
	assert.Equal(t, []source.Passage{{Title: "Shock", Text: "Ow.", Facts: "uses: day: 2"}}, table.Rows[1][1].Passages)
}

func TestAnAliasOfYAMLCannotMultiplyTheText(t *testing.T) {
	table, err := source.YAML("name: &n Eel\na: &a [x, x]\nb: [*a, *a]\nc: *n")
	require.NoError(t, err)
	assert.Equal(t, []string{"Eel", "x, x", "*a, *a", "Eel"}, textsOf(table)[1])
}

func TestMarkdownLosesItsMarksAndKeepsItsWords(t *testing.T) {
	page, err := source.Markdown("## Eel &amp; newt\n> - ***Bite.** Attack:* 3 (1d4\n+ 1) to <anyone>\n\n" +
		"```statblock\nname: Eel\n```\n| A | B |\n|-|-|\n| 1\\|2 | [x](y) |")
	require.NoError(t, err)
	assert.Equal(t, source.Line{Text: "Eel & newt", Heading: 2, BeginsABlock: true}, page.Lines[0])
	bite := source.Line{Text: "Bite. Attack: 3 (1d4 + 1) to <anyone>", Bold: "Bite.", BeginsABlock: true}
	assert.Equal(t, bite, page.Lines[1])
	assert.Equal(t, []string{"name: Eel\n"}, page.StatBlocks)
	assert.Equal(t, [][]string{{"A", "B"}, {"1|2", "x"}}, textsOf(page.Tables[0]))
}

func TestCleaningLeavesOnlyWhatCanBeSeen(t *testing.T) {
	text, err := source.Cleaned("\ufeffSa\u0308bel\u00a0d6\u200b\r\nHal\u00adberd\x00\r")
	require.NoError(t, err)
	assert.Equal(t, "Säbel d6\nHalberd\n", text)
}
