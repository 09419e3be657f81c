package foundry_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"traitsmith/rules/foundry"
	"traitsmith/rules/importer"
	"traitsmith/rules/note"
	"traitsmith/rules/randomtable"
)

const (
	version12 = `{"name": "Ford", "formula": "1d6", "description": "<p>By day.</p>", "replacement": false, "results": [
		{"type": 0, "range": [4, 6], "weight": 3, "text": "<b>[[/r d8]]</b> herons &amp; a @UUID[Actor.x1]{Ferryman}"},
		{"type": 1, "range": [1, 3], "weight": 3, "text": "Flotsam", "documentCollection": "RollTable"}]}`
	version13 = `{"name": "Ford", "formula": "1d6", "description": "By day.", "results": [
		{"type": "document", "range": [1, 3], "name": "Flotsam", "description": "", "documentUuid": "RollTable.a1"},
		{"type": "text", "range": [4, 6], "name": "",
			"description": "<p>[[/roll d8 # birds]] herons & a Ferryman</p>"}]}`
)

func read(t *testing.T, text string) foundry.Note {
	n, err := foundry.Read(importer.Source{Name: "tables.json", Text: text})
	require.NoError(t, err)
	return n
}

func rowsOf(n foundry.Note) (rows []string) {
	for _, entry := range randomtable.Read(note.New(n.Text).Tables()[0], "").Entries {
		rows = append(rows, fmt.Sprintf("%s %.2f", entry.Text, entry.Chance))
	}
	return rows
}

func TestBothVersionsGiveTheSameNote(t *testing.T) {
	const want = "## Ford\n\nBy day.\n\n| 1d6 | Result |\n|---|---|\n| 1-3 | [[Flotsam]] |\n" +
		"| 4-6 | d8 herons \\& a Ferryman |\n"
	assert.Equal(t, want, read(t, version12).Text)
	assert.Equal(t, want, read(t, version13).Text)
	assert.Equal(t, "Ford", read(t, version13).Name)
	assert.Len(t, read(t, version12).Remarks, 1)

	for _, both := range []string{"[" + version12 + "," + version13 + "]", version12 + "\n" + version13} {
		assert.Equal(t, want+"\n"+strings.Replace(want, "Ford", "Ford 2", 1), read(t, both).Text)
		assert.Equal(t, "tables", read(t, both).Name)
	}
}

func TestEveryRowKeepsTheChanceThatItHadInFoundry(t *testing.T) {
	for _, c := range []struct{ formula, a, b, want string }{
		{"", `"weight": 1`, `"weight": 3`, "A 0.25, B 0.75"},
		{"1d20", `"weight": "3", "range": []`, `"range": [null, null]`, "A 0.75, B 0.25"},
		{"", `"range": [1, 1], "weight": 1`, `"range": [1, 1], "weight": 4`, "A 0.20, B 0.80"},
		{"", `"range": [1, 1]`, `"range": ["2", "4"]`, "A 0.25, B 0.75"},
		{"1d1", `"range": [1, 1]`, `"range": [1, 1]`, "A; B 1.00"},
		{"1d66", `"range": [1, 10]`, `"range": [11, 66]`, "A 0.15, B 0.85"},
		{"1d100", `"range": [0, 10]`, `"range": [11, 100]`, "A 0.10, B 0.90"},
		{"1d4 - 3", `"range": [-2, -1]`, `"range": [0, 1]`, "A 0.50, B 0.50"},
		{"1d6*10+1d6", `"range": [11, 36]`, `"range": [41, 66]`, "A 0.50, B 0.50"},
	} {
		text := fmt.Sprintf(`{"formula": %q, "results": [{"text": "A", %s}, {"text": "B", %s}]}`, c.formula, c.a, c.b)
		assert.Equal(t, c.want, strings.Join(rowsOf(read(t, text)), ", "), text)
	}
}

func withText(text string) string {
	quoted, _ := json.Marshal(text)
	return fmt.Sprintf(`{"formula": "d1", "description": %s, "results": [{"range": [1, 1], "text": %[1]s}]}`, quoted)
}

func TestTextStaysText(t *testing.T) {
	for text, want := range map[string]string{
		"a | b *c* `d` [[Secret]] ![x](y.md) %%e%% ~~f~~": "",
		"> [!players] Hello":                              "",
		"1. 3 < 4, and <Town> <is here":                   "",
		"<p>One</p><p># Two</p>":                          "One\n# Two",
		"<script>go()</script><img src=x>Hi":              "Hi",
		"[[/r 2d6*10]]{coins} [[1d4]]{1d4 x}":             "dice: 2d6*10 coins 1d4 x",
	} {
		n := note.New(read(t, withText(text)).Text)
		if want == "" {
			want = text
		}
		assert.Equal(t, want, n.Tables()[0].Rows[0][1].String())
		assert.Equal(t, want, n.Blocks()[1].(*note.Paragraph).Text.String())
		assert.Empty(t, n.Links(), text)
		assert.Empty(t, n.Handouts(), text)
	}
}

func TestTablesAreToldFromMonsters(t *testing.T) {
	for text, want := range map[string]bool{
		version12: true, "[" + version13 + "]": true, `{"name": "A", "results": [{"weight": 1, "text": "a"}]}`: true,
		`[{"name": "Rat", "hp": 3}]`: false, "| a | b |": false,

		`{"count": 1, "results": [{"name": "Axe", "weight": 4, "range": 5}]}`: false,
	} {
		assert.Equal(t, want, foundry.AreTables([]importer.Source{{Text: text}}), text)
	}
}

func TestABadFileIsRefusedWithTheCause(t *testing.T) {
	for text, want := range map[string]string{
		"":                "no Foundry roll table was found",
		"{\n\"name\" 3}":  "line 2",
		version12[:50]:    "cut short",
		`{"name": "Rat"}`: "record 1 is not a Foundry roll table",
		`{"formula": "d4", "results": [{"range": [1, 2]}, {"text": "b"}]}`: `"range" of result 2`,
		`{"formula": "d4", "results": [{"weight": 0.5}]}`:                  `"weight" must be a whole number`,
		`{"formula": "d4", "results": [{"text": 3}]}`:                      "cannot be a JSON number",
	} {
		_, err := foundry.Read(importer.Source{Text: text})
		assert.ErrorContains(t, err, want)
	}
}

func FuzzFoundry(f *testing.F) {
	for _, seed := range []string{version12, version13, withText("[[/r 1d4[fire]]] @RollTable[A|b]\n| x |\n|---|")} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		imported, err := foundry.Read(importer.Source{Text: text})
		if err != nil {
			return
		}
		page := randomtable.Page{Note: note.New(imported.Text)}
		require.Len(t, page.Note.Tables(), imported.Tables)
		require.Empty(t, page.Note.Handouts())
		nowhere := func(note.Link, string) (randomtable.Page, bool) { return randomtable.Page{}, false }
		shelf := randomtable.NewShelf(nowhere, page)
		for _, mistake := range shelf.MistakesIn(page) {
			require.NotContains(t, mistake.Says, "more cells than the table")
		}
	})
}
