//go:build window

package realwindow

import (
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"traitsmith/model"
	"traitsmith/rules/character"
	"traitsmith/rules/generate"
	"traitsmith/rules/history"
	"traitsmith/rules/systems"
)

// screenPixels maps the screen, from below the window's title bar.
func screenPixels(b *testing.B) []byte {
	const belowTitle = 1280 * (720 - 40) * 4
	file, err := os.Open(filepath.Join(os.Getenv("SCREEN_FOLDER"), "Xvfb_screen0"))
	require.NoError(b, err)
	defer file.Close()
	info, _ := file.Stat()
	all, err := syscall.Mmap(int(file.Fd()), 0, int(info.Size()), syscall.PROT_READ, syscall.MAP_SHARED)
	require.NoError(b, err)
	b.Cleanup(func() { _ = syscall.Munmap(all) })
	return all[len(all)-belowTitle:]
}

// steadyPixels watches the screen through a blink of the cursor, and marks what has changed meanwhile.
func steadyPixels(screen []byte, blinks []bool) []byte {
	time.Sleep(1500 * time.Millisecond)
	steady := slices.Clone(screen)
	for range 12 {
		time.Sleep(100 * time.Millisecond)
		for i := range steady {
			blinks[i] = blinks[i] || screen[i] != steady[i]
		}
	}
	return steady
}

// input is a command for xdotool, with any that readies it and is not timed.
type input struct{ ready, press string }

func keyToPixels(b *testing.B, p *program, keys [2]string) float64 {
	return pressToPixels(b, p, [2]input{{press: "key " + keys[0]}, {press: "key " + keys[1]}})
}

// pressToPixels makes two presses in turn, of which the second takes the first back. It gives the median time until
// the highest pixel that they change has done so, in milliseconds.
func pressToPixels(b *testing.B, p *program, inputs [2]input) float64 {
	const presses = 40
	screen := screenPixels(b)
	keyboard := exec.Command("xdotool", "-") // one process for all keys, whose start is then not timed
	pipe, err := keyboard.StdinPipe()
	require.NoError(b, err)
	require.NoError(b, keyboard.Start())
	defer keyboard.Wait()
	defer pipe.Close()

	var states [2][]byte
	blinks := make([]bool, len(screen))
	for i, in := range inputs {
		fmt.Fprintln(pipe, in.ready, in.press)
		states[i] = steadyPixels(screen, blinks)
	}
	probe := 0
	for blinks[probe] || states[0][probe] == states[1][probe] {
		probe++
		require.Less(b, probe, len(screen), "the keys change nothing")
	}
	var waits []float64
	first := time.Now()
	for i := range presses {
		if ready := inputs[i%2].ready; ready != "" {
			fmt.Fprintln(pipe, ready)
			time.Sleep(100 * time.Millisecond)
		}
		sleepIntoFrame(first, frame*time.Duration(i)/presses)
		began := time.Now()
		fmt.Fprintln(pipe, inputs[i%2].press)
		for screen[probe] != states[i%2][probe] && time.Since(began) < 10*time.Second {
			time.Sleep(200 * time.Microsecond)
		}
		waits = append(waits, time.Since(began).Seconds()*1000)
		require.Less(b, time.Since(began), 10*time.Second, "a key was lost")
		time.Sleep(250 * time.Millisecond)
	}
	p.kill()
	p.until("the window to go", func() bool { return !painted() })
	return median(waits)
}

// frame is how often Fyne looks for input and paints.
const frame = time.Second / 60

// sleepIntoFrame waits for a given part of a frame. Most of a quick press is the wait for the next frame, so presses
// that are spread evenly over one give a far steadier median than presses at random.
func sleepIntoFrame(first time.Time, part time.Duration) {
	time.Sleep((part - time.Since(first)%frame + frame) % frame)
}

// opened shows a generated character of a game's newest edition, with Preview beside it, and then presses some keys.
func opened(b *testing.B, system, archetype, notes string, keys ...string) *program {
	rs, _ := systems.All().FirstEdition(system)
	rs, err := rs.InEdition(rs.Editions())
	require.NoError(b, err)
	cast, err := generate.New(rs, generate.Brief{Seed: 1, Archetype: archetype})
	require.NoError(b, err)
	sheet, err := cast.Next()
	require.NoError(b, err)
	home := b.TempDir()
	build := history.BeginPlay(sheet, "2026-01-01").Try(func(b *character.Build) {
		b.Name = "A"
		b.Notes = notes
	}).Build
	require.NoError(b, model.Save(filepath.Join(home, "a.tsmith"), build))
	p := start(b, binary(), home, "a.tsmith")
	p.titled("A – Traitsmith")
	p.press(append([]string{"ctrl+2"}, keys...)...)
	return p
}

func bareEntry(b *testing.B, bare, text string) float64 {
	p := start(b, bare, b.TempDir(), text)
	p.titled("Bare")
	return keyToPixels(b, p, letter)
}

// BenchmarkKeyToPixels edits on the pages that take longest to paint: a stat, a held skill, a virtue and a name.
func BenchmarkKeyToPixels(b *testing.B) {
	bare := bareEntry(b, builtBare(b), "Name")
	step := [2]string{"Up", "Down"}
	report := func(page string, p *program, keys [2]string) {
		b.ReportMetric(keyToPixels(b, p, keys)/bare, page+"/bare")
	}
	report("stats", opened(b, "petal-throne", "sorcerer", "", "ctrl+Next"), step)
	toSkills := append(times(4, "ctrl+Next"), times(10, "Tab")...)
	report("skills", opened(b, "petal-throne", "sorcerer", "", toSkills...), step)
	report("virtues", opened(b, "dark-eye", "magician", "", "ctrl+Next"), step)
	report("profile", opened(b, "dark-eye", "magician", "", "ctrl+Next", "ctrl+Prior"), letter)
	b.ReportMetric(bare, "ms/bare")
}

var letter = [2]string{"m", "BackSpace"}

func times(count int, key string) []string { return slices.Repeat([]string{key}, count) }

func BenchmarkKeyInLongNotes(b *testing.B) {
	random := rand.New(rand.NewPCG(1, 1))
	words := strings.Fields("the priest of the old temple owes a great sum to her clan and hides in Jakálla")
	var notes []string
	for range 6000 {
		notes = append(notes, words[random.IntN(len(words))])
	}
	text := strings.Join(notes, " ")
	bare := bareEntry(b, builtBare(b), text)
	toField := append([]string{"ctrl+Next", "ctrl+Prior"}, times(15, "Tab")...)
	p := opened(b, "petal-throne", "sorcerer", text, toField...)
	own := keyToPixels(b, p, letter)
	b.ReportMetric(own/bare, "notes/bare")
	b.ReportMetric(bare, "ms/bare")
}
