package stage

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"traitsmith/rules/fight"
	"traitsmith/rules/scene"
	"traitsmith/ui/internal/kit"
)

func TestTurnsGoOnAndBack(t *testing.T) {
	g := fighting(t, "petal-throne", "wolf", "2 wolf")
	g.Types("\nn")
	assert.Equal(t, scene.ID(3), g.scene().Acting())
	g.Types("\n")
	g.Shows("Round 2")
	g.Types("b")
	g.Shows("Round 1")
	g.Shows("Wolf 3|Acting")
}

func TestAnAmountGoesToTheMarkedOneOrToAllThatAreTicked(t *testing.T) {
	g := fighting(t, "petal-throne", "wolf", "2 wolf")
	g.Types("↓-7")
	g.Shows("Press Enter to take 7 Health from Wolf 2.")
	g.Types("\n ↓ -5\n")
	assert.Empty(t, g.lost(1))
	assert.Equal(t, map[string]int{"health": 12}, g.lost(2))
	assert.Equal(t, map[string]int{"health": 5}, g.lost(3))
	assert.Contains(t, g.Undo(), "Undone: Wolf 2 loses 5 Health")
	assert.Empty(t, g.lost(3))

	g.Types("-3 luck\n")
	g.Shows("has no “luck”")
	assert.Equal(t, scene.ID(1), g.scene().Acting(), "a mistake does not pass the turn")
}

func TestAWoundShowsItsPenalty(t *testing.T) {
	g := fighting(t, "yags", "wolf", "wolf")
	g.Types("-2\n")
	assert.Contains(t, g.shown(), "Wounds 3 of 5 (wound penalty −10, applied when rolling)")
}

func TestInitiativeIsTypedReorderedOrLeftOut(t *testing.T) {
	g := staged(t, "petal-throne", "wolf", "2 wolf")
	order := func() (ids []scene.ID) {
		for _, place := range g.scene().Order() {
			ids = append(ids, place.Who)
		}
		return ids
	}
	g.Press("Run scene")
	g.Types("i3↓x\n")
	assert.True(t, kit.DialogOpen(), "a word is no initiative")
	g.Types("↓↑20↓9\n")
	assert.Equal(t, []scene.ID{2, 3, 1}, order())
	g.Types("↓↓<")
	assert.Equal(t, []scene.ID{2, 1, 3}, order())
	g.Types("i")
	g.Press("Skip initiative")
	assert.Nil(t, g.scene().Order()[0].Initiative)
}

func TestATypedConditionCountsDownAndIsRemembered(t *testing.T) {
	g := fighting(t, "petal-throne", "wolf", "wolf")
	g.Types("↓cdoused in oil 1\n")
	assert.Equal(t, "Doused in oil (1 round)", g.scene().Fighter(2).ConditionsText())
	g.Types("\n\n\n")
	assert.Empty(t, g.scene().Fighter(2).Conditions)
	g.Types("cdous\n")
	assert.Contains(t, g.lastSays(), "Doused in oil")
	g.Types("cremove\n")
	assert.Empty(t, g.scene().Fighter(g.scene().Acting()).Conditions)
}

func TestAnAttackTakesRealDiceAndTheGMsWord(t *testing.T) {
	g := fighting(t, "petal-throne", "wolf", "wolf")
	g.Types("a")
	g.Sees("Bite on Wolf 2: ")
	g.Types("2 4\n")
	g.Shows("Wolf hits Wolf 2 with Bite for 11 damage")
	assert.Empty(t, g.lost(2), "it is only a proposal")
	g.Types("\n")
	assert.Equal(t, map[string]int{"health": 11}, g.lost(2))

	g.Types("a2 4\n")
	g.Press("Make the action fail")
	g.Press("Accept")
	assert.Contains(t, g.lastSays(), "Wolf misses Wolf 2")
	assert.Equal(t, map[string]int{"health": 11}, g.lost(2))

	g.Types("a11\n")
	g.Shows("A d10 cannot show 11.")
}

func TestASpellCostsItsCasterEnergy(t *testing.T) {
	g := fighting(t, "petal-throne", "sorcerer", "wolf")
	g.Types("a")
	for _, move := range g.scene().Fighter(1).Moves() {
		if move.Kind == fight.Spell {
			break
		}
		g.Types("↓")
	}
	g.Types("2\n\n")
	assert.Positive(t, g.lost(1)["energy-pool"])
}

func TestAFightIsRunToItsEndInEachGameThatHasARule(t *testing.T) {
	for _, game := range []string{"petal-throne", "dark-eye", "yags", "joyous-heroes"} {
		g := fighting(t, game, "2 leader", "warrior")
		for turn := 0; len(g.scene().Standing()) > 1; turn++ {
			require.Less(t, turn, 300, game)
			if g.scene().Fighter(g.scene().Acting()).Hindrance() == "" {
				g.Types("a\n\n")
			}
			g.Types("\n")
		}
		g.Shows("Press E to end the fight.")
		g.Types("e\n")
		assert.True(t, g.scene().Ended(), game)
	}
}

func TestInMannersActingIsAConflict(t *testing.T) {
	g := fighting(t, "manners", "renowned duellist", "artisan")
	g.edit(func(s *scene.Scene) { s.Members[1].Sheet = s.Rules.NewCharacter() }) // so that it cannot be a tie
	g.Shows("Skills: ")
	g.Types("a")
	g.Press("Accept")
	assert.Regexp(t, `^.+ against .+\. .+ wins\.$`, g.lastSays())
	assert.Regexp(t, `: \d+ = `, g.scene().Log[len(g.scene().Log)-1].Working[0])
}

func TestSomeoneJoinsInMidFightByAFewNumbers(t *testing.T) {
	g := fighting(t, "petal-throne", "wolf", "wolf")
	g.Types("j")
	g.Press("Type in an NPC's numbers")
	g.Types("Ssú\t77\n")
	g.Idle()
	require.Len(t, g.scene().Order(), 3)
	joined := g.scene().On(1)[1]
	assert.Equal(t, "Ssú", joined.Name())
	assert.Equal(t, 77, g.scene().Fighter(joined.ID).Tracks()[0].Max)
}

func TestAnyEntryOfTheLogIsStruckOutAndTheLaterOnesStay(t *testing.T) {
	g := fighting(t, "petal-throne", "wolf", "wolf")
	g.Types("-3\n-4\nl↓")
	g.Press("Remove from the log")
	assert.Equal(t, map[string]int{"health": 4}, g.lost(1))
}

func TestAGroupTakesOneTypedInitiative(t *testing.T) {
	g := staged(t, "petal-throne", "guard", "3 wolf")
	g.Press("Run scene")
	g.Types("i")
	g.Press("Foes of one kind")
	g.Fills("3 × Wolf", "30\n")
	assert.Len(t, g.scene().Together(g.scene().Order()), 2)
	assert.Equal(t, scene.Place{Who: 4, Initiative: new(30)}, g.scene().Order()[2])
}
