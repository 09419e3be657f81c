//go:build window

package realwindow

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
)

func playerCalled(name string) string {
	return fmt.Sprintf(`{"format": 2, "system": "petal-throne", "edition": 2, "name": %q, "identity": %[1]q,
		"details": {"player": "Sam"}, "scores": {"strength": 6, "willpower": 6}}`, name)
}

// sceneCalled has Ana and Bo against a wolf. With a log, its fight has begun and both are hurt.
func sceneCalled(title string, withLog bool) string {
	log := ""
	if withLog {
		log = `{"says": "Round 1", "turn": {"round": 1, "who": 1}},
			{"says": "A fall", "changes": [{"who": 1, "lost": {"health": 4}}, {"who": 2, "lost": {"health": 5}}]}`
	}
	return fmt.Sprintf(`{"scene-format": 1, "system": "petal-throne", "edition": 2, "title": %q,
		"sides": ["Us", "Them"], "cast": [
		{"id": 1, "side": 1, "file": "Ana.tsmith", "character": %s},
		{"id": 2, "side": 1, "file": "Bo.tsmith", "character": %s},
		{"id": 3, "side": 2, "character": {"format": 2, "system": "petal-throne", "edition": 2, "name": "Wolf"}}],
		"log": [%s]}`,
		title, playerCalled("Ana"), playerCalled("Bo"), log)
}

func writeInCamp(t *testing.T, home, name, text string) {
	require.NoError(t, os.WriteFile(filepath.Join(home, "Camp", name), []byte(text), 0o644))
}

// awards counts those in the files of Ana and Bo.
func (p *program) awards() []int {
	anas := strings.Count(p.file("Camp/Ana.tsmith"), `"award"`)
	bos := strings.Count(p.file("Camp/Bo.tsmith"), `"award"`)
	return []int{anas, bos}
}

// awardsTheParty tries until the library has been read, and so the page has a party.
func (p *program) awardsTheParty(happened func() bool) {
	p.until("the award", func() bool {
		if !happened() {
			p.press("Escape", "ctrl+shift+p", "Return", "2", "Return")
		}
		for wait := 0; wait < 100 && !happened(); wait++ {
			time.Sleep(30 * time.Millisecond)
		}
		return happened()
	})
}

// quits gives each question its usual answer, which is to save.
func (p *program) quits() {
	p.until("the program to quit", func() bool {
		p.press("ctrl+q")
		for range 4 {
			time.Sleep(200 * time.Millisecond)
			if !p.ended.Load() {
				p.press("Return")
			}
		}
		return p.ended.Load()
	})
	errors, _ := os.ReadFile(p.log)
	require.NoError(p.t, p.outcome, string(errors))
	require.NotContains(p.t, string(errors), "goroutine ", "a panic was caught")
}

// campaignOf makes a home folder with the campaign Camp, which holds a party.
func campaignOf(t *testing.T, party ...string) (home string) {
	home = t.TempDir()
	require.NoError(t, os.Mkdir(filepath.Join(home, "Camp"), 0o755))
	for _, name := range party {
		writeInCamp(t, home, name+".tsmith", playerCalled(name))
	}
	return home
}

// startTraced starts the program under strace, which makes some of its calls to the system fail.
// With -D the program keeps the process, so that killing it leaves nothing running.
func startTraced(t *testing.T, home string, faults []string, args ...string) *program {
	arguments := slices.Concat([]string{"-D", "-f", "-o", os.DevNull}, faults, []string{binary()}, args)
	return start(t, "strace", home, arguments...)
}
