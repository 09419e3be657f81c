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

func TestAnExportDoesNotReplaceANoteThatIsOpen(t *testing.T) {
	u := uitest.Show(t, func() kit.Object { return kit.Body("") })
	path := filepath.Join(t.TempDir(), "Ann.md")
	require.NoError(t, os.WriteFile(path, []byte("Mine"), 0o644))
	files := model.NewFiles(systems.All())
	_, err := files.Open(path)
	require.NoError(t, err)
	source := Source{Read: Sheet(systems.All().FirstEditions()[0].NewCharacter())}
	source.job(sheetOptions()).export(files, path, func() {})
	u.Sees("open in a tab")
	kept, _ := os.ReadFile(path)
	assert.Equal(t, "Mine", string(kept))
}
