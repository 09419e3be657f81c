package kit

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
)

// scrollContent is the content of a scroller.
// When it shrinks it pulls the view back, which Fyne would leave past its end.
type scrollContent struct {
	inset
	scroll *container.Scroll
}

func (s scrollContent) Layout(objects []Object, size fyne.Size) {
	if last := max(size.Height-s.scroll.Size().Height, 0); s.scroll.Offset.Y > last {
		s.scroll.Offset.Y = last
		s.scroll.Content.Move(fyne.NewPos(-s.scroll.Offset.X, -last))
	}
	s.inset.Layout(objects, size)
}

// Scroll lets content be taller than its room.
func Scroll(content Object) *container.Scroll {
	scroll := container.NewVScroll(nil)
	scroll.Content = container.New(scrollContent{inset{x: 0.9, y: 0.6}, scroll}, content)
	return scroll
}

// portion is at most some ems high, and at most a share of the window.
type portion struct {
	inset
	most, share float32
	fitsContent bool // it is no higher than its content
}

func (p portion) MinSize(objects []Object) fyne.Size {
	height := float32(int(min(Em(p.most), p.share*Window().Canvas().Size().Height)))
	if p.fitsContent {
		height = min(height, Children(objects[0])[0].MinSize().Height)
	}
	return fyne.NewSize(0, height)
}

// Portion has a height that does not depend on its content. In a low window it keeps to a share of that.
func Portion(height, share float32, content Object) Object {
	return container.New(portion{most: height, share: share}, content)
}

// UpTo is as high as its content, up to a Portion, and then scrolls.
func UpTo(height, share float32, content Object) Object {
	return container.New(portion{most: height, share: share, fitsContent: true}, Scroll(content))
}

// Above puts one part over another, and lets each scroll. The upper one is as high as its content, but gives way to
// the lower one's, down to so many ems.
func Above(least float32, upper, lower Object) Object {
	return newSelfArranging(above{least}, []Object{container.NewVScroll(upper), container.NewVScroll(lower)})
}

type above struct{ least float32 }

func (above) needs(part Object) float32 { return Children(part)[0].MinSize().Height }

// MinSize is small, but changes with the parts' heights, so that they are laid out again.
func (a above) MinSize(parts []Object) fyne.Size {
	return fyne.NewSize(0, Em(a.least)+(a.needs(parts[0])+3*a.needs(parts[1]))/1000)
}

func (a above) Layout(parts []Object, size fyne.Size) {
	for _, part := range parts {
		part.Resize(fyne.NewSize(size.Width, part.Size().Height))
	}
	upper := a.needs(parts[0])
	upper = float32(int(min(upper+1, max(size.Height-a.needs(parts[1])-1, min(Em(a.least), size.Height/2)))))
	parts[0].Resize(fyne.NewSize(size.Width, upper))
	parts[1].Move(fyne.NewPos(0, upper))
	parts[1].Resize(fyne.NewSize(size.Width, size.Height-upper))
}

// Reveal scrolls an object into view.
func Reveal(target Object) {
	path := pathTo(Front(), target)
	for at, around := range path {
		scroll, scrolls := around.(*container.Scroll)
		if !scrolls || at == 0 {
			continue
		}
		scroll.Content.Resize(scroll.Content.MinSize().Max(scroll.Size())) // the target may be new since the last frame
		var corner fyne.Position
		for _, object := range path[:at-1] {
			corner = corner.Add(object.Position())
		}
		margin := fyne.NewSquareOffsetPos(Em(0.6))
		last := scroll.Content.Size().Subtract(scroll.Size())
		start, end := corner.Subtract(margin), corner.Add(target.Size()).Add(margin).Subtract(scroll.Size())
		within := func(offset, end, start, last float32) float32 { return max(min(max(offset, end), start, last), 0) }
		x := within(scroll.Offset.X, end.X, start.X, last.Width)
		y := within(scroll.Offset.Y, end.Y, start.Y, last.Height)
		scroll.ScrollToOffset(fyne.NewPos(x, y))
	}
}

// scrollByPage scrolls the area that has the focus, or failing that, the first one in front.
func scrollByPage(direction float32) {
	focused, _ := Window().Canvas().Focused().(Object)
	path := append(pathTo(Front(), focused), Front())
	for _, around := range path {
		if scroll := firstScroll(around); scroll != nil {
			scroll.ScrollToOffset(scroll.Offset.AddXY(0, direction*scroll.Size().Height*0.8))
			return
		}
	}
}

// overflowing gives an object as a scroller, if it is one with more than it shows.
func overflowing(object Object) *container.Scroll {
	if scroll, ok := object.(*container.Scroll); ok && scroll.Content.MinSize().Height > scroll.Size().Height {
		return scroll
	}
	return nil
}

func firstScroll(object Object) *container.Scroll {
	found := overflowing(object)
	for _, child := range visible(Children(object)) {
		if found == nil {
			found = firstScroll(child)
		}
	}
	return found
}

// Clipped is as high as its content, and cuts off what is too wide.
func Clipped(content Object) Object { return container.NewHScroll(content) }
