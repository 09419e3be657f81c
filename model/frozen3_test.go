package model_test

import (
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"traitsmith/model"
	"traitsmith/model/merge"
	"traitsmith/rules/character"
	"traitsmith/rules/collection"
)

func TestEveryFrozenCharacterOfFormat3IsSavedAsItWasRead(t *testing.T) {
	paths, _ := model.CharacterFiles("testdata/format3")
	require.Len(t, paths, 7)
	for _, path := range paths {
		sheet, err := model.Parse(registry, []byte(read(t, path)))
		require.NoError(t, err)
		saved, err := model.Encode(sheet.Build)
		require.NoError(t, err)
		assert.JSONEq(t, read(t, path), string(saved), path)
	}
}

func TestAFrozenCharacterKeepsItsFactionsAndTiesAndItsPlayersCopyNoSecret(t *testing.T) {
	debt := character.Tie{Kind: "owes", To: "Bo", Remark: "12 coins"}
	ana, err := model.Load(registry, "testdata/format3/campaign/Party/Ana.tsmith")
	require.NoError(t, err)
	assert.Equal(t, []string{"The Watch"}, ana.Build.Factions)
	assert.Equal(t, []character.Tie{debt, {Kind: "serves", To: "Sarn", Secret: true}}, ana.Build.Ties)
	assert.Equal(t, map[string]int{"health": 9}, ana.Build.Lost)

	sent, err := model.Load(registry, "testdata/format3/players-copy.tsmith")
	require.NoError(t, err)
	assert.Equal(t, []character.Tie{debt}, sent.Build.Ties)
	assert.Empty(t, sent.Build.GMNotes)
}

func TestTheFrozenCopyThatWasSentComesBackWithOnlyThePlayersChange(t *testing.T) {
	folder := frozen(t, "format3")
	files := filesOf(t, filepath.Join(folder, "campaign"))
	p := post{T: t, files: files, copy: filepath.Join(folder, "players-copy.tsmith")}
	received, changes := p.returns(func(b *character.Build) { b.Notes = "Bought a mule" })
	require.Len(t, changes, 1)
	assert.Equal(t, merge.Player, received.Changes[0].By)
	assert.Empty(t, received.Claims)
	assert.Len(t, received.Result().Build.Ties, 2, "with the secret one")
}

func TestTheFrozenPDFCarriesItsCharacters(t *testing.T) {
	sheets, err := model.LoadAll(registry, "testdata/format3/sheets.pdf")
	require.NoError(t, err)
	require.Len(t, sheets, 2)
	for i, file := range []string{"The toll/Sarn.tsmith", "Party/Bo.tsmith"} {
		own, err := model.Load(registry, "testdata/format3/campaign/"+file)
		require.NoError(t, err)
		assert.Equal(t, own.Build.Name, sheets[i].Build.Name)
		assert.Equal(t, own.Build.Skills, sheets[i].Build.Skills)
		assert.Equal(t, own.Build.Items, sheets[i].Build.Items)
	}
	assert.Equal(t, []string{"The Reed Thieves", "The Watch"}, sheets[0].Build.Factions)
	assert.Equal(t, []character.Tie{{Kind: "hates", To: "Bo", Secret: true}}, sheets[0].Build.Ties)
}

func TestTheFrozenGameAndCollectionOpenWithoutMistakes(t *testing.T) {
	library := watch(t, filepath.Join(frozen(t, "format3"), "campaign"))(holding(4))
	assert.Empty(t, library.Failures)
	for _, listing := range library.Listings {
		house := library.House(listing.Sheet.Rules)
		require.NoError(t, house.Err)
		assert.True(t, model.Follows(listing.Sheet, house.Rules), listing.Path)
		assert.Empty(t, model.CollectionErrors(house.Rules))
	}

	harbour, err := model.LoadGame(registry, library.GameFile("harbour"))
	require.NoError(t, err, "a key that is no longer known would be a mistake")
	assert.Equal(t, 2, harbour.Editions())
	assert.Subset(t, harbour.Actions.IDs(), []string{"scald", "swig", "lunge", "flurry", "one-two", "rally"})
	assert.True(t, harbour.Conditions.Get("maimed").Lasting)

	tekumel := library.House(library.Party("")[0].Sheet.Rules).Rules.WithCreatures()
	leech := tekumel.Archetypes.Get("reed-leech")
	require.NotNil(t, leech)
	assert.Equal(t, 12, collection.Sheet(tekumel, leech).Value("health").Number)
}

// The paths in this copy and in the plan below were made relative, and are all that was changed by hand.
func TestTheFrozenRecoveryCopyOfASceneACharacterAndANoteIsOfferedWhole(t *testing.T) {
	t.Chdir(frozen(t, "format3"))
	copies := model.Abandoned("recovery")
	require.Len(t, copies, 1)
	defer copies[0].Release()
	work, whole, err := copies[0].Salvage(registry)
	require.NoError(t, err)
	assert.True(t, whole)
	require.Len(t, work.Documents, 3)
	assert.Equal(t, "He is stalling.", restored[*model.SceneDocument](t, work.Documents[0]).Scene().Secrets)
	sarn := restored[*model.Document](t, work.Documents[1])
	assert.Contains(t, sarn.Sheet().Build.Factions, "The Granary")
	assert.Equal(t, "Sarn.tsmith", filepath.Base(sarn.Path()), "it still fits its file")
	overview := restored[*model.NoteDocument](t, work.Documents[2])
	assert.Equal(t, read(t, "campaign/The toll/Overview.md")+"\nThe ferry leaks.\n", overview.Content().Text())
	require.Len(t, work.Generated, 1)
	assert.True(t, work.Generated[0].Kept)
}

func TestTheFrozenPlanOfAnInterruptedStepIsFinished(t *testing.T) {
	t.Chdir(frozen(t, "format3"))
	purses := func() (money []int) {
		for _, name := range []string{"Ana", "Bo"} {
			sheet, err := model.Load(registry, "interrupted/Party/"+name+".tsmith")
			require.NoError(t, err)
			money = append(money, sheet.Build.Money)
		}
		return money
	}
	require.Equal(t, []int{5, 1}, purses())
	finished := model.NewFiles(registry).KeepStepPlansIn("interrupted/steps")
	require.Len(t, finished, 1)
	assert.NoError(t, finished[0].LeftOut)
	assert.Equal(t, []int{5, 5}, purses())
}
