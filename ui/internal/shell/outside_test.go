package shell

import (
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2/test"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"traitsmith/rules/character"
	"traitsmith/ui/internal/kit"
	"traitsmith/ui/internal/uitest"
)

func named(name string) string { return strings.Replace(ann, "Ann", name, 1) }

func TestATabWithoutEditsFollowsItsFileAndSoDoesTheExport(t *testing.T) {
	u := newUser(t)
	u.campaignWith(map[string]string{"a.tsmith": ann})
	u.Open(u.path("c/a.tsmith"))
	u.menu("Export")
	u.Press("Ann|")
	u.Types("all the\n")
	u.write("c/a.tsmith", named("Theirs"))
	u.write("c/late.tsmith", named("Latecomer"))
	text := u.exported()
	require.Contains(t, text, "Theirs")
	assert.Contains(t, text, "Latecomer")
	u.Sees("Theirs|×|")
}

func TestATabWithEditsKeepsThemAndSaysThatItsFileChanged(t *testing.T) {
	u := newUser(t)
	u.Open(u.write("a.tsmith", ann))
	u.rename("e")
	u.write("a.tsmith", named("Theirs"))
	u.Sees("Another program has changed a.tsmith")
	u.menu("Export")
	assert.Contains(t, u.exported(), "Anne")
}

func TestSavingAFileThatWasMovedAsksWhere(t *testing.T) {
	u := newUser(t)
	u.campaignWith(map[string]string{"a.tsmith": ann})
	u.Open(u.path("c/a.tsmith"))
	u.rename("e")
	renamed := func() bool { return os.Rename(u.path("c/a.tsmith"), u.path("c/b.tsmith")) == nil }
	const why = "Windows refuses only while the library reads the file"
	require.Eventually(t, renamed, time.Minute, time.Millisecond, why)
	u.menu("Save")
	require.NoFileExists(t, u.path("c/a.tsmith"))
	u.Shows("a.tsmith has been moved to " + u.path("c/b.tsmith"))
	u.Press("In its new folder")
	assert.Contains(t, u.read("c/b.tsmith"), "Anne")
	assert.False(t, u.Current().Modified())
}

func TestOpeningAFileThatWasMovedFindsItsTab(t *testing.T) {
	u := newUser(t)
	u.Open(u.write("a.tsmith", ann))
	require.NoError(t, os.Rename(u.path("a.tsmith"), u.path("b.tsmith")))
	u.Open(u.path("b.tsmith"))
	assert.Len(t, u.tabs, 1)
}

func TestClosingTheTabOfADeletedFileAsks(t *testing.T) {
	u := newUser(t)
	u.Open(u.write("a.tsmith", ann))
	require.NoError(t, os.Remove(u.path("a.tsmith")))
	u.menu("Close")
	require.Len(t, u.tabs, 1)
	u.Shows("a.tsmith has been moved or deleted.")
}

func TestAFileThatCanNoLongerBeReadIsNotSavedOver(t *testing.T) {
	u := newUser(t)
	u.Open(u.write("a.tsmith", ann))
	u.write("a.tsmith", ann[:30])
	u.menu("Save")
	u.Shows("the file ends too early")
	assert.NotContains(t, uitest.Shown(kit.Front()), "Keep my version")
	assert.Equal(t, ann[:30], u.read("a.tsmith"))
}

func TestTheEditorFollowsItsFileIntoAnotherGameAndBack(t *testing.T) {
	u := newUser(t)
	u.Open(u.write("a.tsmith", ann))
	u.menu("Rolls")
	u.rename("e")
	u.write("a.tsmith", `{"format": 1, "system": "manners", "name": "Bo"}`)
	u.menu("Save")
	u.Press("Use the other version")
	require.False(t, kit.DialogOpen(), uitest.Shown(kit.Front()))
	u.Shows("Descriptors|")
	u.menu("Rolls")
	u.Shows("The opponent wins")
	u.menu("Undo")
	u.Sees("Will against fear")
}

// Windows has other spellings by letter case; elsewhere a link gives one.
func (u *user) otherSpelling(folder string) string {
	if runtime.GOOS == "windows" {
		return strings.ToUpper(u.path(folder))
	}
	require.NoError(u.T, os.Symlink(u.path(folder), u.path("alias")))
	return u.path("alias")
}

func TestOneFileIsOneCharacterHoweverItsPathIsSpelt(t *testing.T) {
	u := newUser(t)
	u.campaignWith(map[string]string{"a.tsmith": ann})
	u.Open(filepath.Join(u.otherSpelling("c"), "a.tsmith"))
	u.act("Rename")
	u.Types("Belle\n")
	u.Until("the new name", func() bool { return strings.Contains(u.read("c/Belle.tsmith"), "Belle") })
	u.Idle()
	u.menu("Save")
	assert.NoFileExists(t, u.path("c/a.tsmith"))
	assert.Equal(t, "Belle", u.Current().Sheet().Build.Name)
}

func TestRowsOfOneCharacterShowTheirFileNames(t *testing.T) {
	u := newUser(t)
	u.campaignWith(map[string]string{
		"Ann.tsmith": ann,
		"Ann (conflicted copy 2030-01-01).tsmith": ann,
		"Bo.tsmith": named("Bo"),
	})
	var rows strings.Builder
	for _, object := range test.LaidOutObjects(u.campaign.Box) {
		if text, ok := object.(*kit.Text); ok {
			rows.WriteString(text.String() + "|")
		}
	}
	assert.Contains(t, rows.String(), "Ann||Ann.tsmith|")
	assert.Contains(t, rows.String(), "Ann||… (conflicted copy 2030-01-01).tsmith|")
	assert.Contains(t, rows.String(), "Bo||Fear")
}

func TestOneUnreadableDraftIsNamedAndKeptAndTheRestAreRestored(t *testing.T) {
	u := newUser(t)
	u.create("YAGS", "Sound")
	u.create("Dark", "")
	u.Current().Edit(func(b *character.Build) {
		b.Name = "Godlike"
		b.Scores["level"] = 1_000_001
	})
	u.Stopped()

	u.start()
	u.Shows("Godlike: line 7")
	u.Press("OK")
	require.True(t, kit.DialogOpen(), "the rest are offered")
	u.Press("Restore")
	assert.Equal(t, "Sound", u.Current().Sheet().Build.Name)
	assert.Contains(t, u.read("recovery/unreadable/Godlike.tsmith"), `"level": 1000001`)
}

func TestABackupIsNotTakenForAFileThatHasGone(t *testing.T) {
	u := newUser(t)
	u.Open(u.write("a.tsmith", ann))
	u.rename("e")
	require.NoError(t, os.Remove(u.path("a.tsmith")))
	u.Open(u.write("backup/a.tsmith", ann))
	u.Shows("Anne •|×|Ann|×|")
}
