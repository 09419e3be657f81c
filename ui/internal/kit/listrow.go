package kit

import (
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/theme"
)

// listRow is a row that knows how to show an item.
type listRow struct {
	spot
	index int
	show  func(index int)
	menu  func()

	isMarked, isHovered bool
}

func (r *listRow) Tapped(event *fyne.PointEvent) {
	if !secondClick(event) {
		r.spot.Tapped(event)
		rowClick.point = event.AbsolutePosition
		rowClick.at = time.Now()
	}
}

// MouseIn keeps the pointer from Fyne's list, which would paint a second ground under the marked row.
func (r *listRow) MouseIn(*desktop.MouseEvent)    { r.restyle(r.isMarked, true) }
func (r *listRow) MouseOut()                      { r.restyle(r.isMarked, false) }
func (r *listRow) MouseMoved(*desktop.MouseEvent) {}

func (r *listRow) restyle(isMarked, isHovered bool) {
	r.isMarked = isMarked
	r.isHovered = isHovered
	switch {
	case isMarked:
		r.Paint(theme.ColorNameSelection, theme.ColorNamePrimary, 1)
	case isHovered:
		r.Paint(theme.ColorNameHover, "", 0)
	default:
		r.Paint("", "", 0)
	}
}

// rowClick is the last click on any list's row.
var rowClick struct {
	point fyne.Position
	at    time.Time
}

// secondClick reports the rest of a double click on a row.
// Its first click has acted, and may have put anything under the pointer.
func secondClick(event *fyne.PointEvent) bool {
	const slip = 4
	return event != nil && time.Since(rowClick.at) < fyne.CurrentApp().Driver().DoubleTapDelay() &&
		area{rowClick.point.SubtractXY(slip, slip), fyne.NewSquareSize(2 * slip)}.contains(event.AbsolutePosition)
}

func (r *listRow) TappedSecondary(event *fyne.PointEvent) {
	runFrom(area{corner: event.AbsolutePosition}, r.menu)
}
