package kit

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
)

// Object is anything on the screen.
type Object = fyne.CanvasObject

func visible(objects []Object) []Object {
	if !slices.ContainsFunc(objects, func(o Object) bool { return !o.Visible() }) {
		return objects
	}
	return slices.DeleteFunc(slices.Clone(objects), func(o Object) bool { return !o.Visible() })
}

// growing marks an object that takes what is spare in its row or column.
type growing struct{ inset }

// Grow makes an object take what is spare in its row or column, shared equally with any others that grow.
func Grow(object Object) *fyne.Container { return container.New(growing{}, object) }

// Spacer is empty, and grows.
func Spacer() Object { return container.New(growing{}) }

func grows(object Object) bool {
	box, ok := object.(*fyne.Container)
	return ok && box.Layout == growing{}
}

type column struct{ gap float32 }

// Column stacks objects, with a gap in ems.
func Column(gap float32, objects ...Object) *fyne.Container {
	return newSelfArranging(column{gap}, objects)
}

func (c column) MinSize(objects []Object) (size fyne.Size) {
	for i, object := range visible(objects) {
		least := object.MinSize()
		size.Width, size.Height = max(size.Width, least.Width), size.Height+least.Height+Em(c.gap)*float32(min(i, 1))
	}
	return size
}

func (c column) Layout(objects []Object, size fyne.Size) {
	objects = visible(objects)
	growers := 0
	for _, object := range objects {
		if grows(object) {
			growers++
		} else if object.Size().Width != size.Width { // wrapped text knows its height only once it has its width
			object.Resize(fyne.NewSize(size.Width, object.Size().Height))
		}
	}
	spare := float32(0)
	y := float32(0)
	if growers > 0 {
		spare = max(size.Height-c.MinSize(objects).Height, 0) / float32(growers)
	}
	for _, object := range objects {
		height := object.MinSize().Height
		if grows(object) {
			height += spare
		}
		object.Move(fyne.NewPos(0, y))
		object.Resize(fyne.NewSize(size.Width, height))
		y += height + Em(c.gap)
	}
}

type row struct {
	gap     float32
	stretch bool
}

// Row puts objects side by side, centred on one line.
func Row(gap float32, objects ...Object) *fyne.Container {
	return newSelfArranging(row{gap: gap}, objects)
}

// Panes puts objects side by side, each as tall as the row.
func Panes(gap float32, objects ...Object) *fyne.Container {
	return newSelfArranging(row{gap, true}, objects)
}

func (r row) MinSize(objects []Object) (size fyne.Size) {
	for i, object := range visible(objects) {
		least := object.MinSize()
		size.Height = max(size.Height, least.Height)
		size.Width += least.Width + Em(r.gap)*float32(min(i, 1))
	}
	return size
}

func (r row) Layout(objects []Object, size fyne.Size) {
	objects = visible(objects)
	spare := size.Width - Em(r.gap)*float32(len(objects)-1)
	growers := float32(0)
	for _, object := range objects {
		if grows(object) {
			growers++
		} else {
			spare -= object.MinSize().Width
		}
	}
	x := float32(0)
	for _, object := range objects {
		width, height := object.MinSize().Width, size.Height
		if grows(object) {
			width = max(spare/growers, 0)
		}
		if !r.stretch {
			object.Resize(fyne.NewSize(width, object.Size().Height))
			height = object.MinSize().Height
		}
		object.Move(fyne.NewPos(x, max(size.Height-height, 0)/2))
		object.Resize(fyne.NewSize(width, height))
		x += width + Em(r.gap)
	}
}

// inset stacks objects within margins, at a least size. All are in ems.
type inset struct {
	x, y, width, height float32
}

// Pad puts margins around an object.
func Pad(x, y float32, object Object) *fyne.Container {
	return container.New(inset{x: x, y: y}, object)
}

// stacked puts objects at one position, each in front of the last.
func stacked(objects ...Object) *fyne.Container { return container.New(inset{}, objects...) }

// Sized gives an object a least width and height.
func Sized(width, height float32, object Object) *fyne.Container {
	return container.New(inset{width: width, height: height}, object)
}

func (i inset) MinSize(objects []Object) fyne.Size {
	size := fyne.NewSize(Em(i.width), Em(i.height))
	for _, object := range visible(objects) {
		size = size.Max(object.MinSize().AddWidthHeight(2*Em(i.x), 2*Em(i.y)))
	}
	return size
}

func (i inset) Layout(objects []Object, size fyne.Size) {
	for _, object := range objects {
		object.Move(fyne.NewPos(Em(i.x), Em(i.y)))
		object.Resize(size.SubtractWidthHeight(2*Em(i.x), 2*Em(i.y)).Max(fyne.Size{}))
	}
}

// either shows one of two objects.
type either struct {
	inset
	least float32
}

// Either shows the first object in a window that is at least so many ems high, and the second in a lower one.
func Either(height float32, roomy, compact Object) *fyne.Container {
	return container.New(either{least: height}, roomy, compact)
}

func (e either) MinSize(objects []Object) fyne.Size {
	roomy := Window().Canvas().Size().Height >= Em(e.least)
	SetVisible(objects[0], roomy)
	SetVisible(objects[1], !roomy)
	return e.inset.MinSize(objects)
}
