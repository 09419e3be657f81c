package model_test

import (
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"traitsmith/model"
	"traitsmith/rules/journal"
	"traitsmith/rules/scene"
)

const frozenAdventure = "testdata/format3/campaign/The toll/"

func TestTheFrozenScenesOfFormat2AreSavedAsTheyWereRead(t *testing.T) {
	for _, name := range []string{"The ford.tscene", "The parley.tscene"} {
		s, err := loadScene(registry, frozenAdventure+name)
		require.NoError(t, err)
		assert.Empty(t, s.UnknownKeys())
		again := filepath.Join(t.TempDir(), name)
		require.NoError(t, saveAs(model.NewSceneDocument(s), again))
		assert.JSONEq(t, read(t, frozenAdventure+name), read(t, again))
	}
}

func TestTheFrozenSceneOfFormat2ReplaysToItsEnding(t *testing.T) {
	s, err := loadScene(registry, frozenAdventure+"The ford.tscene")
	require.NoError(t, err)
	var health []int
	for _, m := range s.Members {
		health = append(health, s.Fighter(m.ID).Tracks()[0].Left)
	}
	assert.Equal(t, []int{70 - 9, 35, 50, 12 - 72}, health)
	assert.Equal(t, 3, s.Round())
	assert.Equal(t, scene.Fate("fled"), s.FateOf(3))
	assert.Equal(t, "A ruby\n3d6 coins", s.Treasure)
	require.Len(t, s.Counters, 2)
	assert.Equal(t, 6, s.Counters[0].Segments)
	assert.Equal(t, []int{2, 1}, []int{s.Counted(s.Counters[0]), s.Counted(s.Counters[1])})
	require.True(t, s.Ended())
	assert.Equal(t, 2, s.Ending().Amount)
	require.Len(t, s.Ending().Loot, 3)
	assert.Equal(t, "Ruby", s.Ending().Loot[0].Item.Name)
}

func TestTheFrozenAdventureKeepsItsTitleItsOrderAndItsRest(t *testing.T) {
	folder := filepath.Join(frozen(t, "format3"), "campaign/The toll")
	adventure, err := model.NewFiles(registry).AdventureReader(folder)(t.Context())
	require.NoError(t, err)
	assert.Empty(t, adventure.Failures())
	assert.Equal(t, "Who pays the toll?", adventure.Title)
	parts := adventure.Parts
	require.Len(t, parts, 4)
	assert.NotNil(t, parts[0].Note())
	assert.Equal(t, scene.Activity("talk"), parts[1].Scene().Activity)
	assert.Equal(t, map[string]int{"health": 10}, parts[2].Rest.UpTo)
	assert.Equal(t, "The ford", parts[3].Scene().Title)
}

func TestTheFrozenNoteKeepsItsLinksToDosHandoutAndTable(t *testing.T) {
	overview, err := model.LoadNote(frozenAdventure + "Overview.md")
	require.NoError(t, err)
	var linked []string
	for _, link := range overview.Links() {
		linked = append(linked, link.Name)
	}
	assert.Equal(t, []string{"Sarn", "The ford"}, linked)
	assert.Len(t, overview.ToDos(), 2)
	require.Len(t, overview.Handouts(), 1, "and the secret is none")
	assert.Equal(t, "A notice", overview.Handouts()[0].Title.String())
	require.Len(t, overview.Tables(), 1)
	assert.Len(t, overview.Tables()[0].Rows, 2)
}

func TestTheFrozenJournalKeepsItsDaysAndWhatThePlayersKnow(t *testing.T) {
	text := read(t, "testdata/format3/campaign/Journal.md")
	var dates []string
	for _, day := range journal.Days(text) {
		dates = append(dates, day.Date)
	}
	assert.ElementsMatch(t, []string{"2027-01-01", "2027-01-02"}, dates)
	recap := journal.Markdown(journal.Recaps(text, "2027-01-03"))
	assert.Contains(t, recap, "The water is waist deep.")
	assert.Contains(t, recap, "The ferry is free again.")
	assert.NotContains(t, recap, "Sarn")
}
