package paper

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"traitsmith/model"
	"traitsmith/rules/systems"
	"traitsmith/ui/internal/kit"
	"traitsmith/ui/internal/uitest"
)

func TestAFolderIsReadByPlaceAndNameAndTellsWhatItLeavesOut(t *testing.T) {
	folder := t.TempDir()
	require.NoError(t, os.Mkdir(filepath.Join(folder, "Harbour"), 0o755))
	for file, name := range map[string]string{
		"a":         `"Guard 10"`,
		"b":         `"Guard 2"`,
		"Harbour/c": `"Ann"`,
		"damaged":   "?",
	} {
		text := `{"format": 1, "system": "manners", "name": ` + name + "}"
		require.NoError(t, os.WriteFile(filepath.Join(folder, file+model.Extension), []byte(text), 0o644))
	}
	reading := Folder(model.NewFiles(systems.All()), folder)()
	assert.ErrorContains(t, reading.LeftOut, "damaged"+model.Extension)
	var names []string
	for _, s := range reading.Sheets {
		names = append(names, s.Build.Name)
	}
	assert.Equal(t, []string{"Guard 2", "Guard 10", "Ann"}, names)
}

func TestTheDialogReadsTheSourceThatIsChosen(t *testing.T) {
	u := uitest.Show(t, func() kit.Object { return kit.Body("") })
	source := func(name string) Source {
		text := `{"format": 1, "system": "manners", "gm-notes": "A spy", "name": "` + name + `"}`
		s := uitest.Document(t, systems.All(), text).Sheet()
		return Source{Name: "Guards", Read: Sheet(s)}
	}
	Export(model.NewFiles(systems.All()), source("Ann"), source("Bea"))
	u.Sees("notes on Ann")
	u.Press("Guards")
	u.Types("↓\n")
	u.Sees("notes on Bea")
}
