package stage

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"traitsmith/rules/scene"
	"traitsmith/ui/internal/kit"
	"traitsmith/ui/internal/uitest"
)

func dinnerParty(t *testing.T) gm {
	g := staged(t, "petal-throne", "priest", "2 merchant")
	g.Press("Fight|")
	g.Types("Talk\n")
	return g
}

func TestTalkHasNoFoesOddsOrInitiative(t *testing.T) {
	g := dinnerParty(t)
	assert.Equal(t, "Others", g.scene().SideName(1))
	assert.NotRegexp(t, "Who wins|Back line|Tactics|Surprised", g.shown())
	g.Press("Run scene")
	g.Settle()
	drawn := uitest.Drawn(kit.Front())
	assert.NotRegexp(t, "Foes|Who wins|Roll initiative|Round|Initiative check|Defend", drawn)
	for _, m := range g.scene().Members {
		assert.Contains(t, drawn, "Motivation: "+m.Sheet.Build.Details["want"])
	}
	g.Types("\n")
	assert.Empty(t, g.scene().Log, "Enter starts no fight")
}

func TestAnyoneRollsACheckAClockIsTickedAndTalkTurnsIntoAFight(t *testing.T) {
	g := dinnerParty(t)
	g.Press("Run scene")
	g.Settle()
	g.Types("↓")
	g.Click("Charisma")
	g.Click("Change the dice or the result")
	g.Fills("Charisma (d10)", "1\n")
	assert.Contains(t, g.lastSays(), g.scene().Members[1].Name()+" tries Charisma: succeeds")

	g.Types("tSuspicion\n")
	uitest.Walk(kit.Front(), func(o kit.Object) {
		if clock, isClock := o.(*kit.Clock); isClock {
			clock.Tapped(nil)
			clock.Tapped(nil)
		}
	})
	assert.Equal(t, "Suspicion goes from 0 to 2 of 6.", g.lastSays())

	g.Click("Start a fight")
	g.Click(g.scene().Members[2].Name())
	g.Press("Start the fight")
	g.Settle()
	g.Types("\n")
	assert.Equal(t, 1, g.scene().Round())
	assert.Equal(t, scene.Aside, g.scene().FateOf(3))
}

func TestACheckIsKeptWhenTheGMGoesOnToSomeoneElse(t *testing.T) {
	g := dinnerParty(t)
	g.Press("Run scene")
	g.Click("Charisma")
	g.Click("Willpower")
	g.Types("↓")
	assert.Len(t, g.scene().Log, 2)
	g.Shows(g.scene().Members[1].Name() + "|Others")
}
