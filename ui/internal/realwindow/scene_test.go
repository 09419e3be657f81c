//go:build window

package realwindow

import (
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"traitsmith/rules/scene"
)

// withViewer puts a PDF viewer on the path that only copies its file to the home folder.
func withViewer(t *testing.T, home string) {
	folder := t.TempDir()
	script := "#!/bin/sh\ncp \"$1\" \"$HOME/copy\" && mv \"$HOME/copy\" \"$HOME/printed.pdf\"\n"
	require.NoError(t, os.WriteFile(filepath.Join(folder, "xdg-open"), []byte(script), 0o755))
	t.Setenv("PATH", folder+":"+os.Getenv("PATH"))
	t.Setenv("TMPDIR", home)
}

func TestAnAmbushIsCastWeighedPrintedAndRun(t *testing.T) {
	home := t.TempDir()
	require.NoError(t, os.Mkdir(filepath.Join(home, "Temple"), 0o755))
	withViewer(t, home)
	p := start(t, binary(), home, "Temple")
	p.titled("Traitsmith")
	presses := 0
	press := func(keys ...string) {
		p.press(keys...)
		presses += len(keys)
	}

	press("ctrl+j", "Return")
	for _, text := range []string{"Ambush", "2 warrior, 1 priest, 1 sorcerer", "6 guard, 1 elite sorcerer, 2 wolf"} {
		p.types(text)
		press("Return")
	}
	press("ctrl+s")
	p.titled("Ambush – Traitsmith")
	press("ctrl+p")
	p.until("the printout", func() bool { return p.file("printed.pdf") != "" })
	takeAnEvenFightAndUndoIt(t, p)
	press("ctrl+Prior", "Return")
	p.titled("Ambush • – Traitsmith")
	assert.Equal(t, 9, presses, "as the README says")
	text, err := exec.Command("pdftotext", filepath.Join(home, "printed.pdf"), "-").Output()
	require.NoError(t, err)
	assert.Contains(t, string(text), "6 × Guard, 1 × Elite Sorcerer, 2 × Wolf")

	p.types("a\n\n\n-12\n")
	p.until("the recovery copy", func() bool {
		copies, _ := filepath.Glob(filepath.Join(home, ".config/Traitsmith/recovery/*.json"))
		return len(copies) > 0 && strings.Contains(p.file(strings.TrimPrefix(copies[0], home)), "loses 12 Health")
	})
	p.kill()

	p = start(t, binary(), home, "Temple")
	p.titled("Ambush – Traitsmith")
	p.press("Return")
	p.titled("Ambush • – Traitsmith")
	p.untilStill()
	p.types("+2\n")
	p.press("ctrl+s")
	p.titled("Ambush – Traitsmith")
	var saved struct{ Log []scene.Event }
	require.NoError(t, json.Unmarshal([]byte(p.file("Temple/Ambush.tscene")), &saved))
	log := saved.Log
	require.Len(t, log, 5)
	assert.Regexp(t, " hits | misses | cast", log[1].Says, "the cast is random, so a sorcerer may act first")
	require.NotEmpty(t, log[3].Changes, "%+v", log)
	require.NotEmpty(t, log[4].Changes, "%+v", log)
	assert.Equal(t, log[3].Changes[0].Who, log[4].Changes[0].Who, "it is still the same one's turn")
}

// takeAnEvenFightAndUndoIt shows that the scene was weighed, since the offers come only with a result.
func takeAnEvenFightAndUndoIt(t *testing.T, p *program) {
	before := p.file("Temple/Ambush.tscene")
	p.until("the bar of the party's chance", func() bool {
		for y := int64(195); y < 220; y++ { // it stands below a sentence of one line or two
			if colourAt(1200, y) != colourAt(1270, y) {
				return true
			}
		}
		return false
	})
	// The buttons stand below texts of any length, so they are reached from the keyboard.
	p.xdotool("mousemove", "1100", "650", "click", "1") // on nothing, to drop the focus
	p.press("shift+Tab", "shift+Tab")                   // past Deadly, to Even
	patience := time.Second
	p.until("an offer to be taken", func() bool {
		p.press("space") // on Even, until the first offer comes and takes the focus
		time.Sleep(patience)
		patience *= 2
		return strings.Contains(title(), "•")
	})
	saved := func() string {
		p.press("ctrl+s")
		p.titled("Ambush – Traitsmith")
		return p.file("Temple/Ambush.tscene")
	}
	assert.NotEqual(t, before, saved())
	p.press("ctrl+z")
	p.titled("Ambush • – Traitsmith")
	assert.Equal(t, before, saved())
}
