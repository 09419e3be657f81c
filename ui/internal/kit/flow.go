package kit

import (
	"fyne.io/fyne/v2"
)

// flow fills lines from the left. With a cell width, all objects get one width, at least that.
type flow struct {
	gap, cell float32
	spread    bool    // few objects share the whole width
	width     float32 // as last laid out, since the height depends on it
}

// Flow puts objects on as many lines as they need.
func Flow(gap float32, objects ...Object) *fyne.Container {
	return newSelfArranging(&flow{gap: gap}, objects)
}

// Grid puts objects in as many equal columns as fit, each at least so many ems wide.
func Grid(cell, gap float32, objects ...Object) *fyne.Container {
	return newSelfArranging(&flow{gap: gap, cell: cell}, objects)
}

// Spread is a grid whose objects take the whole width even if they are few.
func Spread(cell, gap float32, objects ...Object) *fyne.Container {
	return newSelfArranging(&flow{gap: gap, cell: cell, spread: true}, objects)
}

func (f *flow) MinSize(objects []Object) fyne.Size { return f.arrange(visible(objects), false) }

func (f *flow) Layout(objects []Object, size fyne.Size) {
	f.width = size.Width
	f.arrange(visible(objects), true)
}

// arrange returns the size that the objects need, and if asked, moves them there.
// It measures each as seldom as it can, since Fyne asks many times before each frame.
func (f *flow) arrange(objects []Object, move bool) fyne.Size {
	gap := Em(f.gap)
	cellWidth := f.cellWidth(len(objects))
	var y, widest float32
	for len(objects) > 0 {
		count := 0
		height := float32(0)
		for x := float32(0); count < len(objects); count++ {
			object := objects[count]
			least := object.MinSize()
			width := least.Width
			if f.cell > 0 {
				width = cellWidth
			}
			if count > 0 && f.width > 0 && x+width > f.width+0.5 {
				break
			}
			if move {
				object.Move(fyne.NewPos(x, y))
				object.Resize(fyne.NewSize(width, object.Size().Height))
				least = object.MinSize() // wrapped text knows its height only once it has its width
			}
			x += width + gap
			height = max(height, least.Height)
			widest = max(widest, least.Width)
		}
		for _, object := range objects[:count] {
			if move {
				object.Resize(fyne.NewSize(object.Size().Width, height))
			}
		}
		objects = objects[count:]
		y += height + gap
	}
	return fyne.NewSize(widest, max(y-gap, 0))
}

func (f *flow) cellWidth(objects int) float32 {
	if f.cell == 0 {
		return 0
	}
	gap := Em(f.gap)
	columns := max(int((f.width+gap)/(Em(f.cell)+gap)), 1)
	if f.spread {
		columns = min(columns, objects)
	}
	return (f.width+gap)/float32(columns) - gap
}
