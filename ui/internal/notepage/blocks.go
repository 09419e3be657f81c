package notepage

import (
	"image"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"traitsmith/model"
	"traitsmith/rules/note"
	"traitsmith/rules/words"
	"traitsmith/ui/internal/kit"
	"traitsmith/ui/internal/links"
	"traitsmith/ui/internal/look"
	"traitsmith/ui/internal/prose"
)

// drawing turns a note's blocks into widgets.
type drawing struct {
	links      links.Links
	tables     Tables
	toggle     func(note.Box)         // nil where a to-do cannot be ticked
	forPlayers string                 // the label of a passage that they may see
	print      func()                 // nil where handouts cannot be printed
	pictures   map[string]image.Image // by path, since reading one takes a moment
	headings   map[string]kit.Object  // by their searchable texts
}

func newDrawing(links links.Links, tables Tables) *drawing {
	return &drawing{links: links, tables: tables, pictures: map[string]image.Image{}, headings: map[string]kit.Object{}}
}

// ShowJournal formats some of the journal's blocks for another page, with links that can be followed.
func ShowJournal(blocks []note.Block, links links.Links) kit.Object {
	d := newDrawing(links, func(*note.Table) kit.Object { return nil })
	d.forPlayers = "Included in the players' recap"
	return d.blocks(blocks, 0.5)
}

func (d *drawing) blocks(blocks []note.Block, gap float32) *fyne.Container {
	column := kit.Column(gap)
	for _, block := range blocks {
		column.Objects = append(column.Objects, d.block(block))
	}
	return column
}

func (d *drawing) block(block note.Block) kit.Object {
	switch block := block.(type) {
	case *note.Heading:
		return d.heading(block)
	case *note.Paragraph:
		return d.links.Paragraph(block.Text)
	case *note.List:
		return d.list(block)
	case *note.Quote:
		return d.quote(block)
	case *note.Table:
		return d.table(block)
	case *note.Picture:
		return d.picture(block)
	case *note.Code:
		return prose.Code(block.Text)
	}
	return kit.Rule()
}

// heading is in ink, so that it is not taken for a link. Any links in it are repeated under it, to be pressed.
func (d *drawing) heading(heading *note.Heading) kit.Object {
	title := kit.Title(heading.Text.String(), max(2.5-0.45*float32(heading.Level), 1.15)).Wrapped()
	shown := kit.Column(0, title)
	for _, span := range heading.Text {
		if span.Link != nil {
			shown.Objects = append(shown.Objects, d.links.Paragraph(note.Text{span}))
		}
	}
	if key := model.Searchable(heading.Text.String()); d.headings[key] == nil {
		d.headings[key] = shown
	}
	return shown
}

func (d *drawing) list(list *note.List) kit.Object {
	column := kit.Column(0.2)
	for i, item := range list.Items {
		mark := prose.Bullet(list.Ordered, list.Start+i)
		if item.Box != nil {
			mark = d.box(*item.Box)
		}
		column.Objects = append(column.Objects, prose.Item(mark, d.blocks(item.Blocks, 0.2)))
	}
	return column
}

func (d *drawing) box(box note.Box) kit.Object {
	icon := kit.Icon(theme.CheckButtonIcon())
	kit.Tick(icon, box.Ticked)
	if d.toggle == nil {
		return icon
	}
	return kit.NewPressable(icon, func() { d.toggle(box) })
}

func (d *drawing) quote(quote *note.Quote) kit.Object {
	content := d.blocks(quote.Blocks, 0.5)
	label := words.Labelled(quote.Kind)
	edge := theme.ColorNameSeparator
	if quote.IsForPlayers() {
		label = d.forPlayers
		edge = theme.ColorNamePrimary
	}
	head := []kit.Object{kit.Small(label).Wrapped(), kit.Title(quote.Title.String(), 1.15).Wrapped()}
	parts := append(head, content)
	if quote.IsForPlayers() && d.print != nil {
		parts = append(parts, kit.Row(0, kit.Link("Print this note's handouts", d.print)))
	}
	body := kit.Pad(0.7, 0.4, kit.Column(0.1, parts...))
	return kit.NewBox(look.Panel, kit.Panes(0, kit.NewBox(edge, kit.Sized(0.25, 0, kit.Spacer())), kit.Grow(body)))
}

func (d *drawing) table(table *note.Table) kit.Object {
	if own := d.tables(table); own != nil {
		return own
	}
	rows := [][]prose.Cell{d.links.Cells(table.Head, true)}
	for _, row := range table.Rows {
		rows = append(rows, d.links.Cells(row, false))
	}
	return prose.Table(rows)
}
