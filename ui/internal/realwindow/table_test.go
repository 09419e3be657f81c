//go:build window

package realwindow

import (
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"traitsmith/model"
	"traitsmith/rules"
	"traitsmith/rules/character"
	"traitsmith/rules/scene"
	"traitsmith/rules/systems"
)

// byNumbers is a fighter whose initiative no die can make up for.
func byNumbers(rs *rules.RuleSet, name string, place, health int) *rules.Sheet {
	return rs.NewCharacter().Try(func(b *character.Build) {
		b.Name = name
		b.StatBlock = true
		b.Line = &character.SetLine{Attack: 9, Defence: 9, Damage: "1"}
		b.Set = map[string]int{"health": health, "initiative": 300 - 20*place}
	})
}

// atTheTable opens a scene of Tékumel in which Ana, who has a player and knows Fire Bolt, acts before some wolves.
func atTheTable(t testing.TB, wolves, health int) *program {
	rs, err := systems.All().FirstEdition("petal-throne")
	require.NoError(t, err)
	rs = rs.Newest()
	members := []scene.Member{{Sheet: byNumbers(rs, "Ana", 0, wolves*health).Try(func(b *character.Build) {
		b.Details["player"] = "P"
		b.Scores["psyche"] = 8
		b.SetSkill("ritual-magic", 3)
		b.Items = []character.Item{{List: "spells", ID: "fire-bolt"}}
	})}}
	for i := range wolves {
		members = append(members, scene.Member{Side: 1, Sheet: byNumbers(rs, "Wolf", 1+i, health)})
	}
	s, err := scene.New(rs).Try(func(s *scene.Scene) { s.Title = "Den" }).Add(members...)
	require.NoError(t, err)
	data, err := model.Scenes.Encode(s)
	require.NoError(t, err)
	home := t.TempDir()
	require.NoError(t, os.WriteFile(filepath.Join(home, "den.tscene"), data, 0o644))
	p := start(t, binary(), home, "den.tscene")
	p.titled("Den – Traitsmith")
	return p
}

// gm counts the presses of a fight.
type gm struct {
	*program
	presses int
}

// settle waits until the screen has been still for a while. A cursor never is, so it does not wait for long.
func (g *gm) settle() {
	const still, longest = 450 * time.Millisecond, 3 * time.Second
	screen := filepath.Join(os.Getenv("SCREEN_FOLDER"), "Xvfb_screen0")
	var before []byte
	for began := time.Now(); time.Since(began) < longest; time.Sleep(still) {
		now, _ := os.ReadFile(screen) // a failure reads as a change
		if now != nil && slices.Equal(before, now) {
			return
		}
		before = now
	}
}

func (g *gm) click(button string, points ...[2]int) (presses int) {
	for _, point := range points {
		g.xdotool("mousemove", strconv.Itoa(point[0]), strconv.Itoa(point[1]), "click", button)
		g.settle()
	}
	g.presses += len(points)
	return len(points)
}

func (g *gm) keys(keys ...string) (presses int) {
	g.press(keys...)
	g.presses += len(keys)
	return len(keys)
}

// assertFoughtToTheEnd reads the file once it has been saved.
func (g *gm) assertFoughtToTheEnd() {
	var saved struct{ Log []scene.Event }
	g.until("the ending to be saved", func() bool {
		err := json.Unmarshal([]byte(g.file("den.tscene")), &saved)
		return err == nil && len(saved.Log) > 0
	})
	var says []string
	for _, event := range saved.Log {
		if !event.IsOnlyATurn() {
			says = append(says, event.Says)
		}
	}
	require.Len(g.t, says, 7, says)
	for i, pattern := range []string{
		"^Round 1 begins with Ana",
		"^Ana (casts|fails to cast) Fire Bolt on Wolf 2",
		"^Wolf (hits|misses) Ana",
		"^Wolf 2 (hits|misses) Ana",
		"^Wolf flees",
		"^Wolf 2 loses .* and is incapacitated",
		`^The fight ends\. Incapacitated: Wolf 2\. Fled: Wolf\.$`,
	} {
		assert.Regexp(g.t, pattern, says[i])
	}
	assert.Empty(g.t, g.network())
}

func TestAFightWithASpellAndAFlightIsRunByMouseAlone(t *testing.T) {
	const left, right = "1", "3"
	runTab := [2]int{140, 135}
	mainButton := [2]int{865, 640}
	playFoes := [2]int{540, 640}
	save := [2]int{1147, 73}
	fireBolt := [2]int{860, 262}
	wolf := [2]int{200, 250}
	targetAndRoll := [2]int{315, 285} // on the row of the second wolf
	g := &gm{program: atTheTable(t, 2, 200)}
	g.click(left, runTab, mainButton)
	assert.Equal(t, 3, g.click(left, fireBolt, targetAndRoll, mainButton), "a spell")
	g.click(left, playFoes)

	leave, fled := [2]int{260, 395}, [2]int{240, 341}
	g.click(right, wolf)
	g.click(left, leave, fled)
	bar, setTo := [2]int{360, 285}, [2]int{600, 377}
	g.click(left, bar, setTo)
	endIt := [2]int{860, 460}
	g.click(left, mainButton, endIt)
	assert.Equal(t, 13, g.presses)

	g.click(left, save)
	g.assertFoughtToTheEnd()
}

func TestAFightWithASpellAndAFlightIsRunByKeyboardAlone(t *testing.T) {
	g := &gm{program: atTheTable(t, 2, 200)}
	g.keys("ctrl+Prior", "Return", "End")
	spell := g.keys("s")
	g.types("fire")
	assert.Equal(t, 3, spell+g.keys("Return", "Return"), "a spell")
	g.keys("Return", "p")
	g.settle()

	g.keys("Down", "f", "f", "Return")
	g.keys("Down", "equal", "0", "Return")
	g.keys("e", "Return")
	assert.Equal(t, 18, g.presses)

	g.keys("w")
	g.titled("Traitsmith: for the players")
	g.keys("alt+F4")
	g.titled("Den • – Traitsmith")
	g.keys("ctrl+s")
	g.assertFoughtToTheEnd()
}

// BenchmarkPressAtTheTable has twelve fighters. With ten times the Health, their fight is so long that the odds are
// still being worked out when the next turn is passed.
func BenchmarkPressAtTheTable(b *testing.B) {
	bare := bareEntry(b, builtBare(b), "Name")
	begun := func(health int, keys ...string) *program {
		p := atTheTable(b, 11, health)
		p.press(append([]string{"ctrl+Prior", "Return"}, keys...)...)
		return p
	}
	onAndBack := [2]string{"n", "b"}
	const release = "mouseup 1" // on which a click acts
	targets := [2]input{{"mousemove 200 250 mousedown 1", release}, {"mousemove 200 285 mousedown 1", release}}
	b.ReportMetric(keyToPixels(b, begun(20), onAndBack)/bare, "turn/bare")
	b.ReportMetric(keyToPixels(b, begun(200), onAndBack)/bare, "turn-while-weighing/bare")
	b.ReportMetric(pressToPixels(b, begun(20, "a", "Return"), targets)/bare, "target/bare")
	b.ReportMetric(bare, "ms/bare")
}
