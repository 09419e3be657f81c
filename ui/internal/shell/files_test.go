package shell

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"traitsmith/ui/internal/handover"
	"traitsmith/ui/internal/kit"
	"traitsmith/ui/internal/platform"
	"traitsmith/ui/internal/uitest"
)

const ann = `{"format": 1, "system": "yags", "name": "Ann", "traits": [{"id": "ego"}]}`

func (u *user) rename(suffix string) {
	u.page("Profile")
	u.Types(suffix)
}

func TestSavingAsksBeforeItReplacesAndNeverEmptiesTheFile(t *testing.T) {
	u := newUser(t)
	u.write("taken.tsmith", "precious")
	u.create("YAGS", "Bo")
	u.menu("Save")
	u.Types(u.path("taken") + "\n")
	u.Sees("Replace taken.tsmith?")
	assert.Equal(t, "precious", u.read("taken.tsmith"))
	u.Press("Replace file")
	assert.Contains(t, u.read("taken.tsmith"), `"name": "Bo"`)
	assert.False(t, u.Current().Modified())
}

func TestClosingAsksAndAFailedSaveKeepsTheTab(t *testing.T) {
	u := newUser(t)
	u.Open(u.write("gone/a.tsmith", ann))
	u.rename("e")
	require.NoError(t, os.RemoveAll(u.path("gone")))
	u.menu("Close")
	u.Press("Save|")
	u.Press("In its old folder")
	u.Sees("its folder does not exist")
	u.Press("Cancel")
	u.Sees("Anne •")
	u.menu("Close")
	u.Press("Discard")
	assert.Empty(t, u.tabs)
}

func TestSavingOverAChangedFileAsksWhichToKeep(t *testing.T) {
	u := newUser(t)
	u.Open(u.write("a.tsmith", ann))
	u.rename("e")
	u.write("a.tsmith", strings.Replace(ann, "Ann", "Theirs", 1))
	u.menu("Save")
	u.Sees("Which version should be kept?")
	assert.Contains(t, u.read("a.tsmith"), "Theirs")
	u.Press("Keep my version")
	assert.Contains(t, u.read("a.tsmith"), "Anne")
}

func TestTheSessionComesBackAndUnreadableRecentFilesSayWhy(t *testing.T) {
	u := newUser(t)
	for _, name := range []string{"empty.tsmith", "half.tsmith", "a.tsmith"} {
		u.Open(u.write(name, ann))
	}
	u.Open(u.folder)
	u.window.Resize(fyne.NewSize(1111, 601))
	u.quit()
	u.write("empty.tsmith", "")
	u.write("half.tsmith", ann[:30])

	u.start()
	assert.Equal(t, u.path("a.tsmith"), u.Current().Path())
	assert.Equal(t, u.folder, u.campaignFolder())
	assert.Equal(t, fyne.NewSize(1111, 601), u.window.Canvas().Size())
	u.menu("Welcome")
	u.Sees("empty.tsmith|Cannot be read: the file is empty")
	u.Sees("half.tsmith|Cannot be read: line 1: the file ends too early")
}

func TestUnsavedWorkOfEveryKindSurvivesACrash(t *testing.T) {
	u := newUser(t)
	u.Open(u.write("a.tsmith", ann))
	u.rename("e")
	u.create("Dark", "\n")
	u.menu("Generate")
	u.Press("Generate|")
	u.Until("the recovery copy", func() bool {
		copies, _ := filepath.Glob(u.path("recovery/*.json"))
		return len(copies) == 1 && strings.Count(u.read("recovery/"+filepath.Base(copies[0])), `"character"`) == 14
	})
	u.crash()

	u.start()
	u.Press("Restore")
	u.Sees("Save 12 NPCs")
	u.Press("Close")
	u.Sees("Roll for the flaws")
	u.Sees("Anne •")
	assert.Len(t, u.tabs, 2)
	assert.Equal(t, ann, u.read("a.tsmith"))
}

func TestRecoveredWorkNeverLandsOnAFileThatChangedMeanwhile(t *testing.T) {
	u := newUser(t)
	u.Open(u.write("a.tsmith", ann))
	u.rename("e")
	u.Stopped()
	u.write("a.tsmith", strings.Replace(ann, "Ann", "Theirs", 1))

	u.start()
	u.Press("Restore")
	u.Sees("Theirs|×|Anne •|")
	assert.Empty(t, u.Current().Path())
}

func TestGenerateFiveKeepThreeAndQuit(t *testing.T) {
	u := newUser(t)
	u.Press("Generate NPCs")
	u.Types("\t\t5\t\t\n")
	u.Sees("Save 5 NPCs")
	var keeps []*kit.Pressable
	uitest.Walk(kit.Front(), func(o kit.Object) {
		if p, ok := o.(*kit.Pressable); ok && uitest.Shown(p) == "Keep|" {
			keeps = append(keeps, p)
		}
	})
	keeps[1].Tapped(nil)
	keeps[3].Tapped(nil)
	first := u.generator.Drafts()[0].Sheet.Build.Name
	u.Press("Generate again")
	u.Press("Undo")
	assert.Equal(t, first, u.generator.Drafts()[0].Sheet.Build.Name)
	u.Press("New name")
	renamed := u.generator.Drafts()[0].Sheet.Build.Name
	assert.NotEqual(t, first, renamed)
	u.quit()
	u.Press("Discard the other 2")

	u.start()
	u.Press("Restore")
	u.Sees(renamed)
	u.Press("Save 3 NPCs")
	u.Types(u.path("npcs") + "\n")
	u.Sees("Saved 3 characters")
	files, _ := os.ReadDir(u.path("npcs"))
	assert.Len(t, files, 3)
}

func TestExportRemembersItsChoicesAndPrintSaysWhereTheFileIs(t *testing.T) {
	u := newUser(t)
	u.write("party/a.tsmith", ann)
	u.write("party/b.tsmith", ann)
	u.menu("Export")
	u.Press("Choose…")
	u.Types("folder\n" + u.path("party") + "\n")
	u.Sees("party (2)")
	u.Press("Character sheet")
	u.Types("cards\n")
	u.Press("Export…")
	u.Types(u.path("cards") + "\n")
	u.Press("Done")
	assert.True(t, strings.HasPrefix(u.read("cards.pdf"), "%PDF"))

	launch := platform.Launch
	platform.Launch = func(string) error { return errors.New("there is no viewer") }
	defer func() { platform.Launch = launch }()
	t.Setenv("TMPDIR", u.folder)
	u.create("YAGS", "Bo")
	u.menu("Export")
	u.Sees("NPC cards")
	u.Press("Print")
	u.Sees("Bo.pdf")
}

func TestAFileFromASecondStartOpensHereAndWaitsForADialog(t *testing.T) {
	u := newUser(t)
	listener, _ := handover.Offer(u.path("listener"), nil, 0)
	defer listener.Close()
	u.Serve(listener)
	u.menu("About")
	path := u.write("a.tsmith", ann)
	taken := make(chan bool, 1)
	go func() {
		_, ok := handover.Offer(u.path("listener"), []string{path}, time.Minute)
		taken <- ok
	}()
	u.Until("the handover", func() bool { return len(taken) > 0 })
	assert.True(t, <-taken)
	assert.Nil(t, u.Current())
	u.Press("OK")
	u.Sees("Ann|")
	assert.Equal(t, path, u.Current().Path())
}
