package paper

import (
	"os"
	"path/filepath"
	"testing"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"traitsmith/model"
	"traitsmith/rules/systems"
	"traitsmith/ui/internal/kit"
	"traitsmith/ui/internal/uitest"
)

// folderWithNote also makes the folder the one in which a file is first proposed.
func folderWithNote(t *testing.T, text string) (u *uitest.User, files *model.Files, path string) {
	u = uitest.Show(t, func() kit.Object { return kit.Body("") })
	path = filepath.Join(t.TempDir(), "The Bell", "Plan.md")
	require.NoError(t, os.Mkdir(filepath.Dir(path), 0o755))
	require.NoError(t, os.WriteFile(path, []byte(text), 0o644))
	fyne.CurrentApp().Preferences().SetString("folder", filepath.Dir(path))
	return u, model.NewFiles(systems.All()), path
}

func TestAnAdventureIsWrittenInTwoPresses(t *testing.T) {
	u, files, path := folderWithNote(t, "Ring it.")
	ExportAdventure(files, filepath.Dir(path))
	u.Sees("Page 1 of 1")
	u.Press("Export…")
	u.Types("\n")
	u.Sees("Exported")
	assert.FileExists(t, filepath.Join(filepath.Dir(path), "The Bell.pdf"))
}

func TestANotesDialogShowsItsUnsavedHandoutsUnderANameThatTellsNothing(t *testing.T) {
	u, files, path := folderWithNote(t, "No handout yet.")
	ExportHandouts(files, filepath.Dir(path))
	u.Sees("no handout to print")
	u.Press("Cancel")

	document, err := files.Open(path)
	require.NoError(t, err)
	document.(*model.NoteDocument).Replace(model.NewNote("> [!players] A\n> a\n\n> [!players] B\n> b"))
	ExportNote(files, path)
	u.Sees("Page 1 of 1")
	u.Press("Only the handouts")
	u.Sees("Page 1 of 2")
	u.Press("Export…")
	u.Types("\n")
	u.Sees("Exported")
	assert.FileExists(t, filepath.Join(filepath.Dir(path), "Handouts.pdf"))
}
