//go:build wine

package realwindow

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func built(name string) string {
	path, _ := filepath.Abs("../../../bin/windows/" + name + ".exe")
	return path
}

// onZ gives a path as Windows sees it. Wine has the whole file system as that drive.
func onZ(path string) string { return "Z:" + strings.ReplaceAll(path, "/", `\`) }

// newHome also forgets what earlier tests have left in the Windows user's settings.
func newHome(t *testing.T) string {
	prefix := os.Getenv("WINEPREFIX")
	require.NotEmpty(t, prefix, "run these with make test-windows")
	for _, name := range []string{"fyne", "Traitsmith"} {
		folders, _ := filepath.Glob(filepath.Join(prefix, "drive_c/users/*/AppData/Roaming", name))
		for _, folder := range folders {
			require.NoError(t, os.RemoveAll(folder))
		}
	}
	return t.TempDir()
}

// choose answers the system's file dialog.
func choose(p *program, dialog, typed string) {
	p.t.Helper()
	asked := time.Now()
	p.until("the dialog "+dialog, func() bool {
		if dialog == "Open a file" && time.Since(asked) > 15*time.Second {
			p.press("ctrl+o") // under Wine, a key in a window's first moments is sometimes lost
			asked = time.Now()
		}
		return title() == dialog
	})
	time.Sleep(time.Second) // Wine drops the keys of a dialog's first moments, and gives no sign when they are over
	owner, _ := exec.Command("sh", "-c", "xprop -id $(xdotool getactivewindow) WM_TRANSIENT_FOR").Output()
	assert.Contains(p.t, string(owner), "window id #", "the dialog has an owner")
	p.press("Home", "shift+End") // Windows selects the suggested name, and Wine does not
	p.types(typed + "\n")
	p.until("the dialog to close", func() bool { return strings.HasSuffix(title(), "Traitsmith") })
}

func TestTheMainJobOnWindows(t *testing.T) {
	home := newHome(t)
	launch := func() *program { return start(t, "wine", home, built("traitsmith")) }
	mainJob(t, launch, func(p *program, dialog, name string) {
		choose(p, dialog, onZ(filepath.Join(home, name)))
	})
}

func TestTheSystemsDialogsPickAFolderAndSeveralFiles(t *testing.T) {
	home := newHome(t)
	p := start(t, "wine", home, built("traitsmith"), onZ(home))
	p.titled("Traitsmith")
	p.press("ctrl+g", "Tab", "Tab", "2", "Return")
	p.until("the dialog for a folder", func() bool { // Save has the focus once they are made
		time.Sleep(time.Second)
		if title() == "Traitsmith" {
			p.press("Return")
			time.Sleep(time.Second)
		}
		return title() == "Choose a folder for the NPCs"
	})
	p.press("Return")
	var saved []string
	p.until("the characters", func() bool {
		saved, _ = filepath.Glob(filepath.Join(home, "NPCs", "*.tsmith"))
		return len(saved) == 2
	})
	p.kill()

	p = start(t, "wine", newHome(t), built("traitsmith"))
	p.titled("Traitsmith")
	p.press("ctrl+o")
	choose(p, "Open a file", onZ(example("yags-1-soldier")))
	p.titled("Thurburh Oakarm – Traitsmith")
	p.press("ctrl+o") // it begins where the last one ended
	choose(p, "Open a file", `"yags-2-rogue.tsmith" "manners-2-mage.tsmith"`)
	p.titled("Tamius Penwell – Traitsmith")
	p.press("ctrl+w")
	p.titled("Cedburh of Crowford – Traitsmith")
}

func TestADoubleClickOpensACharacterInTheRunningWindow(t *testing.T) {
	p := start(t, "wine", newHome(t), built("traitsmith"))
	p.titled("Traitsmith")
	p.press("ctrl+k")
	p.types("double click\n")
	p.press("Return")
	// Windows lays a user's classes over the machine's, and Wine 8 does not.
	for _, key := range []string{".tsmith", "Traitsmith.Character", ".tscene", "Traitsmith.Scene"} {
		p.until("the key "+key, func() bool {
			path := `\Software\Classes\` + key
			command := exec.Command("wine", "reg", "copy", `HKCU`+path, `HKLM`+path, "/s", "/f")
			return command.Run() == nil
		})
	}
	// It ends only if no window of its own opens.
	require.NoError(t, start(t, "wine", p.home, "start", "/wait", onZ(example("yags-2-rogue"))).wait())
	p.titled("Cedburh of Crowford – Traitsmith")
	assert.Empty(t, p.network())
}

func TestWithoutOpenGLAMessageBoxSaysSo(t *testing.T) {
	withoutOpenGL(t)
	p := start(t, "wine", newHome(t), built("traitsmith"))
	p.until("the box", func() bool { return title() == "Traitsmith" })
	p.until("Enter to close it", func() bool { // Wine shows a box before it takes keys, and drops those that come early
		p.press("Return")
		return p.ended.Load()
	})
	assert.ErrorContains(t, p.wait(), "exit status 2")
}

func TestTheConsoleProgramOnWindows(t *testing.T) {
	home := newHome(t)
	console := func(args ...string) string {
		command := exec.Command("wine", append([]string{built("traitsmith-console")}, args...)...)
		command.Dir = home
		command.Stderr = t.Output() // Wine's own messages come there too
		output, err := command.Output()
		require.NoError(t, err, string(output))
		return string(output)
	}
	console("generate", "--system", "petal-throne", "--count", "3", "--seed", "7", "--out", `Tékumel\North gate`)
	assert.Equal(t, 3, strings.Count(console("show", "--json", `Tékumel\North gate\*.TSMITH`), "\n"))
	console("check", `Tékumel\*\*.tsmith`)
	console("export", "Tékumel", "--layout", "cards", "-o", "cards.pdf")
	text, err := exec.Command("pdftotext", "-enc", "UTF-8", filepath.Join(home, "cards.pdf"), "-").Output()
	require.NoError(t, err)
	assert.Equal(t, 3, strings.Count(string(text), "Tékumel"))
	assert.Contains(t, console("odds", onZ(example("tekumel-1-warrior")), "dexterity+sword"), "%")
}
