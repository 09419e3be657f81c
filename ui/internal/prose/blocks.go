package prose

import (
	"image"
	"math"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"

	"traitsmith/ui/internal/kit"
	"traitsmith/ui/internal/look"
)

// Code shows text with its spaces and lines, and offers to copy it.
func Code(text string) kit.Object {
	copier := kit.Link("Copy", func() { fyne.CurrentApp().Clipboard().SetContent(text) })
	lines := kit.Body(text).Styled(fyne.TextStyle{Monospace: true}).Sized(0.88).Limited(math.MaxInt)
	return kit.Card(kit.Panes(0.3, kit.Grow(lines), kit.Column(0, copier)))
}

// Bullet is the mark before an item of a list.
func Bullet(isOrdered bool, number int) kit.Object {
	if isOrdered {
		return kit.Body(strconv.Itoa(number) + ".").Trailing()
	}
	return kit.Body("•").Trailing()
}

// Item is an entry of a list.
func Item(mark, content kit.Object) kit.Object {
	return kit.Panes(0.5, kit.Column(0, kit.Sized(1.3, 0, mark)), kit.Grow(content))
}

// Cell is a cell of a table, with the length of its text.
type Cell struct {
	Content kit.Object
	Letters int
}

// Table has its head as its first row.
func Table(rows [][]Cell) kit.Object {
	grid := NewGrid(len(rows[0]))
	table := kit.Column(0)
	ground := look.Panel
	for _, row := range rows {
		table.Objects = append(table.Objects, kit.NewBox(ground, kit.Pad(0.4, 0.2, grid.Row(row))), kit.Rule())
		ground = ""
	}
	return table
}

// columns shares a row's width by weight.
type columns []float32

func (columns) MinSize(cells []kit.Object) (size fyne.Size) {
	for _, cell := range cells {
		size = size.Max(cell.MinSize())
	}
	return size
}

func (c columns) Layout(cells []kit.Object, size fyne.Size) {
	var total, x float32
	for _, weight := range c {
		total += weight
	}
	for i, cell := range cells {
		width := float32(int(size.Width * c[i] / total))
		cell.Move(fyne.NewPos(x, 0))
		cell.Resize(fyne.NewSize(width-kit.Em(0.8), size.Height))
		x += width
	}
}

// Picture is as wide as its room, but is never made larger than it is.
func Picture(picture image.Image) kit.Object {
	size := picture.Bounds().Size()
	whole := fyne.NewSize(float32(size.X), float32(size.Y))
	return container.New(&aspectLayout{whole: whole}, &canvas.Image{Image: picture})
}

// aspectLayout is as high as its width asks for.
type aspectLayout struct {
	whole fyne.Size
	width float32
}

func (s *aspectLayout) MinSize([]kit.Object) fyne.Size {
	return fyne.NewSize(0, float32(int(s.width*s.whole.Height/s.whole.Width)))
}

func (s *aspectLayout) Layout(objects []kit.Object, size fyne.Size) {
	s.width = min(size.Width, s.whole.Width)
	objects[0].Resize(fyne.NewSize(s.width, s.MinSize(nil).Height))
}

// Readable keeps lines to a length that the eye can follow.
func Readable(content kit.Object) *fyne.Container { return container.New(readableLayout{}, content) }

type readableLayout struct{}

func (readableLayout) MinSize(objects []kit.Object) fyne.Size { return objects[0].MinSize() }

func (readableLayout) Layout(objects []kit.Object, size fyne.Size) {
	objects[0].Resize(fyne.NewSize(min(size.Width, kit.Em(62)), size.Height))
}
