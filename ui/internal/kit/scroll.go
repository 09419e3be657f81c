package kit

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"traitsmith/ui/internal/look"
)

// scrolled is the content of a scroller. When it shrinks it pulls the view back, which Fyne would leave past its end.
type scrolled struct {
	inset
	scroll *container.Scroll
}

func (s scrolled) Layout(objects []Object, size fyne.Size) {
	s.scroll.Offset.Y = max(min(s.scroll.Offset.Y, size.Height-s.scroll.Size().Height), 0)
	s.inset.Layout(objects, size)
}

// Scroll lets content be taller than its room.
func Scroll(content Object) *container.Scroll {
	scroll := container.NewVScroll(nil)
	scroll.Content = container.New(scrolled{inset{x: 0.9, y: 0.6}, scroll}, content)
	return scroll
}

type upTo struct {
	inset
	most float32
}

func (u upTo) MinSize(objects []Object) fyne.Size {
	return fyne.NewSize(0, min(Children(objects[0])[0].MinSize().Height, u.most*look.TextSize))
}

// UpTo is as tall as its content, up to a height, and then scrolls.
func UpTo(height float32, content Object) Object {
	return container.New(upTo{most: height}, Scroll(content))
}

// Reveal scrolls an object into view.
func Reveal(target Object) {
	path := pathTo(Front(), target)
	at := slices.IndexFunc(path, func(o Object) bool { _, scrolls := o.(*container.Scroll); return scrolls })
	if at < 1 {
		return
	}
	scroll := path[at].(*container.Scroll)
	scroll.Content.Resize(scroll.Content.MinSize().Max(scroll.Size())) // the target may be new since the last frame
	var corner fyne.Position
	for _, object := range path[:at-1] {
		corner = corner.Add(object.Position())
	}
	margin := fyne.NewSquareOffsetPos(Em(0.6))
	start, end := corner.Subtract(margin), corner.Add(target.Size()).Add(margin).Subtract(scroll.Size())
	within := func(offset, end, start float32) float32 { return max(min(max(offset, end), start), 0) }
	scroll.ScrollToOffset(fyne.NewPos(within(scroll.Offset.X, end.X, start.X), within(scroll.Offset.Y, end.Y, start.Y)))
}

// page scrolls the area that has the focus, or failing that, the first one in front.
func page(direction float32) {
	focused, _ := Window().Canvas().Focused().(Object)
	path := append(pathTo(Front(), focused), Front())
	for _, around := range path {
		if scroll := firstScroll(around); scroll != nil {
			scroll.ScrollToOffset(scroll.Offset.AddXY(0, direction*scroll.Size().Height*0.8))
			return
		}
	}
}

func firstScroll(object Object) *container.Scroll {
	if scroll, ok := object.(*container.Scroll); ok {
		return scroll
	}
	for _, child := range visible(Children(object)) {
		if scroll := firstScroll(child); scroll != nil {
			return scroll
		}
	}
	return nil
}
