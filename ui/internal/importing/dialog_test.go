package importing

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"traitsmith/rules/importer"
	"traitsmith/rules/systems"
	"traitsmith/ui/internal/kit"
	"traitsmith/ui/internal/uitest"
)

// opened shows the dialog with something in the clipboard. It gives what the dialog has handed over so far.
func opened(t *testing.T, copied string, refusal error) (*uitest.User, *[]*importer.Import) {
	u := uitest.Show(t, func() kit.Object { return kit.Body("") })
	fyne.CurrentApp().Clipboard().SetContent(copied)
	var taken []*importer.Import
	rs := systems.All().Starter("classes-and-levels")
	Show(Destination{
		Title:    "Import",
		Rules:    rs,
		Kinds:    AllKinds(rs),
		Replaces: func(read *importer.Import) []bool { return read.ReplacesIn(rs) },
		Take: func(read *importer.Import, done func(error)) {
			taken = append(taken, read)
			done(refusal)
		},
	})
	return u, &taken
}

func TestWhatElseIsInTheClipboardStaysOutOfTheDialog(t *testing.T) {
	u, taken := opened(t, "my password, 1234", nil)
	u.Sees("A preview will appear here")
	assert.Empty(t, inView.text.Text)
	u.Press("Import|")
	assert.Empty(t, *taken)
}

func TestTheKindIsGuessedAndThePreviewFollowsEachCorrection(t *testing.T) {
	u, taken := opened(t, "Name\tCircle\nEmber\t1\n", nil)
	u.Sees("Circle: 1")
	inView.text.SelectAll()
	u.Pastes("Wolf: HP 9, AC 13, bite +2 (d6)")
	u.Sees("Found 1 creature. It will replace")
	u.Sees("Bite|Attack 2 · Defence 13 · Damage d6|")
	u.Press("Import|")
	require.Len(t, *taken, 1)
	assert.Equal(t, "Wolf", (*taken)[0].Entries[0].Name())
	assert.False(t, kit.DialogOpen())
}

func TestALongTextIsOnlyNamed(t *testing.T) {
	u, _ := opened(t, "", nil)
	u.Pastes(strings.Repeat("Rat: HP 1, bite (d2)\n", 1000))
	u.Sees("Found 1000 creatures.")
	u.Shows("The pasted text (1000 lines)")
	assert.Empty(t, inView.text.Text)
}

func TestAFailureKeepsTheDialogAndItsText(t *testing.T) {
	u, _ := opened(t, "Rat: HP 1", errors.New("the disk is full"))
	u.Sees("Found 1 creature.")
	u.Press("Import|")
	u.Shows("The disk is full.")
	assert.Equal(t, "Rat: HP 1", inView.text.Text)

	path := filepath.Join(t.TempDir(), "old.csv")
	require.NoError(t, os.WriteFile(path, []byte("Name\nS\xe4bel"), 0o644))
	require.True(t, Drop([]string{path}))
	u.Sees("save the file as UTF-8")
	assert.Equal(t, "Rat: HP 1", inView.text.Text)
}
