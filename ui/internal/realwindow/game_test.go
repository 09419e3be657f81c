//go:build window

package realwindow

import (
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestAGameIsMadeAndACharacterOfItIsPrinted(t *testing.T) {
	home := t.TempDir()
	require.NoError(t, os.Mkdir(filepath.Join(home, "Coast"), 0o755))
	withViewer(t, home)
	p := start(t, binary(), home, "Coast")
	p.titled("Traitsmith")
	p.press("ctrl+shift+j")
	p.types("Torch\n")
	p.titled("Torch • – Traitsmith")
	p.press("ctrl+Next", "Return")
	p.types("Raw Might\nWits\n\n")
	p.press("ctrl+Next", "Return")
	p.types("Health\n\n")
	p.types("100 + raw")
	p.press("Tab") // which completes the name
	p.types(" * 10 + Wits")
	p.press("ctrl+s")
	p.titled("Torch – Traitsmith")
	assert.Contains(t, p.file("Coast/torch.game.toml"), `formula = "100 + raw-might * 10 + wits"`)

	p.press("ctrl+n", "Return")
	p.titled("Unnamed – Traitsmith")
	p.types("Bo")
	p.press("ctrl+Next", "4", "Tab", "3", "ctrl+p")
	p.until("the printout", func() bool { return p.file("printed.pdf") != "" })
	text, err := exec.Command("pdftotext", filepath.Join(home, "printed.pdf"), "-").Output()
	require.NoError(t, err)
	for _, want := range []string{"Torch", "Bo", "Raw Might", "143"} {
		assert.Contains(t, string(text), want)
	}
}
