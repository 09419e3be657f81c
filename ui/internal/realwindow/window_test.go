//go:build window

package realwindow

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/fsnotify/fsnotify"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestTheMainJobFromTheKeyboardAlone(t *testing.T) {
	home := t.TempDir()
	p := start(t, binary(), home)
	p.titled("Traitsmith")
	p.press("ctrl+n", "Return")
	p.types("Oops")
	p.titled("Oops • – Traitsmith")
	p.press("ctrl+z")
	p.titled("Unnamed – Traitsmith")
	p.types("Qarras")
	p.press("ctrl+Next", "6", "Tab", "5", "Tab", "3", "Tab", "2", "Tab", "5", "Tab", "3", "ctrl+Next")
	p.types("tough\n\n")
	p.press("ctrl+Next", "ctrl+Next")
	p.types("sword\n\n")
	p.press("ctrl+s", "Return")
	p.titled("Qarras – Traitsmith")
	p.press("ctrl+w")
	p.titled("Traitsmith")
	p.press("ctrl+q")
	require.NoError(t, p.Wait())

	p = start(t, binary(), home)
	p.titled("Traitsmith")
	p.press("ctrl+o")
	p.types("Qarras.tsmith\n")
	p.titled("Qarras – Traitsmith")
	p.press("ctrl+Next", "ctrl+Prior", "End")
	p.types(" hiTlak")
	p.titled("Qarras hiTlak • – Traitsmith")
	p.types("á")
	p.types("n")
	p.press("ctrl+s") // while the field has the focus
	p.titled("Qarras hiTlakán – Traitsmith")
	p.press("ctrl+e", "Return")
	p.types("sheet\n")
	p.until("the PDF", func() bool { return p.file("sheet.pdf") != "" })

	var saved struct {
		Name           string
		Scores         map[string]int
		Traits, Skills json.RawMessage
	}
	require.NoError(t, json.Unmarshal([]byte(p.file("Qarras.tsmith")), &saved))
	assert.Equal(t, "Qarras hiTlakán", saved.Name)
	assert.Equal(t, map[string]int{"strength": 6, "dexterity": 5, "intelligence": 3, "psyche": 2, "willpower": 5, "charisma": 3}, saved.Scores)
	assert.JSONEq(t, `[{"id": "tough", "level": 2}]`, string(saved.Traits))
	assert.JSONEq(t, `[{"id": "sword", "level": 2}]`, string(saved.Skills))
	text, err := exec.Command("pdftotext", filepath.Join(home, "sheet.pdf"), "-").Output()
	require.NoError(t, err)
	for _, want := range []string{"Qarras hiTlakán", "65", "Sword", "Health +10"} {
		assert.Contains(t, string(text), want)
	}
}

func TestWorkComesBackAfterAKillOrALogOut(t *testing.T) {
	for _, signal := range []syscall.Signal{syscall.SIGKILL, syscall.SIGTERM} {
		home := t.TempDir()
		p := start(t, binary(), home)
		p.titled("Traitsmith")
		p.press("ctrl+n", "Return")
		p.types("Survivor")
		p.titled("Survivor • – Traitsmith")
		p.until("the recovery copy", func() bool { // a log-out gives the program time to write it
			copies, _ := filepath.Glob(filepath.Join(home, ".config/Traitsmith/recovery/*.json"))
			return signal == syscall.SIGTERM || len(copies) > 0 && strings.Contains(p.file(strings.TrimPrefix(copies[0], home)), "Survivor")
		})
		require.NoError(t, p.Process.Signal(signal))
		_ = p.Wait() // it tells of the signal

		p = start(t, binary(), home)
		p.titled("Traitsmith")
		p.press("Return")
		p.titled("Survivor • – Traitsmith")
		p.kill()
	}
}

// KILLS sets how many times; the default keeps the test short.
func TestAKillWhileSavingLeavesTheOldFileOrTheNew(t *testing.T) {
	kills, err := strconv.Atoi(cmp.Or(os.Getenv("KILLS"), "8"))
	require.NoError(t, err)
	ballast := strings.Repeat("x", 4<<20) // so that a save takes long enough to be hit
	old := `{"format": 1, "system": "yags", "name": "A", "ballast": "` + ballast + `"}`
	saved := fmt.Sprintf("{\n  \"format\": 1,\n  \"system\": \"yags\",\n  \"name\": \"Ab\",\n  \"ballast\": %q\n}\n", ballast)
	random, outcomes := rand.New(rand.NewPCG(1, 1)), map[bool]int{}
	for range kills {
		home := t.TempDir()
		require.NoError(t, os.WriteFile(filepath.Join(home, "a.tsmith"), []byte(old), 0o644))
		p := start(t, binary(), home, "a.tsmith")
		p.titled("A – Traitsmith")
		p.press("ctrl+Next", "ctrl+Prior", "End", "b")
		p.titled("Ab • – Traitsmith")
		watcher, err := fsnotify.NewWatcher()
		require.NoError(t, err)
		require.NoError(t, watcher.Add(home))
		keys := exec.Command("xdotool", "key", "ctrl+s")
		require.NoError(t, keys.Start())
		for event := range watcher.Events {
			if strings.Contains(event.Name, "a.tsmith") { // the save has begun
				break
			}
		}
		time.Sleep(time.Duration(random.IntN(16_000)) * time.Microsecond)
		p.kill()
		require.NoError(t, errors.Join(keys.Wait(), watcher.Close()))
		left := p.file("a.tsmith")
		require.True(t, left == old || left == saved, "a torn file of %d bytes", len(left))
		outcomes[left == old]++
		require.NoError(t, os.RemoveAll(home))
	}
	t.Logf("%d kills left the old file, and %d the new", outcomes[true], outcomes[false])
}

func TestTheLimitsAreRefusedUnderACapOnMemoryAndTime(t *testing.T) {
	const head = `{"format": 1, "system": "petal-throne", `
	for want, text := range map[string]string{
		"limit of 16 MiB":     head + `"notes": "` + strings.Repeat("x", 64<<20) + `"}`,
		"limit of 1,000":      head + `"traits": [` + strings.Repeat("{},", 5<<20) + `{}]}`,
		"limit of ±1,000,000": head + `"scores": {"strength": 1e999}}`,
		"max depth":           head + `"deep": ` + strings.Repeat("[", 1<<20) + `}`,
	} {
		path := filepath.Join(t.TempDir(), "big.tsmith")
		require.NoError(t, os.WriteFile(path, []byte(text), 0o644))
		assert.Contains(t, capped("check", path), want)
	}
}

func TestVastHouseRulesAreRefusedUnderTheSameCap(t *testing.T) {
	path := filepath.Join(t.TempDir(), "big.toml")
	require.NoError(t, os.WriteFile(path, []byte("trait.ego.roll = ["+strings.Repeat("1,", 7<<20)+"]"), 0o644))
	assert.Contains(t, capped("generate", "--system", "yags", "--out", t.TempDir(), "--rules", path), "which is the limit")
}

// capped runs a command with 400 MB and ten seconds, and returns the start of what it prints.
func capped(args ...string) string {
	output, _ := exec.Command("sh", append([]string{"-c", `ulimit -d 400000; ulimit -t 10; exec "$0" "$@"`, binary()}, args...)...).CombinedOutput()
	return string(output[:min(len(output), 400)])
}

func TestWithoutADisplayTheProgramPointsToTheCommands(t *testing.T) {
	t.Setenv("DISPLAY", "")
	output, err := exec.Command(binary()).CombinedOutput()
	assert.ErrorContains(t, err, "exit status 2")
	assert.Contains(t, string(output), "traitsmith --help")
}
