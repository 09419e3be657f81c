package manual

import (
	"bytes"
	"image"
	"io/fs"
	"math"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"github.com/yuin/goldmark/ast"
	tables "github.com/yuin/goldmark/extension/ast"

	"traitsmith/ui/internal/kit"
	"traitsmith/ui/internal/look"
)

// drawing turns a page into widgets.
type drawing struct {
	*page
	files    fs.FS
	open     func(address)
	headings map[string]kit.Object // by id
}

func (d drawing) blocks(parent ast.Node, gap float32) kit.Object {
	column := kit.Column(gap)
	for block := parent.FirstChild(); block != nil; block = block.NextSibling() {
		column.Objects = append(column.Objects, d.block(block))
	}
	return column
}

func (d drawing) block(node ast.Node) kit.Object {
	switch node := node.(type) {
	case *ast.Heading:
		title := kit.Heading(d.plain(node)).Sized(max(2.8-0.6*float32(node.Level), 1.25)).Wrapped()
		d.headings[idOf(node)] = title
		return title
	case *ast.List:
		return d.list(node)
	case *tables.Table:
		return d.table(node)
	case *ast.Blockquote:
		return kit.Card(d.blocks(node, 0.5))
	}
	if isCode(node) {
		return code(d.plain(node))
	}
	if picture, ok := node.FirstChild().(*ast.Image); ok {
		return d.picture(picture)
	}
	return newProse(d.spans(node, span{}), d.open)
}

func code(text string) kit.Object {
	copier := kit.Link("Copy", func() { fyne.CurrentApp().Clipboard().SetContent(text) })
	lines := kit.Body(text).Styled(fyne.TextStyle{Monospace: true}).Sized(0.88).Limited(math.MaxInt)
	return kit.Card(kit.Panes(0.3, kit.Grow(lines), kit.Column(0, copier)))
}

func (d drawing) list(list *ast.List) kit.Object {
	column := kit.Column(0.2)
	number := list.Start
	for item := list.FirstChild(); item != nil; item = item.NextSibling() {
		mark := "•"
		if list.IsOrdered() {
			mark = strconv.Itoa(number) + "."
		}
		bullet := kit.Sized(1.3, 0, kit.Body(mark).Trailing())
		column.Objects = append(column.Objects, kit.Panes(0.5, bullet, kit.Grow(d.blocks(item, 0.2))))
		number++
	}
	return column
}

// table gives its columns widths by the root of their longest texts, so that a short one is not squeezed.
func (d drawing) table(table *tables.Table) kit.Object {
	weights := make(columns, len(table.Alignments))
	rows := kit.Column(0)
	for row := table.FirstChild(); row != nil; row = row.NextSibling() {
		cells := container.New(weights)
		head := row == table.FirstChild()
		for i, cell := 0, row.FirstChild(); cell != nil; i, cell = i+1, cell.NextSibling() {
			weights[i] = max(weights[i], float32(math.Sqrt(float64(len(d.plain(cell))+2))))
			spans := d.spans(cell, span{style: fyne.TextStyle{Bold: head}})
			cells.Objects = append(cells.Objects, newProse(spans, d.open))
		}
		ground := fyne.ThemeColorName("")
		if head {
			ground = look.Panel
		}
		rows.Objects = append(rows.Objects, kit.NewBox(ground, kit.Pad(0.4, 0.2, cells)), kit.Rule())
	}
	return rows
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

func (d drawing) picture(node *ast.Image) kit.Object {
	data, _ := fs.ReadFile(d.files, d.follow(node.Destination).file) // without it, its description is shown
	decoded, _, err := image.Decode(bytes.NewReader(data))
	if err != nil {
		return kit.Small(d.plain(node)).Wrapped()
	}
	size := decoded.Bounds().Size()
	return container.New(&aspectLayout{aspect: float32(size.Y) / float32(size.X)}, &canvas.Image{Image: decoded})
}

// aspectLayout is as high as its width asks for.
type aspectLayout struct{ aspect, width float32 }

func (s *aspectLayout) MinSize([]kit.Object) fyne.Size {
	return fyne.NewSize(0, float32(int(s.width*s.aspect)))
}

func (s *aspectLayout) Layout(objects []kit.Object, size fyne.Size) {
	s.width = size.Width
	objects[0].Resize(fyne.NewSize(size.Width, s.MinSize(nil).Height))
}

// readableLayout keeps lines to a length that the eye can follow.
type readableLayout struct{}

func (readableLayout) MinSize(objects []kit.Object) fyne.Size { return objects[0].MinSize() }

func (readableLayout) Layout(objects []kit.Object, size fyne.Size) {
	objects[0].Resize(fyne.NewSize(min(size.Width, kit.Em(62)), size.Height))
}
