package cli_test

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"traitsmith/rules/systems"
	"traitsmith/ui/cli"
)

var registry = systems.All()

type outcome struct {
	status         int
	output, errors string
	window         []string
}

func run(line string) outcome { return runWords(strings.Fields(line)...) }

func runWords(words ...string) (o outcome) {
	var output, errors strings.Builder
	o.status = cli.Program{Systems: registry, Version: "1.2.3", Output: &output, Errors: &errors,
		OpenWindow: func(paths []string) error {
			o.window = append([]string{"opened"},
				paths...)
			return nil
		}}.Run(words)
	o.output = output.String()
	o.errors = errors.String()
	return o
}

func inFolder(t *testing.T, files map[string]string) {
	t.Chdir(t.TempDir())
	for name, text := range files {
		require.NoError(t, os.MkdirAll(filepath.Dir(name), 0o755))
		require.NoError(t, os.WriteFile(name, []byte(text), 0o644))
	}
}

var party = map[string]string{
	"party/a.tsmith": `{"format": 1, "system": "yags", "name": "Ann", "traits": [{"id": "valour"}]}`,
	"party/deep/b.tsmith": `{"format": 1, "system": "petal-throne", "name": "Bo", "scores": {"strength": 6},
		"traits": [{"id": "small-build", "level": 2}]}`,
	"party/readme.txt": "not a character",
	"hero.tsmith":      `{"format": 1, "system": "joyous-heroes"}`,
	"bad.tsmith":       "{",
}

func TestShowPrintsALineOfJSONForEachCharacterAndGoesOnPastABadFile(t *testing.T) {
	inFolder(t, party)
	o := run("show bad.tsmith party --json")
	assert.Equal(t, 2, o.status)
	assert.Contains(t, o.errors, "bad.tsmith: line 1")
	lines := strings.Split(strings.TrimSpace(o.output), "\n")
	require.Len(t, lines, 2)
	path, _ := json.Marshal(filepath.Join("party", "a.tsmith"))
	assert.JSONEq(t, `{"file": `+string(path)+
		`, "name": "Ann", "system": "yags", "edition": 1, "legal": true, "attacks": [],
		"values": {"fear-base": 16, "persuasion-base": 12, "luck-bonus": 0, "points-left": 9},
		"problems": [{"severity": "note", "code": "unspent", "about": ["points-left"],
			"message": "9 points left to spend."}]}`, lines[0])
	assert.Contains(t, lines[1], `"code":"score-too-high","about":["small-build","strength"]`)
	assert.Contains(t, run("show party").output, "Fear base 16 = (Will 3 + Valour bonus 1) × 4")
}

func TestExitStatusesAndMessages(t *testing.T) {
	inFolder(t, party)
	for line, want := range map[string]struct {
		status int
		says   string
	}{
		"--version":                                       {0, "1.2.3"},
		"check party/a.tsmith":                            {0, "note: 9 points"},
		"check party":                                     {1, "error: Small Build 2 allows"},
		"check party missing.tsmith":                      {2, "no such file"},
		"check":                                           {2, "needs a file"},
		"chekc party":                                     {2, "neither a file nor a command"},
		"show party --jsno":                               {2, "unknown flag"},
		"export party":                                    {2, "needs -o"},
		"export party -o x.doc":                           {2, "must end in .pdf"},
		"export party -o party/a.tsmith":                  {2, "must end in .pdf"},
		"export party -o x.pdf --paper a5":                {2, "a4 and letter"},
		"export party -o x.pdf --layout big":              {2, "sheet, cards, party"},
		"export party -o no/x.pdf":                        {2, "its folder does not exist"},
		"export bad.tsmith -o x.pdf":                      {2, "no character to export"},
		"generate --system yags --out n --archetype x":    {2, "soldier, rogue"},
		"generate --system yags --out n --count 100001":   {2, "from 1 to 100,000"},
		"generate --system go --out n":                    {2, "choose from petal-throne"},
		"odds party/a.tsmith FEAR":                        {0, "85%"},
		"odds party/a.tsmith fear --target 25 --json":     {0, `{"chance":0.6,`},
		"odds party/a.tsmith dodge":                       {2, "fear, persuasion, will and luck"},
		"odds party/deep/b.tsmith strength+swrod":         {2, `Did you mean "sword"?`},
		"odds hero.tsmith melee":                          {2, "choose an opponent"},
		"odds hero.tsmith melee --against party/a.tsmith": {2, "opponent is from YAGS"},
	} {
		o := run(line)
		assert.Equal(t, want.status, o.status, line)
		assert.Contains(t, o.output+o.errors, want.says, line)
	}
	assert.NoFileExists(t, "x.pdf")
	assert.NoDirExists(t, "n")
}

func TestFilesAloneOpenTheWindow(t *testing.T) {
	assert.Equal(t, []string{"opened"}, run("").window)
	assert.Equal(t, []string{"opened", "a.tsmith", "b.tsmith"}, run("a.tsmith b.tsmith").window)
}

func TestExportWritesTheKindThatTheExtensionNames(t *testing.T) {
	inFolder(t, party)
	for line, start := range map[string]string{
		"party -o out.pdf --layout cards --paper Letter": "%PDF", "--layout blank --system yags -o out.pdf": "%PDF",
		"party -o out.md": "# Ann", "party -o out.txt": "Ann\nYAGS", "party -o out.csv": "\ufeffsystem,name",
	} {
		require.Equal(t, outcome{}, run("export "+line))
		data, err := os.ReadFile(strings.Fields(line[strings.Index(line, "out."):])[0])
		require.NoError(t, err)
		assert.True(t, strings.HasPrefix(string(data), start), line)
	}
}

func TestGenerateRepeatsASeedAndNeverOverwrites(t *testing.T) {
	inFolder(t, nil)
	const line = "generate --system petal-throne --archetype warrior --count 3 --seed 0 --out npcs"
	first := strings.Split(run(line).output, "\n")
	second := strings.Split(run(line).output, "\n")
	files, _ := os.ReadDir("npcs")
	require.Len(t, files, 6)
	a, _ := os.ReadFile(first[2])
	b, _ := os.ReadFile(second[2])
	assert.Equal(t, string(a), string(b))
	assert.Equal(t, 0, run("check npcs").status)
}

func TestACharacterCarriesItsCampaignsHouseRules(t *testing.T) {
	const rules = "campaign/yags.house-rules.toml"
	inFolder(t, map[string]string{rules: "budget.points.amount = 20", "campaign/a.tsmith": party["party/a.tsmith"]})
	path := strings.TrimSpace(run("generate --system yags --out campaign/crew").output)
	before := run("show --json campaign/crew").output
	assert.Contains(t, run("check campaign/a.tsmith").output, "differ from its campaign's")
	assert.Contains(t, run("show --json campaign/a.tsmith --rules "+rules).output, `"points-left":19`)

	require.NoError(t, os.WriteFile("other.tsmith", []byte(`{"format": 1, "system": "petal-throne"}`), 0o644))
	assert.Contains(t, run("check other.tsmith --rules "+rules).output, "30 character points",
		"the file is named for another system")

	require.NoError(t, os.WriteFile(rules, []byte("\nbudget.pionts.amount = 20"), 0o644))
	refused := run("check campaign")
	assert.Equal(t, 2, refused.status)
	assert.Contains(t, refused.errors, "yags.house-rules.toml: line 2")

	require.NoError(t, os.Rename(path, "alone.tsmith"))
	_, values, _ := strings.Cut(before, `"legal":true`)
	assert.Contains(t, run("show --json alone.tsmith").output, `"legal":true`+values)
}

func TestOutputThatCannotBeWrittenIsAFailure(t *testing.T) {
	inFolder(t, party)
	closed, err := os.Create("report.txt")
	require.NoError(t, err)
	require.NoError(t, closed.Close())
	for _, line := range []string{"show party", "show party --json", "check party", "odds party/a.tsmith fear"} {
		var errors strings.Builder
		assert.Equal(t, 2, cli.Program{Systems: registry, Output: closed, Errors: &errors}.Run(strings.Fields(line)),
			line)
		assert.Equal(t, 1, strings.Count(errors.String(), "some of the output could not be written"), line)
	}
}
