package stage

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"traitsmith/rules/scene"
	"traitsmith/ui/internal/kit"
	"traitsmith/ui/internal/uitest"
)

func TestPressingABarEditsIt(t *testing.T) {
	g := fighting(t, "petal-throne", "sorcerer", "wolf")
	g.ClickAt(g.onRow(1, -3))
	g.Shows("Energy Pool of ")
	g.Click("+5")
	g.Click("Subtract")
	assert.Equal(t, map[string]int{"energy-pool": 5}, g.lost(1))

	g.ClickAt(g.onRow(2, -8))
	g.Types("4")
	g.Click("Set temporary")
	assert.Equal(t, 4, g.scene().Fighter(2).Temporary["health"])
}

func TestARightClickOffersToAttackWoundHealAndLeave(t *testing.T) {
	g := fighting(t, "petal-throne", "wolf", "2 wolf")
	for _, step := range [][2]string{
		{"Wound", "5\n"}, {"Heal", "2\n"}, {"Condition", "prone\n"}, {"Take out", "Fled\n"},
	} {
		g.RightClick("Wolf 3")
		g.Click(step[0])
		g.Types(step[1])
	}
	assert.Equal(t, 3, g.lost(3)["health"])
	assert.Len(t, g.scene().Fighter(3).Conditions, 1)
	assert.Equal(t, scene.Fled, g.scene().FateOf(3))

	g.RightClick("Wolf 2")
	g.Click("Have Wolf attack")
	assert.Regexp(t, `\|Wolf (hits|misses) Wolf 2 with Bite`, g.shown())
}

func TestSomeoneDelaysOrActsOutOfTurn(t *testing.T) {
	g := fighting(t, "petal-throne", "wolf", "2 wolf")
	g.Types("d\n")
	assert.Equal(t, []scene.ID{3, 1}, g.scene().ToAct())
	g.RightClick("Wolf|")
	g.Click("Take the next turn")
	assert.Equal(t, []scene.ID{1, 3}, g.scene().ToAct())

	g.RightClick("Wolf 3")
	g.Click("Act out of turn")
	g.Types("a10 1\n\n")
	assert.Equal(t, "Wolf 3 misses Wolf with Bite.", g.lastSays())
	g.Shows("Wolf 2|Acting")
}

func TestTheEndingAsksWhatHasBecomeOfThoseWhoAreDown(t *testing.T) {
	g := fighting(t, "petal-throne", "wolf", "wolf")
	g.Types("↓=0\n")
	g.Click("End the fight")
	g.Click("Incapacitated")
	g.Click("Dead")
	g.Press("End the fight")
	assert.Equal(t, "The fight ends. Dead: Wolf 2.", g.lastSays())
}

func TestAFoeWhoStillStandsCanSurrenderAtTheEnding(t *testing.T) {
	g := fighting(t, "petal-throne", "wolf", "wolf")
	g.Click("End the fight")
	g.Click("Still standing")
	g.Click("Surrendered")
	g.Press("End the fight")
	assert.Equal(t, "The fight ends. Surrendered: Wolf 2.", g.lastSays())
}

func TestLettersInTheFieldsAreNeverCommands(t *testing.T) {
	g := fighting(t, "petal-throne", "wolf", "wolf")
	g.Types("\nrboss fled\n")
	assert.Equal(t, "boss fled", g.lastSays())
	g.Types("-boss fled⎋")
	assert.Len(t, g.scene().Log, 3)
	assert.Equal(t, scene.ID(2), g.scene().Acting())
	assert.False(t, g.scene().IsOut(2))
}

func TestTheNotesAndACounterAreInView(t *testing.T) {
	g := fighting(t, "petal-throne", "wolf", "wolf")
	g.edit(func(s *scene.Scene) { s.Notes, s.Secrets = "Torches gutter.", "The priest lies." })
	g.Settle()
	g.Shows("Torches gutter.|Secret: The priest lies.")
	g.Types("tArrows\t\t20\n")
	g.Under("Arrows")
	g.Types("\t↓↓")
	assert.Equal(t, "Arrows goes from 20 to 18.", g.lastSays())
}

func TestTheListShowsTheInitiativeThatAWoundHasLowered(t *testing.T) {
	g := staged(t, "petal-throne", "wolf", "wolf")
	g.document.Replace(g.scene().Reorder([]scene.Place{{Who: 1, Initiative: new(90)}, {Who: 2, Initiative: new(70)}},
		g.random))
	g.Pages.Enter(runPage)
	g.Settle()
	g.Types("↓-5\n-5\n-5\nnn")
	assert.Equal(t, 2, g.scene().Round())
	assert.Contains(t, uitest.Drawn(kit.Front()), "|69|Wolf 2|")
}
