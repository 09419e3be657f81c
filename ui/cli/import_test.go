package cli_test

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const bogRat = `Bog Rat
Armor Class 12
Hit Points 9 (2d6 + 2)
Speed 20 ft.
Bite. Melee Weapon Attack: +4 to hit, reach 5 ft., one target. Hit: 5 (1d6 + 2) piercing damage.
`

func TestAnImportedCreatureIsGeneratedAndImportingAgainUpdatesIt(t *testing.T) {
	inFolder(t, map[string]string{"rats.txt": bogRat, "again.md": strings.Replace(bogRat, "Points 9", "Points 14", 1)})
	o := run("import rats.txt --system classes-and-levels --as creatures --out camp --json")
	require.Zero(t, o.status, o.errors)
	path, _ := json.Marshal(filepath.Join("camp", "classes-and-levels.rats.collection.toml"))
	assert.JSONEq(t, `{"added": 1, "collection": `+string(path)+`, "columns": [], "unused-columns": [],
		"not-understood": [{"name": "Bog Rat", "parts": ["Speed 20 ft."]}], "passed-over": []}`, o.output)
	assert.Zero(t, run("check camp/classes-and-levels.rats.collection.toml").status)

	require.Zero(t, run("import again.md --system classes-and-levels --out camp/deep").status)
	require.Zero(t, run("generate --system classes-and-levels --archetype bog-rat --out camp/foes").status)
	shown := run("show camp/foes --json").output
	assert.Contains(t, shown, `"hit-points":14`)
	assert.Contains(t, shown, `"damage":"d6+2"`)
}

func TestImportFindsTheCampaignsGameAndTakesAssignedColumns(t *testing.T) {
	inFolder(t, map[string]string{
		"camp/tiny.game.toml": "column.bulk.kind = 'number'\nlist.kit = { name = 'Kit', columns = 'bulk' }",
		"kit.csv":             "Our kit\n\nName,Heft,Colour\nRope,2,Red\n",
	})
	o := run("import kit.csv --system tiny --as kit --out camp --map Heft=bulk")
	require.Zero(t, o.status, o.errors)
	assert.Contains(t, o.output, "kept only as text: Colour.")
	assert.Contains(t, o.output, "Skipped: Our kit")
	written, err := os.ReadFile("camp/tiny.kit.collection.toml")
	require.NoError(t, err)
	assert.Equal(t, `
[item.rope]
name = "Rope"
about = "Colour: Red"
list = "kit"
fields = {bulk = "2"}
`, string(written))
}

func TestAnImportThatCannotBeMadeSaysWhyAndWritesNothing(t *testing.T) {
	inFolder(t, map[string]string{"gear.csv": "Name;Weight\nAnvil;1.200\n", "prose.txt": "Nothing stirred."})
	for line, cause := range map[string]string{
		"gear.csv --as gear":                          "--decimal point or --decimal comma",
		"gear.csv --as gear --decimal dot":            "it must be point or comma",
		"gear.csv --as gear --map Mass=load":          "the columns are Name and Weight",
		"gear.csv --as gear --map Weight=heft":        `cannot be imported as "heft"`,
		"gear.csv --as gear --map Weight":             "write a heading and an id",
		"gear.csv --as potions":                       `no list "potions"`,
		"prose.txt":                                   "no creature was found",
		"gear.csv gone.csv --as gear":                 "gone.csv: there is no such file",
		"gear.csv --as gear --decimal comma --name ?": "give the collection a short name",
	} {
		o := run("import --system yags --out camp " + line)
		assert.Equal(t, 2, o.status, line)
		assert.Contains(t, o.errors, cause, line)
	}
	assert.NoDirExists(t, "camp")
}

func TestGenerateAndCheckTellOfAMistakeInACollection(t *testing.T) {
	inFolder(t, map[string]string{"yags.odd.collection.toml": "[archetype.newt]\nname = 'Newt'\nstat-blok = true"})
	checked := run("check yags.odd.collection.toml")
	assert.Equal(t, 1, checked.status)
	assert.Contains(t, checked.output, "line 3")
	assert.Contains(t, run("generate --system yags --archetype newt --out .").errors, `Did you mean "stat-block"?`)
}
