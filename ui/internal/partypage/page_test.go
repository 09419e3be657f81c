package partypage

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"traitsmith/model"
	"traitsmith/rules"
	"traitsmith/rules/character"
	"traitsmith/rules/systems"
	"traitsmith/ui/internal/kit"
	"traitsmith/ui/internal/uitest"
)

var registry = systems.All()

type gm struct {
	*uitest.User
	*Page
	folder string
}

// newGM has Ann and Bo in the party, and Cy outside it.
func newGM(t *testing.T) gm {
	g := gm{folder: t.TempDir()}
	files := model.NewFiles(registry)
	for name, keys := range map[string]string{
		"Ann": `"tags": ["party"], "money": 9, "lost": {"health": 4},
		"items": [{"list": "gear", "name": "Torch", "quantity": 3}]`,
		"Bo": `"details": {"player": "B"}`,
		"Cy": `"money": 1`,
	} {
		text := `{"format": 2, "edition": 2, "system": "petal-throne", "stage": "play",
		"name": "` + name + `", ` + keys + `}`
		require.NoError(t, os.WriteFile(g.path(name), []byte(text), 0o644))
	}
	require.NoError(t, files.Watch(g.folder, func(*model.Library) {}))
	t.Cleanup(files.Unwatch)
	g.User = uitest.Show(t, func() kit.Object {
		g.Page = New(files, nil)
		return g.Container
	})
	g.awaitParty(2)
	return g
}

func (g gm) awaitParty(size int) {
	g.Until("the library", func() bool {
		return len(g.files.Library().Party("")) == size && g.files.Library().Pending == 0
	})
	g.Renew()
}

func (g gm) path(name string) string { return filepath.Join(g.folder, name+model.Extension) }

func (g gm) saved(name string) *character.Build {
	sheet, err := model.Load(registry, g.path(name))
	require.NoError(g.T, err)
	return sheet.Build
}

func TestAnAwardIsSavedForAllWhoWereThereAndUndoneAsOneStep(t *testing.T) {
	g := newGM(t)
	g.Press("Award…")
	g.Types("5\t\tThe tomb\n")
	g.Sees("Done: Character points +5 each for Ann and Bo.")
	assert.Equal(t, "The tomb", g.saved("Bo").History[0].Reason)

	g.Press("Undo")
	assert.Empty(t, append(g.saved("Ann").History, g.saved("Bo").History...))
	g.Redo()
	assert.Len(t, g.saved("Ann").History, 1)

	g.Press("Present this session")
	g.Press("Award…")
	g.Types("\n")
	assert.Equal(t, []int{1, 2}, []int{len(g.saved("Ann").History), len(g.saved("Bo").History)})
}

func TestRestMoneyAndThingsReachTheFiles(t *testing.T) {
	g := newGM(t)
	g.Press("Rest…")
	g.Types("3\n")
	assert.Equal(t, 1, g.saved("Ann").Lost["health"])

	g.Press("Share out money")
	g.Types("21")
	g.Sees("Ann +10 and Bo +11")
	g.Types("\n")
	assert.Equal(t, 19, g.saved("Ann").Money)

	g.Press("Pass an item on")
	g.Types("torch\n\t2\n")
	assert.Equal(t, []int{1, 2}, []int{g.saved("Ann").Items[0].Count(), g.saved("Bo").Items[0].Count()})
}

func TestABillThatThePartyCannotPayIsWarnedOfBeforeItIsShared(t *testing.T) {
	g := newGM(t)
	g.Press("Share out money")
	g.Types("-200")
	g.Sees("The party has 9 in all, and this leaves Ann (−91) and Bo (−100) in debt.")
}

func TestATabWithUnsavedWorkGetsTheStepAndSoDoesItsFile(t *testing.T) {
	g := newGM(t)
	_, err := g.files.Open(g.path("Bo"))
	require.NoError(t, err)
	bo := g.files.At(g.path("Bo"))
	bo.Edit(func(b *character.Build) { b.Notes = "Half a thought" })
	g.Press("Share out money")
	g.Types("10\n")
	assert.Equal(t, []int{5, 5}, []int{bo.Sheet().Build.Money, g.saved("Bo").Money})
	assert.Empty(t, g.saved("Bo").Notes)

	bo.Undo()
	assert.Equal(t, 5, bo.Sheet().Build.Money, "its own Undo takes back only its own edit")
	assert.False(t, bo.Modified())
	bo.Redo()
	g.Press("Undo")
	assert.Equal(t, "Half a thought", bo.Sheet().Build.Notes)
	assert.Equal(t, []int{0, 0}, []int{bo.Sheet().Build.Money, g.saved("Bo").Money})
}

func TestAThingThatIsOnlyInAnUnsavedTabIsNotHandedOver(t *testing.T) {
	g := newGM(t)
	_, err := g.files.Open(g.path("Bo"))
	require.NoError(t, err)
	bo := g.files.At(g.path("Bo"))
	bo.Edit(func(b *character.Build) { b.Items = []character.Item{{List: "gear", Name: "Crown"}} })
	g.Press("Pass an item on")
	g.Types("crown\n\t\n")
	g.Sees("save its tab first")
	assert.Len(t, g.saved("Ann").Items, 1)
}

func TestUndoNeverReachesANamesakeInTheSameFile(t *testing.T) {
	g := newGM(t)
	g.Press("Share out money")
	g.Types("10\n")
	g.Press("Undo")
	const namesake = `{"format": 2, "edition": 2, "system": "petal-throne", "name": "Bo"}`
	require.NoError(t, os.WriteFile(g.path("Bo"), []byte(namesake), 0o644))
	g.Redo()
	g.Sees("The file of Bo was not found.")
	assert.Equal(t, []int{9, 0}, []int{g.saved("Ann").Money, g.saved("Bo").Money})
}

func TestAFileThatCannotBeReadStopsTheWholeStep(t *testing.T) {
	g := newGM(t)
	g.Press("Share out money")
	require.NoError(t, os.WriteFile(g.path("Bo"), []byte("{"), 0o644))
	g.Types("10\n")
	g.Sees("Nothing was changed")
	assert.Equal(t, 9, g.saved("Ann").Money)
}

func TestUndoFollowsAFileThatWasRenamed(t *testing.T) {
	g := newGM(t)
	g.Press("Share out money")
	g.Types("10\n")
	require.NoError(t, os.Rename(g.path("Bo"), g.path("Second")))
	g.Until("the library", func() bool {
		listings := g.files.Library().Listings
		return len(listings) == 3 && listings[2].Path == g.path("Second") && listings[2].Sheet.Build.Money == 5
	})
	g.Press("Undo")
	assert.Zero(t, g.saved("Second").Money)
}

func TestAddingToThePartyTagsTheCharacter(t *testing.T) {
	g := newGM(t)
	g.Press("Add characters")
	g.Types("\n")
	g.awaitParty(3)
	assert.Equal(t, []string{"party"}, g.saved("Cy").Tags)
}

func TestAStepThatCannotBeUndoneCanBeLeftStanding(t *testing.T) {
	g := newGM(t)
	g.Press("Share out money")
	g.Types("10\n")
	g.Press("Torch")
	g.Types("\t\n")
	require.NoError(t, g.files.Change(g.path("Bo"), func(s *rules.Sheet) (*rules.Sheet, error) {
		return s.Try(func(b *character.Build) { b.Items = nil }), nil
	}))
	g.Press("Undo")
	g.Sees("Bo no longer has Torch × 3.")
	g.Press("Skip this step")
	g.Press("Undo")
	assert.Equal(t, 9, g.saved("Ann").Money)
	assert.Empty(t, g.saved("Ann").Items)
}
