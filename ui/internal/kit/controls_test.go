package kit_test

import (
	"testing"

	"fyne.io/fyne/v2/test"
	"fyne.io/fyne/v2/theme"
	"github.com/stretchr/testify/assert"

	"traitsmith/ui/internal/kit"
	"traitsmith/ui/internal/uitest"
)

func TestAButtonIsPressedInThreeWaysUnlessItIsBarred(t *testing.T) {
	presses := 0
	button := kit.Button("Roll", func() { presses++ })
	u := narrow(t, button)
	for _, enabled := range []bool{true, false} {
		button.SetEnabled(enabled)
		u.Click("Roll")
		kit.Focus(button)
		u.Types(" \n")
		assert.Equal(t, 3, presses)
	}
	u.Types("↓")
	assert.Equal(t, u.Find("Under"), kit.Window().Canvas().Focused())
}

func TestACheckTellsOfTheUsersTicksAlone(t *testing.T) {
	var told []bool
	check := kit.NewCheck(kit.Body("Keep"), func(on bool) { told = append(told, on) })
	u := narrow(t, check.Pressable)
	check.Set(true)
	u.Click("Keep")
	kit.Focus(check.Pressable)
	u.Types(" ")
	assert.Equal(t, []bool{false, true}, told)
}

func TestAStepperIsSteppedWithinItsRangeOrTypedOver(t *testing.T) {
	var stepper *kit.Stepper
	var told []int
	u := uitest.Show(t, func() kit.Object {
		stepper = kit.NewStepper(-2, 12, 11, func(n int) { told = append(told, n) })
		return kit.Column(0, kit.Row(0, stepper.Box))
	})
	u.Click("+")
	u.Click("+")
	u.Click("−")
	kit.Focus(stepper.Box)
	u.Types("↓-2")
	assert.Equal(t, []int{12, 11, 10, -2}, told)
	u.Types("x")
	u.Shows("“-2x” is not a whole number.")
	assert.Equal(t, 10, stepper.Value(), "as before the typing")
}

func TestAPipPicksItsLevel(t *testing.T) {
	picked := 0
	pips := kit.NewPips(func(level int) { picked = level })
	u := narrow(t, pips)
	pips.Draw(-2, 3, 1)
	u.Settle()
	u.ClickAt(uitest.Corner(pips).AddXY(5, 10))
	assert.Equal(t, -2, picked)
	pips.Draw(1, 100, 1)
	assert.Zero(t, pips.MinSize().Width, "too many to count")
}

func TestAPageIsBuiltWhenItIsFirstShownAndEnterGoesIntoIt(t *testing.T) {
	var built []string
	page := func(title string) *kit.Page {
		return &kit.Page{
			Title: title,
			Build: func() kit.Object {
				built = append(built, title)
				return kit.Button("On "+title, func() {})
			},
		}
	}
	tabs := kit.NewTabs(page("Stats"), page("Gear"), page("GM"))
	u := uitest.Show(t, func() kit.Object { return tabs.Container })
	u.Click("Stats")
	kit.Focus(u.Find("Gear"))
	u.Types("\n")
	assert.Equal(t, u.Find("On Gear"), kit.Window().Canvas().Focused())
	tabs.Enter(3)
	assert.Equal(t, "Stats|Gear|GM|On Stats|", uitest.Shown(kit.Front()))
	assert.Equal(t, []string{"Stats", "Gear"}, built)
}

func TestARowThatStaysKeepsItsFocus(t *testing.T) {
	rows := kit.NewRows(kit.Column(0), func() (kit.Object, func(string)) {
		button := kit.Button("", func() {})
		return button, button.Label.Set
	})
	u := narrow(t, rows.Container)
	rows.Set([]string{"a", "b", "c"})
	kit.Focus(u.Find("b"))
	rows.Set([]string{"x", "y"})
	assert.Equal(t, u.Find("y"), kit.Window().Canvas().Focused())
	rows.Set([]string{"x"})
	assert.Nil(t, kit.Window().Canvas().Focused())
}

func TestSeveralArePickedByTicksOrOneByEnter(t *testing.T) {
	u := narrow(t, kit.Spacer())
	var picked []string
	options := []kit.Option{{ID: "a", Name: "Ann"}, {ID: "b", Name: "Bo"}, {ID: "c", Name: "Cy"}}
	for keys, want := range map[string][]string{" ↓↓ \n": {"a", "c"}, "bo\n": {"b"}, "  ↓\n": {"b"}} {
		kit.PickSeveral("Who?", "Add", options, func(ids []string) { picked = ids })
		u.Types(keys)
		assert.Equal(t, want, picked, keys)
	}
}

func TestAMeterIsFilledToItsShareAndNoFurther(t *testing.T) {
	meter := kit.NewMeter()
	narrow(t, meter)
	for share, want := range map[float64]float32{0.25: 0.25, -1: 0, 3: 1} {
		meter.Set(share, theme.ColorNamePrimary)
		assert.InDelta(t, want*meter.Size().Width, test.WidgetRenderer(meter).Objects()[0].Size().Width, 0.01)
	}
	assert.Positive(t, meter.Size().Width)
}
