package model_test

import (
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"traitsmith/model"
	"traitsmith/model/merge"
	"traitsmith/rules/character"
)

// withoutOldMarks gives a file as it is saved now, when no name ends in the mark of a stand-in.
func withoutOldMarks(file string) string {
	concept := regexp.MustCompile(`("details": \{[^}]*"concept": "[^"]*) †"`)
	file = concept.ReplaceAllString(file, `"stand-in": true, $1"`)
	return regexp.MustCompile(`("(?:name|loses)": "[^"]*) †"`).ReplaceAllString(file, `$1"`)
}

func TestEveryFrozenCharacterOfFormat2IsSavedAsItWasRead(t *testing.T) {
	paths, _ := model.CharacterFiles("testdata/format2")
	require.Len(t, paths, 16)
	for _, path := range paths {
		sheet, err := model.Parse(registry, []byte(read(t, path)))
		require.NoError(t, err)
		saved, err := model.Encode(sheet.Build)
		require.NoError(t, err)
		assert.JSONEq(t, inNewestFormat(withoutOldMarks(read(t, path))), string(saved), path)
	}
}

func TestTheFrozenGamesAndHouseRulesAreThoseThatTheirCharactersCarry(t *testing.T) {
	library := watch(t, filepath.Join(frozen(t, "format2"), "campaign"))(holding(4))
	assert.Empty(t, library.Failures)
	for _, listing := range library.Listings {
		house := library.House(listing.Sheet.Rules)
		require.NoError(t, house.Err)
		assert.True(t, model.Follows(listing.Sheet, house.Rules), listing.Path)
	}
	assert.NotEmpty(t, library.GameFile("lantern"))
}

func TestTheFrozenSceneReplaysToWhereItEndedAndIsSavedAsItWasRead(t *testing.T) {
	path := filepath.Join(frozen(t, "format2"), "campaign/Ambush.tscene")
	s, err := loadScene(registry, path)
	require.NoError(t, err)
	var health []int
	for _, m := range s.Members {
		health = append(health, s.Fighter(m.ID).Tracks()[0].Left)
	}
	assert.Equal(t, []int{0, 88, -66, -1, 90, -1, -66, 0}, health)
	assert.Equal(t, 5, s.Round())
	assert.True(t, s.Ended())

	again := filepath.Join(t.TempDir(), "again.tscene")
	require.NoError(t, saveAs(model.NewSceneDocument(s), again))
	conditionIDs := regexp.MustCompile(`("gains": \{)\s*"id": "[\w-]+",`) // which are all that format 2 adds to it
	assert.Len(t, conditionIDs.FindAllString(read(t, again), -1), 4)
	want := strings.Replace(inNewestFormat(withoutOldMarks(read(t, path))), `"scene-format": 1`, `"scene-format": 2`, 1)
	assert.JSONEq(t, want, conditionIDs.ReplaceAllString(read(t, again), "$1"))
}

func TestTheFrozenRecoveryCopyOfEveryKindOfWorkIsOfferedWhole(t *testing.T) {
	t.Chdir(frozen(t, "format2")) // the paths in it start there
	copies := model.Abandoned("recovery")
	require.Len(t, copies, 1)
	defer copies[0].Release()
	work, whole, err := copies[0].Salvage(registry)
	require.NoError(t, err)
	assert.True(t, whole)
	require.Len(t, work.Documents, 4)
	assert.Equal(t, 2, restored[*model.Document](t, work.Documents[0]).Sheet().Rules.Edition)
	assert.Equal(t, "The guide is in on it", restored[*model.SceneDocument](t, work.Documents[2]).Scene().Secrets)
	for at, edit := range map[int]string{1: `short = "Str."`, 3: "[score.luck]"} {
		document := restored[*model.RulesDocument](t, work.Documents[at])
		assert.Contains(t, document.Draft().String(), edit)
		assert.NoError(t, document.Trouble(), "it still fits its file")
	}
	assert.Contains(t, work.Describe(), "House rules for Tékumel, in campaign.")
	assert.Contains(t, work.Describe(), "The game lantern.game.toml, in campaign.")
}

func TestTheFrozenCampaignRemembersTheCopyThatItSent(t *testing.T) {
	folder := frozen(t, "format2")
	files := filesOf(t, filepath.Join(folder, "campaign"))
	p := post{T: t, files: files, copy: filepath.Join(folder, "players-copy.tsmith")}
	received, changes := p.returns(func(b *character.Build) { b.Notes = "Bought a mule" })
	require.Len(t, changes, 1)
	assert.Equal(t, merge.Player, received.Changes[0].By)
	assert.Empty(t, received.Claims)
}
