package kit

import "fyne.io/fyne/v2"

// area is a rectangle in the window. With no size, it is a point.
type area struct {
	corner fyne.Position
	size   fyne.Size
}

func areaOf(object Object) area {
	return area{fyne.CurrentApp().Driver().AbsolutePositionForObject(object), object.Size()}
}

func (a area) contains(point fyne.Position) bool {
	within := point.Subtract(a.corner)
	return within.X >= 0 && within.Y >= 0 && within.X <= a.size.Width && within.Y <= a.size.Height
}

// pressOrigin is where the press is that is being acted on. It is nil for a shortcut or the main menu.
// So one action serves a button and a menu item, and the list that it opens is at the right position for each.
var pressOrigin *area

// runFrom runs an action, which may be nil, as the result of a press.
func runFrom(where area, action func()) { runFromOrigin(&where, action) }

func runFromOrigin(where *area, action func()) {
	if action == nil {
		return
	}
	earlier := pressOrigin
	pressOrigin = where
	Guard(action)
	pressOrigin = earlier
}

// beside puts a card under an area, or over it if that leaves more of it in view, and never beyond the window.
func (a area) beside(wanted, window fyne.Size) area {
	margin := Em(0.3)
	a.corner.Y = max(min(a.corner.Y, window.Height-a.size.Height), 0) // what has the focus may have been scrolled away
	top, bottom := a.corner.Y-2, a.corner.Y+a.size.Height+2
	above := top - margin
	below := window.Height - margin - bottom
	card := area{fyne.NewPos(a.corner.X, bottom), wanted.Min(window.SubtractWidthHeight(2*margin, 2*margin))}
	switch {
	case wanted.Height <= below:
	case a.size.IsZero(): // a menu at the pointer slides up, and stays whole
		card.corner = fyne.NewPos(a.corner.X+2, window.Height-margin-card.size.Height)
	case above > below:
		card.size.Height = min(card.size.Height, above)
		card.corner.Y = top - card.size.Height
	default:
		card.size.Height = below
	}
	card.corner.X = max(min(card.corner.X, window.Width-margin-card.size.Width), 0)
	return card
}

// From runs an action as if an object had been pressed, so that a list opens there.
func From(object Object, action func()) { runFrom(areaOf(object), action) }
