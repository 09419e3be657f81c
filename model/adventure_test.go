package model

import (
	"os"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"traitsmith/rules/fight"
	"traitsmith/rules/systems"
)

func sceneCalled(title, cast string) string {
	return `{"scene-format": 2, "system": "yags", "title": "` + title + `", "sides": ["A", "B"],
		"cast": [` + cast + `]}`
}

func saltRoad(t *testing.T) (*Files, func(string) string) {
	bo := `{"id": 1, "side": 1, "file": "Party/Bo.tsmith", "character": ` + personCalled("Bo", "") + `}`
	return campaignOfNotes(t, map[string]string{
		JournalName:             "",
		"Lore.md":               "",
		"Party/Bo.tsmith":       personCalled("Bo", `, "notes": "Newer"`),
		"Road/Fight 10.tscene":  sceneCalled("Fight 10", ""),
		"Road/Fight 2.tscene":   sceneCalled("Fight 2", bo),
		"Road/Inn.md":           "See [[Lore]].",
		"Road/Caves/Deep.md":    "",
		"Road/Caves/Tam.tsmith": personCalled("Tam", ""),
		"Road 2/Elsewhere.md":   "",
	})
}

func titlesOfParts(parts []Part) (titles []string) {
	for _, part := range parts {
		if part.IsRest() {
			titles = append(titles, "rest")
		} else {
			titles = append(titles, part.Title())
		}
	}
	return titles
}

func partsOfRoad(t *testing.T, f *Files) []Part {
	readAgain(t, f, f.Library().Folder)
	return f.Library().Outline("Road").Parts
}

func TestWithoutAnOrderPartsSortByNameAndTheJournalIsNone(t *testing.T) {
	f, _ := saltRoad(t)
	assert.Equal(t, []string{"Fight 2", "Fight 10", "Inn"}, titlesOfParts(partsOfRoad(t, f)))
	assert.Equal(t, []string{"Lore"}, titlesOfParts(f.Library().Outline("").Parts))
	assert.Equal(t, "Road", f.Library().Outline("Road").Title)
}

func TestAnOrderSurvivesRenamingDeletingAndUndeleting(t *testing.T) {
	f, at := saltRoad(t)
	parts := partsOfRoad(t, f)
	rest := Part{Rest: fight.Rest{UpTo: map[string]int{"wounds": 2}}}
	require.NoError(t, f.SetOrder(at("Road"), []Part{parts[2], parts[1], rest, parts[0]}))
	require.NoError(t, f.SetTitle(at("Road"), "The Salt Road"))
	require.NoError(t, os.WriteFile(at("Road/A late note.md"), nil, 0o666))
	_, err := f.Rename(at("Road/Inn.md"), "Tavern")
	require.NoError(t, err)
	deleted, err := f.Delete(at("Road/Fight 10.tscene"))
	require.NoError(t, err)

	parts = partsOfRoad(t, f)
	require.Equal(t, []string{"Tavern", "rest", "Fight 2", "A late note"}, titlesOfParts(parts))
	assert.Equal(t, rest, parts[1])
	require.NoError(t, f.SetOrder(at("Road"), []Part{parts[3], parts[0], parts[1], parts[2]}))
	require.NoError(t, f.Undelete(deleted))
	assert.Equal(t, []string{"A late note", "Tavern", "Fight 10", "rest", "Fight 2"}, titlesOfParts(partsOfRoad(t, f)))
	assert.Equal(t, "The Salt Road", f.Library().Outline("Road").Title)
}

func TestADamagedOrderIsReportedAndNeverOverwritten(t *testing.T) {
	for text, cause := range map[string]string{
		`{"adventure-format": 1, "order": [`:                 "line 1",
		`{"adventure-format": 2, "order": 3}`:                "newer version",
		`{"adventure-format": 1, "order": [{"fil": "Inn"}]}`: "entry 1",
	} {
		f, at := saltRoad(t)
		require.NoError(t, os.WriteFile(at("Road/"+OrderName), []byte(text), 0o666))
		parts := partsOfRoad(t, f)
		assert.Len(t, parts, 3)
		assert.ErrorContains(t, f.Library().Outline("Road").Err, cause)
		assert.Len(t, f.Library().Failures, 1)
		assert.ErrorContains(t, f.SetOrder(at("Road"), parts), cause)
		assert.Equal(t, text, textAt(t, at("Road/"+OrderName)))
	}
}

func TestAnAdventureIsReadWithUnsavedEditsAndTheNewestCast(t *testing.T) {
	f, at := saltRoad(t)
	inn, err := f.Open(at("Road/Inn.md"))
	require.NoError(t, err)
	inn.(*NoteDocument).Replace(NewNote("Unsaved"))
	for files, text := range map[*Files]string{f: "Unsaved", NewFiles(systems.All()): "See [[Lore]]."} {
		a, err := files.AdventureReader(at("Road"))(t.Context())
		require.NoError(t, err)
		assert.Empty(t, a.Failures())
		assert.Equal(t, []string{"Fight 2", "Fight 10", "Inn", "Deep"}, titlesOfParts(a.AllParts()))
		assert.Equal(t, text, a.Parts[2].Note().Text())
		assert.Equal(t, "Newer", a.Parts[0].Scene().Members[0].Sheet.Build.Notes)
		require.Len(t, a.People, 1)
		assert.Equal(t, "Tam", a.People[0].Title())
		assert.Equal(t, at(""), a.Library.Folder)
	}
	assert.Equal(t, "See [[Lore]].", f.Library().Outline("Road").Parts[2].Note().Text())
}
