package kit

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
)

// spot is content for the mouse alone, inside something that the keyboard reaches as a whole.
type spot struct {
	Box
	action func(at fyne.Position)
}

// Spot makes content tappable, but not a stop for the Tab key.
func Spot(content Object, action func(at fyne.Position)) Object {
	s := &spot{Box: Box{content: content}, action: action}
	s.ExtendBaseWidget(s)
	return s
}

func (s *spot) Tapped(event *fyne.PointEvent) {
	if !secondClick(event) {
		Guard(func() { s.action(event.Position) })
	}
}

// TappedSecondary leaves a right click to the thing that the spot is in.
func (s *spot) TappedSecondary(event *fyne.PointEvent) {
	for _, around := range pathTo(Front(), s) {
		if p, ok := around.(*Pressable); ok {
			p.TappedSecondary(event)
			return
		}
	}
}

func (s *spot) Cursor() desktop.Cursor { return desktop.PointerCursor }
