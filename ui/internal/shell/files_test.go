package shell

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"traitsmith/ui/internal/kit"
)

const ann = `{"format": 1, "system": "yags", "name": "Ann", "traits": [{"id": "ego"}]}`

func (u *user) rename(suffix string) {
	u.page("Profile")
	u.types(suffix)
}

func TestSavingAsksBeforeItReplacesAndNeverEmptiesTheFile(t *testing.T) {
	u := newUser(t)
	u.write("taken.tsmith", "precious")
	u.create("YAGS", "Bo")
	u.menu("Save")
	u.types(u.path("taken") + "\n")
	u.sees("Replace taken.tsmith?")
	assert.Equal(t, "precious", u.read("taken.tsmith"))
	u.press("Replace it")
	assert.Contains(t, u.read("taken.tsmith"), `"name": "Bo"`)
	assert.False(t, u.Current().Modified())
}

func TestClosingAsksAndAFailedSaveKeepsTheTab(t *testing.T) {
	u := newUser(t)
	u.Open(u.write("gone/a.tsmith", ann))
	u.rename("e")
	require.NoError(t, os.RemoveAll(u.path("gone")))
	u.menu("Close")
	u.press("Save|")
	u.press("Where it was")
	u.sees("its folder does not exist")
	u.press("Cancel")
	u.sees("Anne •")
	u.menu("Close")
	u.press("Discard")
	assert.Empty(t, u.tabs)
}

func TestSavingOverAChangedFileAsksWhichToKeep(t *testing.T) {
	u := newUser(t)
	u.Open(u.write("a.tsmith", ann))
	u.rename("e")
	u.write("a.tsmith", strings.Replace(ann, "Ann", "Theirs", 1))
	u.menu("Save")
	u.sees("Which version should be kept?")
	assert.Contains(t, u.read("a.tsmith"), "Theirs")
	u.press("Keep mine")
	assert.Contains(t, u.read("a.tsmith"), "Anne")
}

func TestTheSessionComesBackAndUnreadableRecentFilesSayWhy(t *testing.T) {
	u := newUser(t)
	for _, name := range []string{"empty.tsmith", "half.tsmith", "a.tsmith"} {
		u.Open(u.write(name, ann))
	}
	u.Open(u.folder)
	u.window.Resize(fyne.NewSize(1111, 601))
	u.Quit()
	u.write("empty.tsmith", "")
	u.write("half.tsmith", ann[:30])

	u.start()
	assert.Equal(t, u.path("a.tsmith"), u.Current().Path())
	assert.Equal(t, u.folder, u.campaignFolder())
	assert.Equal(t, fyne.NewSize(1111, 601), u.window.Canvas().Size())
	u.press("Welcome")
	u.sees("empty.tsmith|Unreadable: the file is empty")
	u.sees("half.tsmith|Unreadable: line 1: the file ends too early")
}

func TestUnsavedWorkOfEveryKindSurvivesACrash(t *testing.T) {
	u := newUser(t)
	u.Open(u.write("a.tsmith", ann))
	u.rename("e")
	u.create("Dark", "\n")
	u.menu("Generate")
	u.press("Generate|")
	u.until("the recovery copy", func() bool {
		copies, _ := filepath.Glob(u.path("recovery/*.json"))
		return len(copies) == 1 && strings.Count(u.read("recovery/"+filepath.Base(copies[0])), `"character"`) == 14
	})
	u.crash()

	u.start()
	u.press("Restore it")
	u.sees("Save the 12 kept")
	u.press("Close")
	u.sees("Roll for the flaws")
	u.sees("Anne •")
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
	u.press("Restore it")
	u.sees("Theirs|×|Anne •|")
	assert.Empty(t, u.Current().Path())
}

func TestGenerateFiveKeepThreeAndQuit(t *testing.T) {
	u := newUser(t)
	u.press("Generate NPCs")
	u.types("\t\t5\t\t\t\n")
	u.sees("Save the 5 kept")
	var keeps []*kit.Pressable
	walk(kit.Front(), func(o kit.Object) {
		if p, ok := o.(*kit.Pressable); ok && shown(p) == "Keep|" {
			keeps = append(keeps, p)
		}
	})
	keeps[1].Tapped(nil)
	keeps[3].Tapped(nil)
	first := u.generator.Drafts()[0].Sheet.Build.Name
	u.press("Re-roll")
	u.press("Undo")
	assert.Equal(t, first, u.generator.Drafts()[0].Sheet.Build.Name)
	u.press("New name")
	renamed := u.generator.Drafts()[0].Sheet.Build.Name
	assert.NotEqual(t, first, renamed)
	u.Quit()
	u.press("Discard the other 2")

	u.start()
	u.press("Restore it")
	u.sees(renamed)
	u.press("Save the 3 kept")
	u.types(u.path("npcs") + "\n")
	u.sees("Saved 3 characters")
	files, _ := os.ReadDir(u.path("npcs"))
	assert.Len(t, files, 3)
}

func TestExportRemembersItsChoicesAndPrintSaysWhereTheFileIs(t *testing.T) {
	u := newUser(t)
	u.write("party/a.tsmith", ann)
	u.write("party/b.tsmith", ann)
	u.menu("Export")
	u.press("Choose…")
	u.types("folder\n" + u.path("party") + "\n")
	u.sees("party (2)")
	u.press("Character sheet")
	u.types("cards\n")
	u.press("Export…")
	u.types(u.path("cards") + "\n")
	u.press("Done")
	assert.True(t, strings.HasPrefix(u.read("cards.pdf"), "%PDF"))

	t.Setenv("PATH", "") // so that there is no viewer
	t.Setenv("TMPDIR", u.folder)
	u.create("YAGS", "Bo")
	u.menu("Export")
	u.sees("NPC cards")
	u.press("Print")
	u.sees("Bo.pdf")
}
