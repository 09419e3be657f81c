//go:build window

package realwindow

import (
	"cmp"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// doing is something that a GM does, whatever state the last thing has left the window in.
type doing struct {
	name string
	do   func(*program)
}

func opens(name string) func(*program) {
	return func(p *program) {
		p.press("ctrl+f")
		p.types(name + "\n")
	}
}

func inTheFight(keys string) func(*program) {
	return func(p *program) {
		opens("Ambush")(p)
		p.types(keys)
	}
}

var doings = []doing{
	{"award", func(p *program) { p.press("ctrl+shift+p", "Return", "2", "Return") }},
	{"rest", func(p *program) { p.press("ctrl+shift+p", "Tab", "Return", "Return") }},
	{"undo on the party page", func(p *program) { p.press("ctrl+shift+p", "ctrl+z") }},
	{"look at the scene to come", opens("Siege")},
	{"wound", inTheFight("-3\n")},
	{"end the fight", inTheFight("e1\n")},
	{"take the ending back", func(p *program) {
		inTheFight("b")(p)
		p.press("shift+Tab", "Return")
	}},
	{"undo", func(p *program) { p.press("ctrl+z") }},
	{"redo", func(p *program) { p.press("ctrl+y") }},
	{"edit Ana", func(p *program) {
		opens("Ana Sam")(p)
		p.press("ctrl+Next", "ctrl+Prior", "End", "a")
	}},
	{"edit the game", func(p *program) { p.press("ctrl+shift+e", "End", "x") }},
	{"save", func(p *program) { p.press("ctrl+s") }},
	{"next tab", func(p *program) { p.press("ctrl+shift+Next") }},
}

// SEQUENCES sets how many; the default keeps the test short.
func TestTheProgramStartsAgainAfterAnySequenceOfWork(t *testing.T) {
	sequences, err := strconv.Atoi(cmp.Or(os.Getenv("SEQUENCES"), "6"))
	require.NoError(t, err)
	home := campaignOf(t, "Ana", "Bo")
	writeInCamp(t, home, "Ambush.tscene", sceneCalled("Ambush", true))
	writeInCamp(t, home, "Siege.tscene", sceneCalled("Siege", false))
	writeInCamp(t, home, "torch.game.toml", `name = "Torch"`)
	p := start(t, binary(), home, "Camp", "Camp/Ambush.tscene", "Camp/torch.game.toml", "Camp/Siege.tscene")
	p.titled("Siege – Traitsmith")
	p.awardsTheParty(func() bool { return p.awards()[1] > 0 })
	opens("Siege")(p)
	p.titled("Siege – Traitsmith")

	for seed := range sequences + 1 {
		before := strings.ReplaceAll(title(), " •", "")
		p.quits()
		awards := p.awards()
		require.Equal(t, awards[0], awards[1], "a step reached only one of them")
		t.Logf("%d awards each, and “%s” in view", awards[0], before)

		p = start(t, binary(), home)
		p.until("the window", func() bool {
			require.False(t, p.ended.Load(), "the start failed")
			return strings.HasSuffix(title(), "Traitsmith") && painted()
		})
		p.until("the start to be over", func() bool {
			_, err := os.Stat(filepath.Join(home, ".config/Traitsmith/recovery/starting"))
			return err != nil
		})
		random := rand.New(rand.NewPCG(uint64(seed), 25))
		for step := 0; step < 8 && seed < sequences; step++ {
			next := doings[random.IntN(len(doings))]
			t.Log(seed, next.name)
			next.do(p)
			p.press("Escape")
		}
	}
	siege := filepath.Join(home, "Camp/Siege.tscene")
	output, err := exec.Command(binary(), "simulate", "--runs", "10", siege).CombinedOutput()
	require.NoError(t, err, string(output))
	assert.NotContains(t, string(output), "not found")
}

// killedBeforeBo starts the program so that it dies when Ana's file has been written, and Bo's has not.
func killedBeforeBo(t *testing.T, home string, args ...string) *program {
	bosFile := filepath.Join(home, "Camp/Bo.tsmith")
	faults := []string{"-P", bosFile, "-e", "trace=/rename", "-e", "inject=/rename:error=EIO:signal=KILL"}
	return startTraced(t, home, faults, args...)
}

func TestAPartyStepThatIsKilledBetweenItsFilesIsFinishedAtTheNextStart(t *testing.T) {
	home := campaignOf(t, "Ana", "Bo")
	p := killedBeforeBo(t, home, "Camp")
	p.titled("Traitsmith")
	p.awardsTheParty(p.ended.Load)
	require.Equal(t, []int{1, 0}, p.awards())

	p = start(t, binary(), home)
	p.titled("Traitsmith")
	assert.Equal(t, []int{1, 1}, p.awards())
}

func TestAnEndingThatIsKilledBetweenItsFilesIsFinishedAtTheNextStart(t *testing.T) {
	home := campaignOf(t, "Ana", "Bo")
	writeInCamp(t, home, "Ambush.tscene", sceneCalled("Ambush", true))
	p := killedBeforeBo(t, home, "Camp", "Camp/Ambush.tscene")
	p.titled("Ambush – Traitsmith")
	p.types("-3\ne2\n")
	_ = p.wait() // it tells of the signal
	require.Equal(t, []int{1, 0}, p.awards())
	require.NotContains(t, p.file("Camp/Ambush.tscene"), `"ending"`)

	p = start(t, binary(), home, "Camp", "Camp/Ambush.tscene")
	p.titled("Ambush – Traitsmith")
	assert.Equal(t, []int{1, 1}, p.awards())
	assert.Contains(t, p.file("Camp/Ambush.tscene"), `"ending"`)
	assert.Contains(t, p.file("Camp/Bo.tsmith"), `"health": 5`)

	p.press("Return")
	p.types("e2\n")
	p.quits()
	assert.Equal(t, []int{1, 1}, p.awards(), "it cannot be ended twice")
}
