package stage

import (
	"strings"
	"testing"

	"traitsmith/rules/scene"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestEnterLeadsFromTheTitleThroughEachSide(t *testing.T) {
	g := staged(t, "petal-throne")
	g.Types("Ambush\n2 warrior\n4 guard, 1 elite sorcerer, 2 wolves\n")
	assert.Equal(t, "Ambush", g.scene().Title)
	assert.Len(t, g.scene().On(0), 2)
	assert.Equal(t, "4 × Guard, 1 × Elite Sorcerer, 2 × Wolf", g.foes())
	g.Undo()
	assert.Len(t, g.scene().Members, 2, "a list is one step")
}

func TestAMisspeltListMakesNobodyAndStaysToBeMended(t *testing.T) {
	g := staged(t, "petal-throne", "warrior")
	g.Types("\n2 wolf, 1 gaurd\n")
	g.Shows("The nearest name is Guard.")
	assert.Empty(t, g.foes())
	g.Types("\n")
	g.Shows("The nearest name is Guard.")
}

func TestTheKnownNamesAreShownWhileThereAreNoFoesOrAListIsTyped(t *testing.T) {
	g := staged(t, "petal-throne")
	timesShown := func() int { return strings.Count(g.shown(), "The names that you can use are Guard, Warrior") }
	assert.Equal(t, 1, timesShown(), "under the foes")
	g.Types("\n2 g")
	assert.Equal(t, 2, timesShown(), "under the party too")
	g.Types("uards\nwolf\n")
	assert.Zero(t, timesShown())
}

func TestFoesAreChosenFromAListWithoutTyping(t *testing.T) {
	g := staged(t, "petal-throne")
	g.Press("Generate new NPCs or creatures…")
	g.Types("Guard\n")
	g.Sees("Add to the scene: Guard")
	g.Types("3\t↑")
	g.Press("Add|")
	assert.Equal(t, "3 × Weak Guard", g.scene().List(g.scene().Members))
}

func TestAMemberIsRerolledCopiedRenamedMovedAndTakenOut(t *testing.T) {
	g := staged(t, "petal-throne", "warrior", "guard")
	more := func(name, keys string) {
		g.Settle()
		g.PressBeside(name, "More…")
		g.Types(keys)
	}
	first := g.scene().Members[1]
	more(first.Name(), "Generate again\n")
	rerolled := g.scene().Members[1]
	assert.Equal(t, first.ID, rerolled.ID)
	assert.NotSame(t, first.Sheet, rerolled.Sheet)

	more(rerolled.Name(), "Rename\nCaptain\n")
	more("Captain", "Duplicate\n")
	more("Captain 2", "Move\nparty\n")
	more("Captain", "Remove\n")
	require.Len(t, g.scene().On(0), 2)
	assert.Equal(t, "Captain 2", g.scene().On(0)[1].Name())
	assert.Empty(t, g.foes())
}

func TestTheWeighingFollowsTheCast(t *testing.T) {
	g := staged(t, "petal-throne", "2 elite warrior")
	g.Sees("Add fighters to both sides")
	g.Types("\nwolf\n")
	g.Sees("The party|100%|Foes|0%|")
	g.Shows("rules and numbers behind these odds")
	g.Types("12 elite guard\n")
	g.Sees("The party|0%|Foes|100%|")
	g.Shows(g.scene().Members[0].Name() + "|100%|")
}

func TestTheWindowTakesKeysWhileItWeighs(t *testing.T) {
	g := staged(t, "yags", "40 wolf", "40 wolf")
	g.Types("Wolves") // no result can come between these keys, since only the queue delivers one
	assert.Equal(t, "Wolves", g.scene().Title)
	g.Shows("Simulating the fight…")
	g.edit(func(s *scene.Scene) { s.Members = s.Members[:1] })
	g.Sees("Add fighters to both sides")
}

func TestAnOfferIsTakenAsOneStep(t *testing.T) {
	g := staged(t, "petal-throne", "3 warrior", "1 wolf")
	g.Press("Deadly")
	g.Sees("a 20% chance to win")
	g.Types("\n")
	assert.NotEqual(t, "1 × Wolf", g.foes())
	result, err := g.scene().Weigh(t.Context(), 2000, 1)
	require.NoError(t, err)
	assert.InDelta(t, 0.2, result.Wins[0], 0.2)
	g.Undo()
	assert.Equal(t, "1 × Wolf", g.foes())
}

func TestAGameWithoutAFightRuleSaysSo(t *testing.T) {
	staged(t, "manners", "duellist", "rogue").
		Sees("Manners has no rules for fights. The scene can still be printed and run.")
}

func TestTheNotesTakeTheKeyboard(t *testing.T) {
	g := staged(t, "petal-throne")
	g.Press("Notes")
	g.Settle()
	g.Types("Torches gutter.\tThe priest lies.")
	assert.Equal(t, "Torches gutter.", g.scene().Notes)
	assert.Equal(t, "The priest lies.", g.scene().Secrets)
}

func TestAnNPCIsMarkedAsImportantFromTheirMenu(t *testing.T) {
	g := staged(t, "petal-throne", "warrior", "guard")
	g.Settle()
	g.PressBeside(g.scene().Members[1].Name(), "More…")
	g.Types("important\n")
	assert.True(t, g.scene().Members[1].Main)
	g.Shows("Important NPC")
}
