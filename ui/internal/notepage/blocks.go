package notepage

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"traitsmith/model"
	"traitsmith/rules/note"
	"traitsmith/rules/words"
	"traitsmith/ui/internal/kit"
	"traitsmith/ui/internal/look"
	"traitsmith/ui/internal/prose"
)

func (r *reader) blocks(blocks []note.Block, gap float32) *fyne.Container {
	column := kit.Column(gap)
	for _, block := range blocks {
		column.Objects = append(column.Objects, r.block(block))
	}
	return column
}

func (r *reader) block(block note.Block) kit.Object {
	switch block := block.(type) {
	case *note.Heading:
		return r.heading(block)
	case *note.Paragraph:
		return r.links.Paragraph(block.Text)
	case *note.List:
		return r.list(block)
	case *note.Quote:
		return r.quote(block)
	case *note.Table:
		return r.table(block)
	case *note.Picture:
		return r.picture(block)
	case *note.Code:
		return prose.Code(block.Text)
	}
	return kit.Rule()
}

// heading is in ink, so that it is not taken for a link. Any links in it are repeated under it, to be pressed.
func (r *reader) heading(heading *note.Heading) kit.Object {
	title := kit.Title(heading.Text.String(), max(2.5-0.45*float32(heading.Level), 1.15)).Wrapped()
	shown := kit.Column(0, title)
	for _, span := range heading.Text {
		if span.Link != nil {
			shown.Objects = append(shown.Objects, r.links.Paragraph(note.Text{span}))
		}
	}
	if key := model.Searchable(heading.Text.String()); r.headings[key] == nil {
		r.headings[key] = shown
	}
	return shown
}

func (r *reader) list(list *note.List) kit.Object {
	column := kit.Column(0.2)
	for i, item := range list.Items {
		mark := prose.Bullet(list.Ordered, list.Start+i)
		if item.Box != nil {
			mark = r.box(*item.Box)
		}
		column.Objects = append(column.Objects, prose.Item(mark, r.blocks(item.Blocks, 0.2)))
	}
	return column
}

func (r *reader) box(box note.Box) kit.Object {
	icon := kit.Icon(theme.CheckButtonIcon())
	kit.Tick(icon, box.Ticked)
	return kit.NewPressable(icon, func() { r.document.Replace(model.NewNote(r.shown.Toggled(box))) })
}

func (r *reader) quote(quote *note.Quote) kit.Object {
	content := r.blocks(quote.Blocks, 0.5)
	label := words.Labelled(quote.Kind)
	if quote.IsForPlayers() {
		label = "For the players"
	}
	if label != "" {
		head := kit.Row(0.5, kit.Grow(kit.Title(quote.Title.String(), 1.15).Wrapped()), kit.Small(label))
		content.Objects = append([]kit.Object{head}, content.Objects...)
	}
	card := kit.Card(content)
	if quote.IsForPlayers() {
		card.Paint(look.Card, theme.ColorNamePrimary, 1.5)
	}
	return card
}

func (r *reader) table(table *note.Table) kit.Object {
	if own := r.tables(table); own != nil {
		return own
	}
	rows := [][]prose.Cell{r.links.Cells(table.Head, true)}
	for _, row := range table.Rows {
		rows = append(rows, r.links.Cells(row, false))
	}
	return prose.Table(rows)
}
