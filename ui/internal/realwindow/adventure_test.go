//go:build window

package realwindow

import (
	"maps"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"traitsmith/model"
	"traitsmith/rules/systems"
)

const typedNote = `The mill has stopped. Begin at [[The gate]].

> [!players] A notice
Millers wanted.

## On the road

| d4 | Who |
|---|---|
| 1-3 | 1d3 wolves |
| 4 | Nobody |`

func TestAnAdventureIsBuiltAndPrintedInTwentyPresses(t *testing.T) {
	home := t.TempDir()
	withViewer(t, home)
	party := filepath.Join(home, "Reach", "Party")
	generate := exec.Command(binary(), "generate", "--system", "petal-throne", "--cast", "3 warrior", "--out", party)
	require.NoError(t, generate.Run())
	p := start(t, binary(), home, "Reach")
	p.titled("Traitsmith")
	presses := 0
	press := func(keys ...string) {
		p.press(keys...)
		presses += len(keys)
	}
	click := func(x, y string) {
		p.xdotool("mousemove", x, y, "click", "1")
		presses++
	}
	enter := func(text string) {
		p.types(text)
		press("Return")
	}
	town := func() []string {
		paths, _ := model.CharacterFiles(filepath.Join(home, "Reach", "Millford"))
		return paths
	}

	press("ctrl+shift+a")
	enter("Millford")
	press("ctrl+g")
	p.untilStill()
	click("735", "157") // A town of 12
	p.untilStill()
	press("Return", "Return")
	p.until("the town", func() bool { return len(town()) == 12 })
	p.untilStill()
	scenes := [][2]string{{"The gate", "2 guard"}, {"The mill", "3 wolf"}, {"The cellar", "1 giant serpent"}}
	for _, scene := range scenes {
		press("ctrl+j")
		enter(scene[0])
		p.titled(scene[0] + " – Traitsmith")
		enter(scene[1])
		p.titled(scene[0] + " • – Traitsmith")
	}
	press("ctrl+shift+m")
	enter("Background")
	p.titled("Background – Traitsmith")
	p.types(typedNote)
	press("ctrl+shift+l")
	p.titled("Background – Traitsmith")
	click("880", "690") // Show the adventure
	p.titled("Traitsmith")
	press("ctrl+p")
	p.until("the printout", func() bool { return p.file("printed.pdf") != "" })
	assert.Equal(t, 20, presses, "as the README says")

	output, err := exec.Command("pdftotext", "-raw", filepath.Join(home, "printed.pdf"), "-").Output()
	require.NoError(t, err)
	printed := strings.Join(strings.Fields(string(output)), " ")
	factions := map[string]bool{}
	for _, path := range town() {
		sheet, err := model.Load(systems.All(), path)
		require.NoError(t, err)
		assert.Contains(t, printed, sheet.Build.Name)
		for _, faction := range sheet.Build.Factions {
			factions[faction] = true
		}
	}
	assert.Len(t, factions, 2)
	parts := []string{
		"Scene 3: The cellar", "Begin at The gate (p.", "All the fights in a row", "Who Danger", "Giant serpent",
	}
	for _, part := range slices.AppendSeq(parts, maps.Keys(factions)) {
		assert.Contains(t, printed, part)
	}
	assert.Regexp(t, `A notice Millers wanted\. \d+$`, printed, "the handout has the last page")
}

// untilStill waits until a line across the window has not changed for a while, as when work in the background is done.
func (p *program) untilStill() {
	line := func() (colours [][3]byte) {
		for x := int64(0); x < 1280; x += 8 {
			colours = append(colours, colourAt(x, 300))
		}
		return colours
	}
	p.until("the window to be still", func() bool {
		before := line()
		time.Sleep(1500 * time.Millisecond)
		return slices.Equal(before, line())
	})
}
