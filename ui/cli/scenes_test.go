package cli_test

import (
	"encoding/json"
	"errors"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"traitsmith/model"
	"traitsmith/rules/scene"
	"traitsmith/rules/systems"
)

func TestGenerateMakesAMixedCastOrNobody(t *testing.T) {
	inFolder(t, nil)
	const generate = "generate --system petal-throne --seed 1 --cast"
	made := runWords(append(strings.Fields(generate), "4 Guard, 1 elite sorcerer, 2 wolves", "--out", "a")...)
	require.Zero(t, made.status, made.errors)
	assert.Equal(t, 7, strings.Count(made.output, model.Extension))
	assert.Equal(t, 2, strings.Count(made.output, "Wolf"))

	misspelt := runWords(append(strings.Fields(generate), "4 guard, 1 sorceror", "--out", "b")...)
	assert.Equal(t, 2, misspelt.status)
	assert.Contains(t, strings.ToLower(misspelt.errors), "sorcerer")
	assert.NoDirExists(t, "b")
	assert.Contains(t, run(generate+" guard --count 2 --out b").errors, "leave out --count")
}

func TestASimulationNamesWhatAFightersFileMisspells(t *testing.T) {
	inFolder(t, map[string]string{"a.tsmith": `{"format": 2, "system": "yags", "edition": 2, "name": "Ann"}`,
		"b.tsmith": `{"format": 2, "system": "yags", "edition": 2, "name": "Bo",
			"skills": [{"id": "melle", "level": 6}]}`})
	o := run("simulate --side a.tsmith --side b.tsmith --runs 5")
	assert.Zero(t, o.status)
	assert.Contains(t, o.errors, `Bo: YAGS has no skill "melle", so it has no effect.`)
	assert.NotContains(t, o.errors, "Ann")
}

func TestASceneIsSimulatedAndExportedFromItsFile(t *testing.T) {
	inFolder(t, map[string]string{"bad.tscene": "{", "hero.tsmith": party["hero.tsmith"]})
	rs, _ := registry.FirstEdition("yags")
	rs, _ = rs.InEdition(2)
	s := scene.New(rs)
	for side, list := range []string{"3 wolf", "1 boar"} {
		members, err := scene.Generate(t.Context(), rs, nil, side, list, 1)
		require.NoError(t, err)
		s, _ = s.Add(members...)
	}
	require.NoError(t, model.NewFiles(systems.All()).SaveAs(model.NewSceneDocument(s), "hunt.tscene"))

	var result struct{ Wins []float64 }
	require.NoError(t, json.Unmarshal([]byte(run("simulate hunt.tscene --runs 500 --seed 1 --json").output), &result))
	assert.Greater(t, result.Wins[0], 0.9)
	assert.Regexp(t, `(?s)Side 1 wins.*The party.*Wolf 3.*Foes`, run("simulate hunt.tscene --runs 50").output)

	require.Zero(t, run("export hunt.tscene -o hunt.md").status)
	text, _ := os.ReadFile("hunt.md")
	assert.Contains(t, string(text), "**The party**: 3 × Wolf")

	for line, cause := range map[string]string{
		"simulate bad.tscene":                     "bad.tscene: line 1",
		"simulate hero.tsmith":                    "is not a scene",
		"simulate hunt.tscene --side hero.tsmith": "not both",
		"export hunt.tscene hero.tsmith -o x.pdf": "on its own",
		"export hunt.tscene -o x.csv":             ".pdf, .md or .txt",
	} {
		o := run(line)
		assert.Equal(t, 2, o.status, line)
		assert.Contains(t, o.errors, cause, line)
	}
}

func TestASceneIsWeighedAndPrintedWithItsHeroesAsTheirFilesHaveThemNow(t *testing.T) {
	const hero = `{"format": 2, "system": "petal-throne", "edition": 2, "name": "Ana",
		"scores": {"strength": 9, "dexterity": 9, "willpower": 9}`
	const foe = `{"format": 2, "system": "petal-throne", "edition": 2, "name": "Foe",
		"scores": {"strength": 5, "dexterity": 5, "willpower": 3}}`
	inFolder(t, map[string]string{"Party/ana.tsmith": hero + "}", "Scenes/Party/ana.tsmith": foe,
		"Scenes/duel.tscene": `{"scene-format": 1, "system": "petal-throne",
		"edition": 2, "sides": ["A", "B"],
		"cast": [{"id": 1, "side": 1, "file": "Party/ana.tsmith", "character": ` + hero + `}},
		{"id": 2, "side": 2, "character": ` + foe + `}]}`})
	chance := func() (wins float64, warnings string) {
		var result struct{ Wins []float64 }
		o := run("simulate Scenes/duel.tscene --runs 2000 --seed 1 --json")
		require.NoError(t, json.Unmarshal([]byte(o.output), &result), o.errors)
		return result.Wins[0], o.errors
	}
	unhurt, warnings := chance()
	assert.Empty(t, warnings)

	require.NoError(t, os.WriteFile("Party/ana.tsmith", []byte(hero+`, "lost": {"health": 89}}`), 0o644))
	hurt, _ := chance()
	assert.Less(t, hurt, unhurt-0.05)
	require.Zero(t, run("export Scenes/duel.tscene -o duel.md").status)
	text, _ := os.ReadFile("duel.md")
	assert.Contains(t, string(text), "Health: 1 of 90")

	require.NoError(t, errors.Join(os.Remove("Party/ana.tsmith"), os.RemoveAll("Scenes/Party")))
	_, warnings = chance()
	assert.Contains(t, warnings, "The scene uses its own copy of Ana, since the file of Ana was not found.")
}
