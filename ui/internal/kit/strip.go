package kit

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
)

// Strip is a row that cuts nothing short. It shows as many whole objects as fit, always with the current one among
// them, and ends with a button for the rest.
type Strip struct {
	*fyne.Container
	row     *fyne.Container
	more    Object
	current int // or -1
	first   int // of those in view, which stay where they are for as long as they can
}

const stripGap = 0.2

// NewStrip makes an empty strip. The button more is shown only while something is left out.
func NewStrip(more Object) *Strip {
	s := &Strip{row: Row(stripGap), more: more, current: -1}
	s.Container = container.New(stripLayout{s}, s.row, more)
	return s
}

// Row is the container to fill.
func (s *Strip) Row() *fyne.Container { return s.row }

// KeepInView says which object is the current one, and makes room for it. Call it after each change of the row.
func (s *Strip) KeepInView(index int) {
	s.current = index
	layOut(s.Container)
}

// endOf gives the index after the last object that fits a width, from a first one on. That one always counts.
func (s *Strip) endOf(first int, width float32) int {
	for end := first; end < len(s.row.Objects); end++ {
		width -= s.row.Objects[end].MinSize().Width
		if width < 0 && end > first {
			return end
		}
		width -= Em(stripGap)
	}
	return len(s.row.Objects)
}

// scrollTo moves the view as little as brings the current object into it, and leaves no room unused at its end.
func (s *Strip) scrollTo(width float32) {
	count := len(s.row.Objects)
	s.first = max(min(s.first, count-1), 0)
	if s.current >= 0 {
		s.first = min(s.first, s.current)
	}
	for s.endOf(s.first, width) <= min(s.current, count-1) {
		s.first++
	}
	for s.first > 0 && s.endOf(s.first-1, width) == count {
		s.first--
	}
}

type stripLayout struct{ *Strip }

func (s stripLayout) MinSize([]Object) fyne.Size { return fyne.NewSize(0, s.row.MinSize().Height) }

func (s stripLayout) Layout(_ []Object, size fyne.Size) {
	isFull := s.endOf(0, size.Width) < len(s.row.Objects)
	SetVisible(s.more, isFull)
	if isFull {
		button := s.more.MinSize()
		size.Width -= button.Width + Em(stripGap)
		s.more.Resize(button)
		s.more.Move(fyne.NewPos(size.Width+Em(stripGap), (size.Height-button.Height)/2))
	}
	s.scrollTo(size.Width)
	end := s.endOf(s.first, size.Width)
	for i, object := range s.row.Objects {
		SetVisible(object, i >= s.first && i < end)
	}
	s.row.Resize(size)
	layOut(s.row)
}
