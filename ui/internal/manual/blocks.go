package manual

import (
	"bytes"
	"image"
	"io/fs"

	"fyne.io/fyne/v2"
	"github.com/yuin/goldmark/ast"
	tables "github.com/yuin/goldmark/extension/ast"

	"traitsmith/ui/internal/kit"
	"traitsmith/ui/internal/prose"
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
		return prose.Code(d.plain(node))
	}
	if picture, ok := node.FirstChild().(*ast.Image); ok {
		return d.picture(picture)
	}
	return d.paragraph(d.spans(node, span{}))
}

func (d drawing) list(list *ast.List) kit.Object {
	column := kit.Column(0.2)
	number := list.Start
	for item := list.FirstChild(); item != nil; item = item.NextSibling() {
		column.Objects = append(column.Objects, prose.Item(prose.Bullet(list.IsOrdered(), number), d.blocks(item, 0.2)))
		number++
	}
	return column
}

func (d drawing) table(table *tables.Table) kit.Object {
	var rows [][]prose.Cell
	for row := table.FirstChild(); row != nil; row = row.NextSibling() {
		var cells []prose.Cell
		for cell := row.FirstChild(); cell != nil; cell = cell.NextSibling() {
			spans := d.spans(cell, span{style: fyne.TextStyle{Bold: row == table.FirstChild()}})
			cells = append(cells, prose.Cell{Content: d.paragraph(spans), Letters: len(d.plain(cell))})
		}
		rows = append(rows, cells)
	}
	return prose.Table(rows)
}

func (d drawing) picture(node *ast.Image) kit.Object {
	data, _ := fs.ReadFile(d.files, d.follow(node.Destination).file) // without it, its description is shown
	decoded, _, err := image.Decode(bytes.NewReader(data))
	if err != nil {
		return kit.Small(d.plain(node)).Wrapped()
	}
	return prose.Picture(decoded)
}
