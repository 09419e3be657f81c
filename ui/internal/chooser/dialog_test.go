package chooser

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/adrg/xdg"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"traitsmith/ui/internal/kit"
	"traitsmith/ui/internal/uitest"
)

// asked is a request that has been shown, in a folder with some files.
type asked struct {
	*uitest.User
	folder string
	got    []string // relative to it
}

func ask(t *testing.T, kind Kind, several bool, files ...string) *asked {
	a := &asked{User: uitest.Show(t, kit.Spacer), folder: t.TempDir()}
	for _, name := range files {
		require.NoError(t, os.MkdirAll(filepath.Dir(filepath.Join(a.folder, name)), 0o755))
		require.NoError(t, os.WriteFile(filepath.Join(a.folder, name), []byte("old"), 0o644))
	}
	request := Request{Kind: kind, Verb: "Do it", Start: a.folder, Extensions: []string{".tsmith"}, several: several}
	if kind == Save {
		request.Name = "Ann.tsmith"
	}
	request.chosen = func(paths []string) {
		for _, path := range paths {
			relative, _ := filepath.Rel(a.folder, path)
			a.got = append(a.got, filepath.ToSlash(relative))
		}
	}
	request.show()
	return a
}

func TestFoldersComeFirstAndAllInAPersonsOrder(t *testing.T) {
	a := ask(t, Open, false, "Zed.tsmith", "Guard 10.tsmith", "Øystein.tsmith", "Guard 2.TSMITH",
		"Yard/a", "notes.txt", ".b.tsmith", "$RECYCLE.BIN/a")
	var rows []string
	for range 6 {
		a.Types("↓")
		rows = append(rows, kit.Window().Canvas().Focused().(*kit.Field).Text)
	}
	want := []string{"Yard", "Guard 2.TSMITH", "Guard 10.tsmith", "Øystein.tsmith", "Zed.tsmith", "Zed.tsmith"}
	assert.Equal(t, want, rows)
}

func TestSeveralFilesArePickedByTicksOrTyped(t *testing.T) {
	files := []string{"a.tsmith", "b b.tsmith", "c.tsmith"}
	a := ask(t, Open, true, files...)
	a.ClickAt(a.At("a.tsmith").SubtractXY(kit.Em(3), 0))
	a.Click("c.tsmith")
	a.Press("Do it")
	assert.Equal(t, []string{"a.tsmith", "c.tsmith"}, a.got)

	a = ask(t, Open, true, files...)
	kit.Window().Canvas().FocusPrevious()
	a.Types("↓ ↓ ↓ ↑↑ ↓\n")
	assert.Equal(t, []string{"b b.tsmith", "c.tsmith"}, a.got)

	a = ask(t, Open, true, files...)
	a.Types(`"b b.tsmith" "a.tsmith" "d.tsmith"` + "\n")
	a.Shows("The file d.tsmith does not exist.")
	kit.Window().Canvas().Focused().(*kit.Field).Set(`"b b.tsmith" "a.tsmith"`)
	a.Types("\n")
	assert.Equal(t, []string{"b b.tsmith", "a.tsmith"}, a.got)
}

func TestANameThatWasTypedGoesAlongIntoANewFolderAndGetsItsExtension(t *testing.T) {
	a := ask(t, Save, false)
	a.Types("Dr. No")
	a.Press("New folder")
	a.Types("\n")
	a.Shows("Type a name for the folder.")
	a.Types("North gate\n\n")
	assert.Equal(t, []string{"North gate/Dr. No.tsmith"}, a.got)
	assert.DirExists(t, filepath.Join(a.folder, "North gate"))
}

func TestSavingAsksBeforeItReplacesAndRefusesAFolderThatIsNotThere(t *testing.T) {
	a := ask(t, Save, false, "Ann.tsmith")
	a.Types("\n")
	a.Shows("Replace Ann.tsmith?")
	a.Types("\n")
	a.Types("nowhere/Ann\n")
	a.Shows("does not exist")
	assert.Empty(t, a.got)
	a.Click("Ann.tsmith")
	a.Press("Do it")
	a.Press("Replace file")
	assert.Equal(t, []string{"Ann.tsmith"}, a.got)
}

func TestTheUsualPlacesAreOnePressAway(t *testing.T) {
	documents := filepath.Join(t.TempDir(), "Dokumente")
	t.Setenv("XDG_DOCUMENTS_DIR", documents)
	t.Setenv("XDG_DESKTOP_DIR", filepath.Join(t.TempDir(), "Missing"))
	require.NoError(t, os.MkdirAll(filepath.Join(documents, "Kampagne"), 0o755))
	a := ask(t, Folder, false)
	a.At(volumes()[0].name)
	assert.NotContains(t, uitest.Drawn(kit.Front()), "Missing")
	a.Click("Dokumente")
	a.Click("Kampagne")
	a.Press("Do it")
	assert.Equal(t, filepath.Join(documents, "Kampagne"), filepath.Join(a.folder, a.got[0]))
}

func TestAPathIsReadAsPeopleTypeIt(t *testing.T) {
	folder := t.TempDir()
	for typed, want := range map[string]string{
		"":                                     folder,
		" a b ":                                filepath.Join(folder, "a b"),
		`"` + filepath.Join(folder, "x") + `"`: filepath.Join(folder, "x"),
		"..":                                   filepath.Dir(folder),
		"~":                                    xdg.Home,
		"~/games/":                             filepath.Join(xdg.Home, "games"),
		"~lock":                                filepath.Join(folder, "~lock"),
	} {
		assert.Equal(t, want, resolve(folder, typed), typed)
	}
}

func TestADoubleClickEntersAFolderAndTakesNothingInIt(t *testing.T) {
	for _, onIcon := range []float32{0, 3} {
		a := ask(t, OpenAnything, true, "Coast/Gate/a.tsmith")
		a.DoubleClickAt(a.At("Coast").SubtractXY(kit.Em(onIcon), 0))
		a.Press("Do it")
		assert.Equal(t, []string{"Coast"}, a.got)
	}
}

func TestANameGoesAlongWithTheArrowsButATypedFolderIsNoName(t *testing.T) {
	for keys, want := range map[string]string{"Mine↓\n\n": "Coast/Mine.tsmith", "Coast\n\n": "Coast/Ann.tsmith"} {
		a := ask(t, Save, false, "Coast/Bo.tsmith")
		a.Types(keys)
		assert.Equal(t, []string{want}, a.got)
	}
}
