package stage

import (
	"context"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestTheWindowPutsCastersAndArchersBehind(t *testing.T) {
	g := staged(t, "joyous-heroes")
	g.Types("\nwarrior, archer, sorcerer\n")
	var behind []bool
	for _, m := range g.scene().Members {
		behind = append(behind, m.Behind)
	}
	assert.Equal(t, []bool{false, true, true}, behind)
}

func TestTheGroundIsSetOnTheCastPageAndWeighedAnew(t *testing.T) {
	g := staged(t, "petal-throne", "great cat", "great cat")
	g.Press("Surprised")
	assert.True(t, g.scene().Members[0].Surprised)
	g.Until("the weighing", func() bool { return g.chosen.scene == g.scene() })
	assert.Regexp(t, `The party\|(3\d|4[0-5])`, g.shown())
	g.Press("Never flees")
	assert.Equal(t, []bool{true, false}, g.scene().Morale)
	g.Sees("Flees or surrenders in")

	g.askArrival(g.scene().Members[1])
	g.Types("3\n")
	g.Sees("Arrives in round 3")
}

func TestTheWeighingSaysWhatAWinCostsAndTellsTwoFights(t *testing.T) {
	g := staged(t, "petal-throne", "2 warrior", "great cat, 2 wolf")
	g.Sees("A win typically costs")
	g.Sees("Great cat is the most dangerous")
	g.Press("Unlucky fight")
	g.Shows("An unlucky fight for The party")
	g.Shows("Round 2")
	g.Shows("with Claws and teeth.")
}

func TestTheGMReordersTacticsAndGivesThemBack(t *testing.T) {
	g := staged(t, "petal-throne", "wolf", "elite sorcerer")
	g.Sees("Tactics: attacks with ")
	chosen := g.chosen.tactics[2].Stored()
	g.askTactics(g.scene().Members[1])
	g.Press("Move down")
	g.Press("Apply")
	own := g.scene().Members[1].Tactics
	require.Len(t, own, len(chosen))
	assert.Equal(t, chosen[0], own[1])
	g.Sees("Your tactics: ")

	g.askTactics(g.scene().Members[1])
	g.Press("Use automatic tactics")
	assert.Nil(t, g.scene().Members[1].Tactics)
}

func TestAWeighingStopsWhenItsPageIsLeftAndBeginsAgainWhenItIsShown(t *testing.T) {
	g := staged(t, "petal-throne", "4 warrior", "8 wolf")
	panel := g.newOddsPanel(func() {})
	panel.show(g.scene())
	panel.rest()
	assert.ErrorIs(t, panel.ctx.Err(), context.Canceled)

	panel.show(g.scene())
	g.Until("the weighing", func() bool { return panel.told == g.scene() })
	panel.rest()
	assert.NoError(t, panel.ctx.Err(), "what is finished is kept")
}
