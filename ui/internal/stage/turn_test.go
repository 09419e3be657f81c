package stage

import (
	"regexp"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"traitsmith/rules/character"
	"traitsmith/rules/scene"
	"traitsmith/ui/internal/kit"
	"traitsmith/ui/internal/uitest"
)

// casting is a fight in which Ana, who has a player, knows Fire Bolt and a spell for three targets.
func casting(t *testing.T) gm {
	g := fighting(t, "petal-throne", "elite sorcerer", "3 wolf")
	g.withPlayer(1)
	g.edit(func(s *scene.Scene) {
		s.Members[0].Sheet = s.Members[0].Sheet.Try(func(b *character.Build) {
			b.SetSkill("ritual-magic", 3)
			frost := map[string]string{"level": "1", "spell-harm": "2d6", "spell-targets": "3"}
			b.Items = []character.Item{
				{List: "spells", ID: "fire-bolt"},
				{List: "spells", Name: "Frost", Fields: frost},
			}
		})
	})
	return g
}

func TestASpellTakesThreePressesAndNoDialog(t *testing.T) {
	g := casting(t)
	g.Sees("% to succeed · costs 7")
	g.Click("Fire Bolt")
	g.ClickAt(g.onRow(3, -12)) // its Target and roll button
	assert.False(t, kit.DialogOpen())
	g.Shows("Fire Bolt on Wolf 2")
	g.Click("Accept and next turn")
	assert.Equal(t, 7, g.lost(1)["energy-pool"])
	assert.Equal(t, scene.ID(2), g.scene().Acting())
}

func TestAClickOnAFighterChoosesTheTargetAndRollsNothing(t *testing.T) {
	g := casting(t)
	g.Click("Fire Bolt")
	g.ClickAt(g.onRow(3, -2)) // on its bar, which is a target like the rest of the row
	g.Sees("Fire Bolt on Wolf 2: ")
	assert.NotContains(t, g.shown(), "Accept")
	assert.Contains(t, uitest.Drawn(kit.Front()), "|Target|and roll|")

	g.Click("Roll|")
	g.Shows("Accept and next turn")
	assert.NotContains(t, uitest.Drawn(kit.Front()), "|Target|and roll|")
}

func TestTickedFoesAreNoTargetsOfAHealingSpell(t *testing.T) {
	g := casting(t)
	g.edit(func(s *scene.Scene) {
		s.Members[0].Sheet = s.Members[0].Sheet.Try(func(b *character.Build) { b.Items[0].ID = "mend-flesh" })
	})
	g.ClickAt(g.onRow(2, 1))
	g.ClickAt(g.onRow(3, 1))
	g.Click("Mend Flesh")
	g.Sees("Mend Flesh on Ana: ")
}

func TestFurtherTargetsAndOtherDiceChangeTheResultInPlace(t *testing.T) {
	g := casting(t)
	g.Click("Frost")
	g.ClickAt(g.onRow(2, 8))
	g.Click("Roll|")
	assert.NotContains(t, g.shown(), "d10 to cast Frost", "the working has the room until the GM asks")
	g.Click("Change the dice or the result")
	g.Fills("d10 to cast Frost", "1")
	g.Fills("The spell's damage (2d6)", "13")
	g.Shows("cannot add up to 13")
	g.Types("\n")
	assert.Empty(t, g.lost(2), "what cannot be read is not accepted")

	g.Fills("The spell's damage (2d6)", "9")
	g.TakeKeyboard()
	g.ClickAt(g.onRow(3, 8))
	g.ClickAt(g.onRow(4, 8))
	g.ClickAt(g.onRow(3, 12)) // which takes it off again
	g.Click("Accept and act again|")
	assert.Equal(t, []int{0, 9, 0, 9},
		[]int{g.lost(1)["health"], g.lost(2)["health"], g.lost(3)["health"], g.lost(4)["health"]})
}

func TestAFigureAndAConditionAreChangedBeforeTheResultIsAccepted(t *testing.T) {
	g := fighting(t, "petal-throne", "wolf", "wolf")
	g.Types("a2 4\n")
	g.Under("Health lost by Wolf 2")
	g.Types("3")
	g.Press("Add a condition")
	g.Types("prone 2\n")
	g.Shows("Wolf hits Wolf 2 with Bite for 3 damage (22 Health left), and Wolf 2 is Prone for 2 rounds.")
	g.Types("n")
	assert.Equal(t, 3, g.lost(2)["health"], "passing the turn accepts the result")
	assert.Equal(t, "Prone (2 rounds)", g.scene().Fighter(2).ConditionsText())
}

func TestAnNPCsActionIsChosenAndAPlayersIsNot(t *testing.T) {
	g := fighting(t, "petal-throne", "warrior", "wolf")
	g.Sees("This is the suggested action.")
	g.Shows("|Manner: ")
	g.withPlayer(1)
	g.Sees("Next turn")
	assert.NotContains(t, g.shown(), "suggested action")

	g.Types("\n")
	g.Sees("Bite on Ana: ")
	g.Click("Roll|")
	g.Shows("Accept")
}

func TestTheFoesArePlayedInStepsThatCanBeReadAndUndone(t *testing.T) {
	g := fighting(t, "petal-throne", "2 elite warrior", "2 wolf")
	g.Types("\n\n")
	before := g.scene()
	g.Click("Auto-play foes' turns")
	g.Sees("What the foes did")
	assert.Regexp(t, `\|Wolf (hits|misses) .*\|Wolf 2 (hits|misses) `, g.shown())
	require.Equal(t, 2, g.scene().Round())

	g.Click("Undo these turns")
	assert.Same(t, before, g.scene())
	g.Types("p")
	g.Undo()
	assert.Contains(t, g.Undo(), "Undone: Wolf 2 ")
}

func TestASaveAfterATypedWoundAndOneAtTheEndOfATurnTakeRealDice(t *testing.T) {
	g := fighting(t, "petal-throne", "wolf", "wolf")
	g.Types("-12\n")
	assert.Equal(t, 12, g.lost(1)["health"], "the wound does not wait for its check")
	g.Types("10")
	assert.Equal(t, "Wolf loses 12 Health (13 left) and is Stunned for 1 round.", g.lastSays())
	g.Fills("Wolf: Willpower check", "1\n")
	assert.Equal(t, "Wolf loses 12 Health (13 left).", g.lastSays())
	assert.Len(t, g.scene().Log, 2)

	g.Types("\ncheld\n\n\n\n")
	g.Fills("Wolf 2: Held", "10")
	assert.NotEmpty(t, g.scene().Fighter(2).Conditions)
	g.Fills("Wolf 2: Held", "1\n")
	assert.Empty(t, g.scene().Fighter(2).Conditions)
	assert.NotEmpty(t, g.scene().FightID)
	assert.Equal(t, 3, g.scene().Round())
}

func TestWhoWinsFollowsTheFightAndWarnsOfAFall(t *testing.T) {
	g := fighting(t, "petal-throne", "elite warrior", "wolf")
	g.withPlayer(1)
	g.Until("the odds", func() bool { return regexp.MustCompile(`The party\|(9\d|100)%`).MatchString(g.shown()) })
	assert.NotContains(t, g.shown(), "put out of the fight")
	g.Types("cbound 9\n=1\n")
	g.Fills("Ana: Willpower check", "1\n")
	g.Sees("Likely to be put out of the fight: Ana (")
}

func TestAnySpellIsFoundByNameAndTakesItsDieFromTheKeyboard(t *testing.T) {
	g := casting(t)
	g.Types("↓↓sfire\n1\n")
	assert.Contains(t, g.lastSays(), "Ana casts Fire Bolt on Wolf 2, who loses 19 Health")
}

func TestRealDiceGoToTheirOwnFieldsBeforeTheRoll(t *testing.T) {
	g := fighting(t, "dark-eye", "warrior", "goblin")
	g.withPlayer(1)
	g.Click("Sword")
	g.Shows("Attack (d20)|Parry (d20)|Damage (d6)|")
	g.Types("1  ")
	g.Fills("Damage (d6)", "5")
	g.Click("Roll|")
	g.Fills("Parry (d20)", "20")
	g.Shows("Attack: rolled 1, needed")
	g.Shows("Damage to Life: roll 5 + ")
	g.Fills("Parry (d20)", "1")
	g.Shows("Goblin fends off Ana's Sword.")
}

func TestTheChancesFollowTheFoeThatIsClicked(t *testing.T) {
	g := fighting(t, "petal-throne", "wolf", "wolf, giant serpent")
	g.withPlayer(1)
	for _, foe := range []string{"Giant serpent", "Wolf 2"} {
		g.Click(foe)
		g.Shows("The chances shown are against " + foe + ".")
	}
}

func TestOneUndoTakesBackAcceptAndNextTurn(t *testing.T) {
	g := fighting(t, "petal-throne", "wolf", "wolf")
	before := g.scene()
	g.Types("a2 4\n")
	g.Click("Accept and next turn")
	g.Click("Undo")
	assert.Same(t, before, g.scene())
	g.Sees("This is the suggested action") // which shows the page anew
	g.Shows("Undone: Wolf hits Wolf 2")
}

func TestOneOfTheFoesActionsIsOpenedAgainForAPlayersOwnDie(t *testing.T) {
	g := fighting(t, "petal-throne", "elite warrior", "2 wolf")
	g.Types("\np")
	g.Sees("What the foes did")
	first := g.scene().Log[2].Says
	g.Click("Change…")
	assert.Equal(t, scene.ID(2), g.scene().Acting())
	g.Shows(first)
	g.Fills("Attacker's d10", "1")
	g.Fills("Defender's d10", "10\n")
	assert.Contains(t, g.lastSays(), "Wolf hits ")
}

func TestEndingASceneAsksAboutAResultThatIsWaiting(t *testing.T) {
	for answer, lost := range map[string]int{"Accept the roll": 3, "Discard the roll": 0} {
		t.Run(answer, func(t *testing.T) {
			g := fighting(t, "petal-throne", "wolf", "wolf")
			g.Types("a2 4\n")
			g.Under("Health lost by Wolf 2")
			g.Types("3")
			g.Click("End the fight…")
			g.Sees("have not yet accepted its result")
			assert.Empty(t, g.lost(2))
			g.Click(answer)
			g.Press("End the fight")
			assert.True(t, g.scene().Ended())
			assert.Equal(t, lost, g.lost(2)["health"])
		})
	}
}

func TestTheTargetIsTaggedWhenTwoFoesInARowAimAtIt(t *testing.T) {
	g := fighting(t, "petal-throne", "elite leader", "2 weak farmer")
	g.withPlayer(1)
	g.Types("n")
	g.Sees("This is the suggested action.")
	g.Click("Roll|")
	g.Click("Accept and next turn")
	g.Sees("This is the suggested action.")
	assert.Contains(t, uitest.Drawn(kit.Front()), "|Target|")
}
