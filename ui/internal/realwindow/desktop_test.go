//go:build window

package realwindow

import (
	"fmt"
	"os/exec"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestWithoutOpenGLTheProgramSaysSoAndEnds(t *testing.T) {
	withoutOpenGL(t)
	t.Setenv("XDG_CONFIG_HOME", t.TempDir())
	output, err := exec.Command("timeout", "60", binary()).CombinedOutput()
	assert.ErrorContains(t, err, "exit status 2")
	assert.Contains(t, string(output), "it needs a display with OpenGL")
}

func TestASecondStartOpensItsFileInTheRunningWindow(t *testing.T) {
	home := t.TempDir()
	first := start(t, binary(), home, example("yags-1-soldier"))
	first.titled("Thurburh Oakarm – Traitsmith")
	require.NoError(t, start(t, binary(), home, example("yags-2-rogue")).wait())
	first.titled("Cedburh of Crowford – Traitsmith")
	assert.Empty(t, first.network())
	windows, _ := exec.Command("xdotool", "search", "--onlyvisible", "--class", "^Traitsmith$").Output()
	assert.Len(t, strings.Fields(string(windows)), 1, "of the class that the desktop entry names")
}

func TestTheWindowFitsAScreenThatIsTooSmallForItsUsualSize(t *testing.T) {
	t.Setenv("FYNE_SCALE", "1.4")
	p := start(t, binary(), t.TempDir(), t.TempDir(), example("tekumel-1-warrior"))
	p.titled("Qárras hiTlakán – Traitsmith")
	p.until("the window to fit", func() bool {
		var id, width, height int
		var position string
		geometry, _ := exec.Command("xdotool", "getactivewindow", "getwindowgeometry").Output()
		const pattern = "Window %d\n Position: %s (screen: 0)\n Geometry: %dx%d"
		_, err := fmt.Sscanf(string(geometry), pattern, &id, &position, &width, &height)
		return err == nil && width <= 1280 && height <= 690
	})
}

// The keys are pressed by their codes, which are the same on every layout.
func TestTheTextSizeAndTheListOfShortcutsHaveKeysOnOtherKeyboards(t *testing.T) {
	defer exec.Command("setxkbmap", "us").Run()
	for _, keyboard := range []struct{ layout, plus, minus, slash string }{
		// The last is the keypad.
		{"us", "21", "20", "61"},
		{"de", "35", "61", "50+16"},
		{"fr", "50+21", "15", "50+60"},
		{"de", "86", "82", "106"},
	} {
		p := start(t, binary(), t.TempDir(), example("yags-1-soldier"))
		p.titled("Thurburh Oakarm – Traitsmith")
		p.press("ctrl+Next", "ctrl+Prior", "Home") // into the name, since a field keeps keys from the window
		require.NoError(t, exec.Command("setxkbmap", keyboard.layout).Run())
		zoomed := func(percent string) {
			p.until(keyboard.layout+" "+percent, func() bool {
				return strings.Contains(p.file(".config/fyne/app.traitsmith/preferences.json"), `"zoom":`+percent)
			})
		}
		p.press("37+" + keyboard.plus)
		zoomed("110")
		p.press("37+" + keyboard.minus)
		zoomed("100")
		p.press("37+"+keyboard.slash, "x", "Escape", "b") // the list takes the x, and the name the b
		p.titled("bThurburh Oakarm • – Traitsmith")
		p.kill()
	}
}
