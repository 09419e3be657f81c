package editor

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"traitsmith/ui/internal/kit"
	"traitsmith/ui/internal/uitest"
)

func TestTalentsStandUnderHeadingsAndAreFoundByTyping(t *testing.T) {
	u := editing(t, sheetOf(t, "joyous-heroes", `"name": "Ann"`), "Creation")
	u.Press("Let me type in my own dice")
	u.Press("Roll five dice")
	u.Sees("the 5 dice show, such as 3 5 1 6 2.")
	u.Types("33445\n")
	u.Press("Use these scores")
	u.Press("Continue")
	u.Press("Roll one die")
	u.Sees("what the die shows")
	u.Types("1\n")
	u.Sees("Talents: combat|Ambidextrous|")

	u.Until("the search to take the keyboard", func() bool {
		_, inField := kit.Window().Canvas().Focused().(*kit.Field)
		return inField
	})
	u.Types("attract")
	u.Sees("Talents: social|Attractive|A die gives its level. 1: Social +1 die. 2: Social +2 dice. 3:")
	assert.NotContains(t, uitest.Shown(kit.Front()), "Ambidextrous")
	u.Types("\n")
	u.Press("Roll one die")
	u.Types("2\n")
	u.Sees("Attractive is at level 2. Social +2 dice.")
}

func TestNothingTakesExchangesBackUnsaid(t *testing.T) {
	document := sheetOf(t, "dark-eye", `"name": "Ann"`)
	u := editing(t, document, "Creation")
	u.Press("Let me type in my own dice")
	u.Press("Roll eight dice")
	u.Types("33344451\n")
	u.Press("Roll seven dice")
	u.Types("1234123\n")
	u.Press("Use these scores")
	kit.Focus(u.Find("Finish"))
	u.Find("Courage 10 to 11").Tapped(nil) // as the mouse does, which leaves the focus
	u.Sees("Balance the exchange")
	u.Types("\n")
	assert.Equal(t, 11, document.Sheet().Score("courage"), "Enter pays, and takes nothing back")

	u.Press("Make this hero a magician")
	u.Sees("This first undoes the exchanges")
}

func TestTypedDiceNeedSpacesOnlyBetweenTotals(t *testing.T) {
	dice, err := typedRolls("35 1,6", true)
	assert.NoError(t, err)
	assert.Equal(t, []int{3, 5, 1, 6}, dice)

	totals, err := typedRolls("12; −1 + 7", false)
	assert.NoError(t, err)
	assert.Equal(t, []int{12, -1, 7}, totals)

	_, err = typedRolls("3 and 4", false)
	assert.EqualError(t, err, "type only the numbers")
}

func TestStartingAgainTakesBackAllThatTheDiceGave(t *testing.T) {
	document := sheetOf(t, "dark-eye", `"name": "Ann"`)
	u := editing(t, document, "Creation")
	u.Press("Roll eight dice")
	u.Shows("Rolled ")
	assert.NotContains(t, uitest.Shown(kit.Front()), "Every roll is listed here.")
	u.Press("Start again")
	assert.Empty(t, document.Sheet().Build.Log)
	assert.Empty(t, document.Sheet().Build.Scores)
	u.Shows("Every roll is listed here.")
}
