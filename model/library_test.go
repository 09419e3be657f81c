package model_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"traitsmith/model"
	"traitsmith/model/merge"
	"traitsmith/rules/character"
	"traitsmith/rules/history"
)

// watch returns a function that waits for a library that meets a condition.
func watch(t *testing.T, folder string) func(func(*model.Library) bool) *model.Library {
	libraries := make(chan *model.Library, 1000)
	files := model.NewFiles(registry)
	require.NoError(t, files.Watch(folder, func(library *model.Library) { libraries <- library }))
	t.Cleanup(files.Unwatch)
	return func(wanted func(*model.Library) bool) *model.Library {
		for {
			select {
			case library := <-libraries:
				if library.Pending == 0 && wanted(library) {
					return library
				}
			case <-time.After(30 * time.Second):
				t.Fatal("the library did not follow its folder")
			}
		}
	}
}

func holding(count int) func(*model.Library) bool {
	return func(library *model.Library) bool { return len(library.Listings) == count }
}

func titles(listings []*model.Listing) (all []string) {
	for _, listing := range listings {
		all = append(all, listing.Title())
	}
	return all
}

func TestTheLibraryListsSearchesAndFollowsItsFolder(t *testing.T) {
	folder := t.TempDir()
	write(t, folder, "gate/GUARD.TSMITH", guard)
	write(t, folder, "empty.tsmith", "")
	write(t, folder, "half.tsmith", guard[:90])
	const reto = `{"format": 1, "system": "yags", "name": "Reto", "tags": ["crew"], "notes": "Owes the café"}`
	write(t, folder, "reto.tsmith", reto)
	until := watch(t, folder)
	library := until(holding(4))
	for query, want := range map[model.Query][]string{
		{}:                     {"empty.tsmith", "half.tsmith", "Reto", "Qárras"},
		{Text: "QARRAS tough"}: {"Qárras"},
		{Text: "trade routes"}: {"Qárras"},
		{Text: "cafe"}:         {"Reto"},
		{Tag: "crew"}:          {"Reto"},
		{System: "yags"}:       {"Reto"},
		{Troubled: true}:       {"empty.tsmith", "half.tsmith"},
	} {
		assert.Equal(t, want, titles(library.Search(query)), "%+v", query)
	}
	assert.ErrorContains(t, library.Listings[0].Err, "the file is empty")

	write(t, folder, "new/place/other.tsmith", guard)
	until(holding(5))
	write(t, folder, "new/place/other.tsmith", strings.Replace(guard, "Qárras", "Renamed", 1))
	until(func(l *model.Library) bool { return len(l.Search(model.Query{Text: "renamed"})) == 1 })
	betweenReads(t, func() error { return os.RemoveAll(filepath.Join(folder, "gate")) })
	places := until(func(l *model.Library) bool { return len(l.Places) == 2 }).Places
	assert.Equal(t, []string{"new", filepath.Join("new", "place")}, places)
}

func TestTheLastGoodHouseRulesStayInForce(t *testing.T) {
	folder := t.TempDir()
	book := registry.FirstEditions()[0]
	write(t, folder, "petal-throne.house-rules.toml", "[budget.points]\namount = 40")
	until := watch(t, folder)
	good := until(holding(0)).House(book)
	write(t, folder, "petal-throne.house-rules.toml", "[budget.points]\namuont = 50")
	library := until(func(l *model.Library) bool { return len(l.Failures) > 0 })
	assert.ErrorContains(t, library.Failures[0], "line 2")
	assert.Equal(t, 40, library.House(book).Rules.Budgets.Get("points").Amount.Number)
	assert.ErrorIs(t, good.Replace("name = 'Mine'"), model.ErrChangedOnDisk)
}

func TestAPlayersFileIsJudgedByTheCampaignAndKeepsTheGMsNotes(t *testing.T) {
	folder := t.TempDir()
	write(t, folder, "petal-throne.house-rules.toml", "trait.ugly.banned = true")
	write(t, folder, "guard.tsmith", strings.Replace(guard, `"name"`, `"gm-notes": "A spy", "name"`, 1))
	library := watch(t, folder)(holding(1))

	copied := model.PlayersCopy(library.Listings[0].Sheet)
	assert.Empty(t, copied.GMNotes)
	copied.SetTrait("ugly", 1)
	copied.Scores["strength"] = 11
	copied.Unlimited = true
	copied.Waivers = []character.Waiver{{Code: "banned", About: []string{"ugly"}}}
	path := filepath.Join(t.TempDir(), "back.tsmith")
	require.NoError(t, model.Save(path, copied))

	imports, err := filesOf(t, folder).Receive(path)
	require.NoError(t, err)
	received := imports[0]
	for i := range received.Changes {
		received.Changes[i].Choice = merge.TakeTheirs
	}
	result := received.Result()
	assert.Equal(t, library.Listings[0].Path, received.KnownPath)
	assert.Len(t, result.Errors(), 2)
	assert.Len(t, received.Claims, 2)
	changes := history.Differences(result, received.Known)
	assert.Subset(t, changes, []string{"Strength from 6 to 11", "Gained Ugly at 1", "Health from 65 to 90"})
	assert.Equal(t, "A spy", result.Build.GMNotes)
}

func TestTheLibraryCatchesUpWithAFolderThatWasRenamedAndBack(t *testing.T) {
	top := t.TempDir()
	folder := filepath.Join(top, "campaign")
	write(t, folder, "gate/guard.tsmith", guard)
	until := watch(t, folder)
	until(holding(1))
	betweenReads(t, func() error { return os.Rename(folder, folder+" old") })
	until(holding(0))
	betweenReads(t, func() error { return os.Rename(folder+" old", folder) })
	until(holding(1))
}

// A write through another name of the file sends the campaign no event, as on a network drive.
func TestTheLibraryCatchesUpWithoutEvents(t *testing.T) {
	folder := t.TempDir()
	other := write(t, t.TempDir(), "guard.tsmith", guard)
	require.NoError(t, os.Link(other, filepath.Join(folder, "guard.tsmith")))
	until := watch(t, folder)
	until(holding(1))
	require.NoError(t, os.WriteFile(other, []byte(strings.Replace(guard, "Qárras", "Qárros", 1)), 0o644))
	until(func(l *model.Library) bool { return l.Listings[0].Title() == "Qárros" })
}

// This stalled on Windows, where adding a watch waits for the events before it to be taken.
func TestTheLibraryKeepsUpWithAFloodOfFiles(t *testing.T) {
	path := t.TempDir()
	write(t, path, "gate/guard.tsmith", guard)
	until := watch(t, path)
	b := open(t, guard).Sheet().Build
	folder, err := model.OpenFolder(path)
	require.NoError(t, err)
	for range 300 {
		_, err := folder.Add(b)
		require.NoError(t, err)
	}
	until(holding(301))
}

func TestHouseRulesThatCouldNotBeReadAreNeverWrittenOver(t *testing.T) {
	const ansi = "# T\xe9kumel\nname = 'Mine'"
	folder := t.TempDir()
	path := write(t, folder, "petal-throne.house-rules.toml", ansi)
	house := watch(t, folder)(holding(0)).House(registry.FirstEditions()[0])
	assert.ErrorContains(t, house.Replace(""), "Windows-1252")
	assert.Equal(t, ansi, read(t, path))
}

func TestRewrittenHouseRulesLeaveTheirOldVersionInTheTrash(t *testing.T) {
	folder := t.TempDir()
	house := houseRulesIn(write(t, folder, "petal-throne.house-rules.toml", "name = 'Old'"))
	require.NoError(t, house.Err)
	require.NoError(t, house.Replace("name = 'New'"))
	assert.Equal(t, "name = 'Old'", read(t, filepath.Join(folder, ".trash/petal-throne.house-rules.toml")))
}

func TestWhatASystemKeepsOnADriveIsNotPartOfACampaign(t *testing.T) {
	folder := t.TempDir()
	names := []string{
		"$RECYCLE.BIN/S-1-5/$R1.tsmith",
		"System Volume Information/a.tsmith",
		"__MACOSX/a.tsmith",
		"$ellswords/a.tsmith",
	}
	for _, name := range names {
		write(t, folder, name, guard)
	}
	library := watch(t, folder)(func(*model.Library) bool { return true })
	assert.Equal(t, []string{"$ellswords"}, library.Places)
	assert.Len(t, library.Listings, 1)
}

// betweenReads changes a watched campaign as another program would. Windows refuses that while the watcher reads the
// file.
func betweenReads(t *testing.T, change func() error) {
	t.Helper()
	require.EventuallyWithT(t, func(t *assert.CollectT) { assert.NoError(t, change()) }, time.Minute, time.Millisecond)
}
