package kit_test

import (
	"testing"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"

	"traitsmith/ui/internal/kit"
	"traitsmith/ui/internal/uitest"
)

// folded shows parts that need 20, 30 and 20 ems.
func folded(t *testing.T) (*uitest.User, *kit.Folds) {
	var folds *kit.Folds
	u := uitest.Show(t, func() kit.Object {
		folds = kit.NewFolds(kit.NewFold("l", 20, 0), kit.NewFold("m", 30, 0), kit.NewFold("r", 20, 0))
		return folds.Container
	})
	folds.Left.Set(kit.Button("left", func() {}))
	folds.Middle.Set(kit.Button("middle", func() {}))
	folds.Right.Set(kit.Button("right", func() {}))
	return u, folds
}

func widen(u *uitest.User, ems float32) {
	kit.Window().Resize(fyne.NewSize(kit.Em(ems), 600))
	u.Settle()
}

func TestPanelsFoldAwayAsTheWindowNarrowsAndComeBack(t *testing.T) {
	u, _ := folded(t)
	for _, step := range []struct {
		ems  float32
		want string
	}{{70, "left|middle|right|"}, {69, "L|middle|right|"}, {50, "L|middle|R|"}, {100, "left|middle|right|"}} {
		widen(u, step.ems)
		assert.Equal(t, step.want, uitest.Shown(kit.Front()), step.ems)
		assert.Empty(t, uitest.Cramped(kit.Front()), step.ems)
	}
}

func TestPanelsTakeTurnsAndWithoutRoomTakeThePlaceOfTheWork(t *testing.T) {
	u, _ := folded(t)
	widen(u, 60)
	u.Click("L|")
	u.Shows("left|middle|R|")
	assert.Equal(t, u.Find("left"), kit.Window().Canvas().Focused())
	widen(u, 50)
	u.Shows("L|middle|R|")
	assert.Nil(t, kit.Window().Canvas().Focused(), "the focus has gone with its panel")
	u.Press("R|")
	u.Shows("L|M|right|")
	u.Press("M|")
	u.Shows("L|middle|R|")
}

func TestAPanelThatIsPutAwayStaysAwayAndAnEmptyOneHasNoTitle(t *testing.T) {
	u, folds := folded(t)
	widen(u, 100)
	folds.Left.Toggle()
	folds.Right.Set()
	widen(u, 120)
	assert.Equal(t, "L|middle|", uitest.Shown(kit.Front()))
	folds.Left.Toggle()
	assert.Equal(t, "left|middle|", uitest.Shown(kit.Front()))
}

func TestTheRightPanelIsDraggedWiderAsFarAsTheWorkAllows(t *testing.T) {
	u, _ := folded(t)
	widen(u, 100)
	right := u.Find("right")
	for _, step := range []struct{ by, want float32 }{{-10, 30}, {-60, 50}, {90, 20}} {
		edge := uitest.Corner(right).AddXY(-1, 100)
		var grip fyne.Draggable
		uitest.Walk(kit.Front(), func(o kit.Object) {
			if draggable, ok := o.(fyne.Draggable); ok && o.Size().Width < 10 {
				grip = draggable
			}
		})
		to := edge.Subtract(uitest.Corner(grip.(kit.Object))).AddXY(kit.Em(step.by), 0)
		grip.Dragged(&fyne.DragEvent{PointEvent: fyne.PointEvent{Position: to}})
		assert.InDelta(t, kit.Em(step.want), right.Size().Width, 2)
	}
}
