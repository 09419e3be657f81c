//go:build window

package realwindow

import (
	"cmp"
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
	mainJob(t, func() *program { return start(t, binary(), home) }, func(p *program, _, name string) {
		p.types(name + "\n")
	})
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
			if signal == syscall.SIGTERM {
				return true
			}
			return len(copies) > 0 && strings.Contains(p.file(strings.TrimPrefix(copies[0], home)), "Survivor")
		})
		require.NoError(t, p.Process.Signal(signal))
		_ = p.wait() // it tells of the signal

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
	const pattern = "{\n  \"format\": 3,\n  \"system\": \"yags\",\n  \"name\": \"Ab\",\n  \"ballast\": %q\n}\n"
	saved := fmt.Sprintf(pattern, ballast)
	random := rand.New(rand.NewPCG(1, 1))
	outcomes := map[bool]int{}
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
	output := capped("generate", "--system", "yags", "--out", t.TempDir(), "--rules", path)
	assert.Contains(t, output, "which is the limit")
}

// capped runs a command with 400 MB and ten seconds, and returns the start of what it prints.
func capped(args ...string) string {
	const limited = `ulimit -d 400000; ulimit -t 10; exec "$0" "$@"`
	output, _ := exec.Command("sh", append([]string{"-c", limited, binary()}, args...)...).CombinedOutput()
	return string(output[:min(len(output), 400)])
}

func TestWithoutADisplayTheProgramPointsToTheCommands(t *testing.T) {
	t.Setenv("DISPLAY", "")
	output, err := exec.Command(binary()).CombinedOutput()
	assert.ErrorContains(t, err, "exit status 2")
	assert.Contains(t, string(output), "traitsmith --help")
}
