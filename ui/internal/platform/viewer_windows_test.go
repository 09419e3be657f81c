package platform

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"

	"traitsmith/ui/internal/uitest"
)

// A batch file stands in for the PDF, since it opens on any Windows, and can leave a sign that it did.
func TestAFileOpensFromAFolderWithACyrillicName(t *testing.T) {
	folder := filepath.Join(t.TempDir(), "Борис и 中")
	require.NoError(t, os.Mkdir(folder, 0o700))
	script := filepath.Join(folder, "sheet.bat")
	require.NoError(t, os.WriteFile(script, []byte("@mkdir \"%~dp0opened\"\r\n"), 0o600))

	u := uitest.New(t)
	View(script)
	u.Until("the file to be opened", func() bool {
		_, err := os.Stat(filepath.Join(folder, "opened"))
		return err == nil
	})
}
