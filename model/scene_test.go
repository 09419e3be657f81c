package model_test

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"traitsmith/model"
	"traitsmith/rules"
	"traitsmith/rules/scene"
	"traitsmith/rules/systems"
)

func sceneOf(t testing.TB, game, houseRules string, lists ...string) *scene.Scene {
	rs, err := systems.All().FirstEdition(game)
	require.NoError(t, err)
	rs, err = rs.InEdition(2)
	require.NoError(t, err)
	rs, err = rs.With(houseRules)
	require.NoError(t, err)
	s := scene.New(rs)
	for side, list := range lists {
		members, err := scene.Generate(context.Background(), rs, nil, side, list, uint64(side))
		require.NoError(t, err)
		s, err = s.Add(members...)
		require.NoError(t, err)
	}
	return s.Try(func(s *scene.Scene) { s.Title = "Ambush" })
}

// watched gives the files of a campaign, once its library has so many characters and scenes.
func watched(t *testing.T, folder string, count int) *model.Files {
	files := model.NewFiles(systems.All())
	require.NoError(t, files.Watch(folder, func(*model.Library) {}))
	t.Cleanup(files.Unwatch)
	awaitListed(t, files, count)
	return files
}

func awaitListed(t *testing.T, files *model.Files, count int) {
	allListed := func() bool { return len(files.Library().Listings)+len(files.Library().Others) == count }
	require.Eventually(t, allListed, 30*time.Second, 5*time.Millisecond)
}

func TestASceneIsSavedUnderItsTitleAndListedApartFromTheCharacters(t *testing.T) {
	folder := t.TempDir()
	files := watched(t, folder, 0)
	for _, name := range []string{"Ambush.tscene", "Ambush 2.tscene"} {
		document := model.NewSceneDocument(sceneOf(t, "petal-throne", `value.health.formula = "99"`, "guard", "2 wolf"))
		files.Add(document)
		require.True(t, document.Modified())
		require.NoError(t, files.Save(document))
		assert.Equal(t, filepath.Join(folder, name), document.Path())
	}
	awaitListed(t, files, 2)
	assert.Empty(t, files.Library().Listings)
	found := files.Library().SearchOthers(model.Query{Text: "wolf"})
	require.Len(t, found, 2)
	assert.Contains(t, model.Scenes.Listed(found[0]).Members[0].Sheet.Value("health").Working.String(), "99")
	data, _ := os.ReadFile(found[0].Path)
	assert.Equal(t, 1, strings.Count(string(data), "value.health"), "the rules are stored once")
}

func TestAnOpenSceneFollowsItsFileAndNeverOverwritesAnothersEdit(t *testing.T) {
	path := filepath.Join(t.TempDir(), "a.tscene")
	files := model.NewFiles(systems.All())
	require.NoError(t, saveAs(model.NewSceneDocument(sceneOf(t, "yags", "", "wolf")), path))
	retitle := func(from, to string) {
		data, _ := os.ReadFile(path)
		require.NoError(t, os.WriteFile(path, []byte(strings.Replace(string(data), from, to, 1)), 0o644))
	}
	document, err := openAs[*model.SceneDocument](files, path)
	require.NoError(t, err)
	retitle("Ambush", "Raid")
	files.Refresh()
	assert.Equal(t, "Raid", document.Scene().Title)

	document.Replace(document.Scene().Try(func(s *scene.Scene) { s.Notes = "Mine" }))
	retitle("Raid", "Siege")
	assert.ErrorIs(t, files.Save(document), model.ErrChangedOnDisk)
	assert.ErrorContains(t, files.SaveAs(model.NewSceneDocument(document.Scene()), path), "open in a tab")
}

func TestAScenesNumbersAreReadAsOtherProgramsWriteThem(t *testing.T) {
	path := filepath.Join(t.TempDir(), "a.tscene")
	require.NoError(t, os.WriteFile(path, []byte(`{"scene-format": 1.0, "system": "yags", "sides": ["A"],
		"cast": [{"id": "7", "side": 1.0, "character": {"format": 1, "system": "yags"}}],
		"log": [{"order": [{"who": "7"}], "turn": {"round": 1.0, "who": 7.0}}]}`), 0o644))
	s, err := loadScene(systems.All(), path)
	require.NoError(t, err)
	assert.Equal(t, scene.ID(7), s.Acting())
}

func TestAMistakeInASceneIsNamed(t *testing.T) {
	const head = `{"scene-format": 1, "system": "yags", "edition": 2, "sides": ["A"], `
	const ann = `"character": {"format": 2, "system": "yags", "edition": 2, "name": "Ann"}`
	for text, want := range map[string]string{
		`{"scene-format": 3, "sides": 3}`:                                     "newer version of Traitsmith",
		`{"format": 1, "system": "yags"}`:                                     `"scene-format" is missing`,
		`{"scene-format": 1, "system": "yags"}`:                               `"sides" has 0 names`,
		head + `"cast": [{"id": 1, "side": 2, ` + ann + `}]}`:                 `entry 1 of "cast": "side" is 2`,
		head + `"cast": [{"side": 1, ` + ann + `}]}`:                          `"id" must be 1 or more`,
		head + `"cast": [{"id": 1, "side": 1}]}`:                              `"character" is missing`,
		head + "\n\n" + `"cast": [{"character": {"format": 1, "name": []}}]}`: `line 3: "name" must be text`,
		head + `"cast": [{"character": {"format": 1, "system": "yags"}}]}`: "" +
			"edition 1, but the scene uses yags, edition 2",
		head + `"log": [{"turn": {"round": 1, "who": "Ann"}}]}`: "" +
			`"who" in "turn" in entry 1 in "log" must be a whole number`,
	} {
		path := filepath.Join(t.TempDir(), "a.tscene")
		require.NoError(t, os.WriteFile(path, []byte(text), 0o644))
		_, err := loadScene(systems.All(), path)
		assert.ErrorContains(t, err, want)
	}
}

func TestUnknownKeysAreKeptAtEveryDepthOfASceneAndGetANote(t *testing.T) {
	const text = `{"scene-format": 2, "system": "yags", "edition": 2, "title": "", "sides": ["A"], "k1": 1,
		"cast": [{"id": 1, "side": 1, "k2": 2, "generated": {"k3": 3}, "character": {"format": 3,
		"system": "yags", "edition": 2,
			"name": "", "line": {"attack": 1, "defence": 2, "damage": "3", "reach": "long"}}}],
		"log": [{"says": "", "k4": 4, "order": [{"who": 1, "k5": 5}], "turn": {"round": 1, "who": 1, "k6": 6},
			"changes": [{"who": 1, "k7": 7, "gains": {"name": "Wet", "k8": [8]}}], "ending": {"k9": {"deep": 9}}}]}`
	path := write(t, t.TempDir(), "a.tscene", text)
	s, notes, err := model.NewFiles(registry).NewestScene(path)
	require.NoError(t, err)
	const want = "The scene's file has unknown keys, which are kept and have no effect: " +
		"k1, k2, k3, k4, k5, k6, k7, k8, k9."
	assert.Equal(t, []string{want}, notes)
	assert.Contains(t, fmt.Sprint(s.Members[0].Sheet.Problems), `The key "reach" in "line" is unknown.`)
	require.NoError(t, saveAs(model.NewSceneDocument(s), path))
	assert.JSONEq(t, text, read(t, path))
}

func TestWhatAUserWroteUnderAKeyOfSceneFormat2IsKeptAndHasNoEffect(t *testing.T) {
	const text = `{"scene-format": 1, "system": "yags", "edition": 2, "title": "", "sides": ["A"], "distance": "far",
		"cast": [{"id": 1, "side": 1, "tactics": "Runs.",
			"character": {"format": 3, "system": "yags", "edition": 2, "name": ""}}],
		"log": [{"says": "", "changes": [{"who": 1, "leaves": 3, "gains": {"name": "Wet", "level": "very"}}]}]}`
	path := write(t, t.TempDir(), "a.tscene", text)
	s, err := loadScene(registry, path)
	require.NoError(t, err)
	assert.Zero(t, s.Distance)
	require.NoError(t, saveAs(model.NewSceneDocument(s), path))
	migrated := strings.NewReplacer(`"scene-format": 1`, `"scene-format": 2`, `"distance`, `"own-distance`,
		`"tactics`, `"own-tactics`, `"leaves`, `"own-leaves`, `"level`, `"own-level`)
	assert.JSONEq(t, migrated.Replace(text), read(t, path))
}

func TestAVastSceneIsRefusedByTheLimitThatItBreaks(t *testing.T) {
	for key, want := range map[string]string{
		"log":  `"log" has more than 50,000 entries, which is the limit`,
		"cast": "the limit of 200 characters in a scene",
	} {
		entries := strings.Repeat("{},", 50_001) + "{}"
		text := `{"scene-format": 1, "system": "yags", "sides": ["A"], "` + key + `": [` + entries + "]}"
		_, err := loadScene(registry, write(t, t.TempDir(), "vast.tscene", text))
		assert.ErrorContains(t, err, want)
	}
}

func TestTheNewestSceneIsTheOneInItsTab(t *testing.T) {
	path := filepath.Join(t.TempDir(), "a.tscene")
	files := model.NewFiles(systems.All())
	require.NoError(t, saveAs(model.NewSceneDocument(sceneOf(t, "yags", "", "wolf")), path))
	newest, _, err := files.NewestScene(path)
	require.NoError(t, err)
	assert.Equal(t, "Ambush", newest.Title)

	document, err := openAs[*model.SceneDocument](files, path)
	require.NoError(t, err)
	document.Replace(newest.Try(func(s *scene.Scene) { s.Title = "Raid" }))
	newest, _, _ = files.NewestScene(path)
	assert.Equal(t, "Raid", newest.Title)
}

func loadScene(registry *rules.Registry, path string) (*scene.Scene, error) {
	listing := model.ListingOf(registry, path)
	return model.Scenes.Listed(listing), listing.Err
}
