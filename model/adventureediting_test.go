package model

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"traitsmith/rules/scene"
)

func newestTitles(t *testing.T, f *Files, folder string) []string {
	outline, err := f.NewestOutline(folder)
	require.NoError(t, err)
	return titlesOfParts(outline.Parts)
}

func TestAnOrderIsWrittenOnlyOnceItDiffersFromTheNames(t *testing.T) {
	f, at := saltRoad(t)
	require.NoError(t, f.PutLast(at("Road/Inn.md")))
	require.NoError(t, f.Shift([]string{at("Road/Fight 2.tscene")}, -1))
	assert.NoFileExists(t, at("Road/"+OrderName))

	require.NoError(t, f.Shift([]string{at("Road/Fight 2.tscene"), at("Road/Fight 10.tscene")}, +1))
	assert.Equal(t, []string{"Inn", "Fight 2", "Fight 10"}, newestTitles(t, f, at("Road")))
	require.NoError(t, f.Shift([]string{at("Road/Fight 10.tscene")}, -1)) // though the library has seen none of this
	assert.Equal(t, []string{"Inn", "Fight 10", "Fight 2"}, newestTitles(t, f, at("Road")))
}

func TestACopyComesAfterItsOriginalAndHasItsUnsavedEdits(t *testing.T) {
	f, at := saltRoad(t)
	require.NoError(t, f.PutLast(at("Road/Fight 2.tscene")))
	inn, err := f.Open(at("Road/Inn.md"))
	require.NoError(t, err)
	inn.(*NoteDocument).Replace(NewNote("Unsaved"))
	require.NoError(t, f.DuplicatePart(at("Road/Inn.md")))
	require.NoError(t, f.DuplicatePart(at("Road/Fight 10.tscene")))
	assert.Equal(t, []string{"Fight 10", "Fight 10 (copy)", "Inn", "Inn (copy)", "Fight 2"},
		newestTitles(t, f, at("Road")))
	assert.Equal(t, "Unsaved", textAt(t, at("Road/Inn (copy).md")))
}

func TestANewSceneHasThePartyOnItsFirstSide(t *testing.T) {
	f, at := saltRoad(t)
	folder, err := OpenFolder(at("Road"))
	require.NoError(t, err)
	path, err := f.CreateScene(folder, f.Library().Party("")[0].Sheet.Rules, "Who goes there?")
	require.NoError(t, err)
	s, warnings, err := f.NewestScene(path)
	require.NoError(t, err)
	assert.Empty(t, warnings)
	assert.Equal(t, "Who goes there?", s.Title)
	assert.Equal(t, "Party/Bo.tsmith", s.On(scene.Party)[0].File)
}

func TestOpenDocumentsFollowARenamedFolder(t *testing.T) {
	f, at := saltRoad(t)
	deep, err := f.Open(at("Road/Caves/Deep.md"))
	require.NoError(t, err)
	_, err = f.RenameAdventure(at("Road"), "Road 2")
	assert.ErrorContains(t, err, "already in use")

	renamed, err := f.RenameAdventure(at("Road"), "Part 1: Salt")
	require.NoError(t, err)
	assert.Equal(t, at("Part 1 Salt/Caves/Deep.md"), deep.Path())
	outline, _ := f.NewestOutline(renamed)
	assert.Equal(t, "Part 1: Salt", outline.Title)
}

func TestASearchFindsThoseWhoExistOnlyInAScene(t *testing.T) {
	tam := personCalled("Old Tam", `, "details": {"want": "A quiet pint"}`)
	f, _ := campaignOfNotes(t, map[string]string{
		"Raid.tscene": sceneCalled("Raid", `{"id": 1, "side": 2, "character": `+tam+`}`),
	})
	found := f.Library().SearchGuests(Query{Text: "PINT tam"})
	require.Len(t, found, 1)
	assert.Equal(t, "Old Tam", found[0].Name)
	assert.Empty(t, f.Library().SearchGuests(Query{Text: "raid"}))
	assert.Empty(t, f.Library().SearchGuests(Query{}))
}
