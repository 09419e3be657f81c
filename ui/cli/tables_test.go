package cli_test

import (
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
)

var withTables = map[string]string{
	"Day/road.md": "# Weather\n\n| d10 | Sky |\n|---|---|\n| 1-8 | Fog |\n| 9+ | Sun |\n\n" +
		"# Finds\n\n| d1 | What |\n|---|---|\n| 1 | 2d1 pieces of [[Gems]] |\n",
	"Lists/Gems.md": "| Gem |\n|---|\n| jade |\n",
	"holes#1.md":    "# Holes\n| d4 | Sky |\n|---|---|\n| 1-2 | Fog |\n| 2 | [[#Holes]] |\n",
	"ford.json":     `{"name": "Ford", "formula": "1d4", "results": [{"range": [1, 3], "text": "[[/r 2d1]] herons"}]}`,
}

func TestATableIsRolledAndGivesItsOdds(t *testing.T) {
	inFolder(t, withTables)
	for line, want := range map[string]string{
		"roll --table Day/road.md#WEATHER --odds --json": `{"rows":[["Fog",0.8],["Sun",0.2]]}` + "\n",
		"roll --table Day/road.md#weather --odds":        "    1-8     80%  Fog\n     9+     20%  Sun\n",

		"roll --table Day/road.md#Finds": "2 pieces of jade\n  Finds, d1: 1\n  2d1: 2\n  Gem: row 1 of 1\n",

		"roll --table Lists/Gems.md --json": `{"table":"Gem","result":"jade","working":["Gem: row 1 of 1"]}` + "\n",
		"check Day/road.md":                 "",
	} {
		o := run(line)
		assert.Equal(t, want, o.output, line)
		assert.Empty(t, o.errors, line)
		assert.Zero(t, o.status, line)
	}
	for line, want := range map[string]string{
		"roll --table Day/road.md#Wind":  "the tables are “Weather” and “Finds”",
		"roll --table Day/road.md":       "add # and the heading",
		"roll --table none.md#A":         "none.md",
		"roll 2d6 --table Lists/Gems.md": "takes no formula",
	} {
		o := run(line)
		assert.Contains(t, o.errors, want)
		assert.Equal(t, 2, o.status)
	}
}

func TestATablesMistakesAreListedWithTheirLines(t *testing.T) {
	inFolder(t, withTables)
	o := run("check holes#1.md")
	assert.Equal(t, 1, o.status)
	for _, want := range []string{"line 2: There is a gap", "line 5: There is an overlap", "line 5: The links"} {
		assert.Contains(t, o.output, "holes#1.md: "+want)
		assert.Contains(t, run("roll --table holes#1.md#holes --odds").errors, want)
	}
}

func TestFoundrysTablesAreImportedIntoANewNote(t *testing.T) {
	inFolder(t, withTables)
	o := run("import ford.json --as tables --out Day")
	assert.Contains(t, o.output, "Wrote 1 table to "+filepath.Join("Day", "Ford.md"))
	assert.Contains(t, o.output, "no row covers 4")
	assert.Equal(t, `{"rows":[["2d1 herons",0.75]]}`+"\n", run("roll --table Day/Ford.md#Ford --odds --json").output)
	assert.Contains(t, run("import ford.json --as tables --out Day --json").output, `Ford 2.md"]`)
	assert.Contains(t, run("import ford.json --system yags --out Day").errors, "--as tables")
}
