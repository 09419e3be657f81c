package shell

import (
	"testing"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"

	"traitsmith/ui/internal/kit"
	"traitsmith/ui/internal/uitest"
)

const strong = `{"format": 1, "system": "petal-throne", "name": "Bo", "scores": {"strength": 7, "willpower": 5}}`

func TestAnAdjustmentIsTheNumberAsTyped(t *testing.T) {
	u := newUser(t)
	u.Open(u.write("a.tsmith", strong))
	u.Press("Health|")
	u.Types("-10\tA wound\n")
	assert.Equal(t, 50, u.Current().Sheet().Value("health").Number)
}

func TestAModifierIsTheNumberAsTyped(t *testing.T) {
	u := newUser(t)
	u.Open(u.write("a.tsmith", strong))
	u.menu("Rolls")
	u.Types("\t\t-3")
	assert.Contains(t, uitest.Shown(kit.Front()), "Strength 7 − modifier 3")
}

func TestWhatIsNoWholeNumberIsRefusedWithTheReason(t *testing.T) {
	u := newUser(t)
	u.Open(u.write("a.tsmith", strong))
	u.Press("Health|")
	u.Types("2,5\tA wound\n")
	assert.Empty(t, u.Current().Sheet().Build.Adjustments)
	assert.Contains(t, uitest.Shown(kit.Front()), "“2,5” is not a whole number.")
	u.Press("Close")

	u.page("Stats")
	u.Types("2,5")
	assert.Contains(t, uitest.Shown(kit.Front()), "“2,5” is not a whole number.")
	assert.False(t, u.Current().Modified())
	u.Types("\t")
	assert.NotContains(t, uitest.Shown(kit.Front()), "2,5")
	u.menu("Undo")
	u.Sees("There is nothing to undo.")
}

func TestATypedNumberIsOneUndoStep(t *testing.T) {
	u := newUser(t)
	u.Open(u.write("a.tsmith", strong))
	u.page("Stats")
	u.Types("12")
	assert.Equal(t, 12, u.Current().Sheet().Score("strength"))
	u.menu("Undo")
	assert.Equal(t, 7, u.Current().Sheet().Score("strength"))
	u.Types("4↑")
	assert.Equal(t, 5, u.Current().Sheet().Score("strength"))
}

func TestANumberCanBePasted(t *testing.T) {
	u := newUser(t)
	u.Open(u.write("a.tsmith", strong))
	u.Press("Health|")
	u.app.Clipboard().SetContent(" −12\n")
	if field, ok := u.window.Canvas().Focused().(fyne.Shortcutable); assert.True(t, ok) {
		field.TypedShortcut(&fyne.ShortcutPaste{Clipboard: u.app.Clipboard()})
		u.Types("\n")
	}
	assert.Equal(t, 48, u.Current().Sheet().Value("health").Number)
}

func TestANumberInTheHouseRulesMayPassThroughOneThatIsAMistake(t *testing.T) {
	u := newUser(t)
	u.campaignWith(nil)
	u.nameHouseRules("")
	u.Press("Stats|")
	u.Fills("Lowest", "12")
	u.Sees("1 mistake")
	u.Fills("Highest", "15")
	u.Sees("No errors found")
	u.Press("Save|")
	assert.Contains(t, u.read("c/yags.house-rules.toml"), "min = 12\nmax = 15")
}
