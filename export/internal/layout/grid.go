package layout

import (
	"cmp"
	"slices"
	"strings"

	"traitsmith/export/internal/page"
	"traitsmith/rules"
)

// gridStyle is the type of a grid: on a sheet, or on a card.
type gridStyle struct{ heading, label, cell, note page.Style }

var (
	sheetGrid = gridStyle{captionStyle, bodyStyle, sized(bodyStyle, 9), effectStyle}
	cardGrid  = gridStyle{sized(captionStyle, 6.5), cardStyle, sized(labelStyle, cardStyle.Size), sized(bodyStyle, 7.6)}
)

// grid sets a table, with each row's text and working across its whole width.
func (pm *PageMaker) grid(block rules.Block, width float64) []strip {
	block = pm.tabulated(pm.longCellsBelow(block, width, sheetGrid))
	zoom := pm.gridZoom(block, width)
	inner := width / zoom
	columns := pm.gridColumns(block, inner, sheetGrid)
	labels := scaled(pm.cells(filled(columns, "", block.Columns, sheetGrid.heading)...), zoom)
	if pm.Blank && block.Lines > 0 {
		return pm.titled(block.Title, width, labels, ruledLines(block.Lines, width))
	}

	var rows []strip
	for _, row := range block.Rows {
		strips := slices.Concat(pm.gridRow(columns, row, inner, sheetGrid),
			pm.cells(cell{x: noteIndent, width: inner - noteIndent, style: workingStyle, text: pm.working(row)}))
		rows = append(rows, together(append(strips, rule(inner, 1.5, page.Faint, 0.3))...)...)
	}
	return pm.titled(block.Title, width, labels, scaled(rows, zoom))
}

// gridZoom has large print enlarge a table less, if its words would otherwise be broken.
func (pm *PageMaker) gridZoom(block rules.Block, width float64) float64 {
	const usualSize = 0.8
	for _, zoom := range []float64{1, 0.9} {
		if !pm.Enlarged || !pm.breaksWords(block, pm.gridColumns(block, width/zoom, sheetGrid)) {
			return zoom
		}
	}
	return usualSize
}

func scaled(strips []strip, zoom float64) []strip {
	for i := range strips {
		strips[i].Scale(zoom)
		strips[i].height *= zoom
	}
	return strips
}

const noteIndent = 7

// smallGrid sets a table on a card, with its title in the line of the headings.
func (pm *PageMaker) smallGrid(block rules.Block, width float64, notes bool) []strip {
	block = pm.tabulated(pm.longCellsBelow(block, width, cardGrid))
	columns := pm.gridColumns(block, width, cardGrid)
	head := filled(columns, block.Title, block.Columns, cardGrid.heading)
	head[0].style = cardTitleStyle
	strips := pm.line(head...)
	for _, row := range block.Rows {
		if !notes {
			row.Text = ""
		}
		strips = append(strips, pm.gridRow(columns, row, width, cardGrid)...)
	}
	return strips
}

// gridRow puts a short text beside the name, and a long one below the row.
func (pm *PageMaker) gridRow(columns []cell, row rules.Row, width float64, style gridStyle) []strip {
	strips := pm.line(filled(columns, row.Label, row.Cells, page.Style{})...)
	aside := toned(sized(style.note, style.note.Size*0.92), page.Muted)
	used := style.label.Width(pm.Clean(row.Label)) + 5
	note := pm.Clean(row.Text)
	if note != "" && !strings.Contains(note, "\n") && used+aside.Width(note) < columns[0].width {
		strips[0].Write(used, style.label.Size*0.97, aside.For(note), note)
		return strips
	}
	below := cell{x: noteIndent, width: width - noteIndent, style: style.note, text: row.Text}
	return append(strips, pm.cells(below)...)
}

// longCellsBelow makes a cell that would crowd the others a part of its row's text, which has the table's whole width.
// The last column is where notes stand, so its heading goes unsaid.
func (pm *PageMaker) longCellsBelow(block rules.Block, width float64, style gridStyle) rules.Block {
	const widestShare = 0.4
	block.Rows = slices.Clone(block.Rows)
	for i := range block.Rows {
		row := &block.Rows[i]
		for at, text := range row.Cells {
			if at < block.Fixed || style.cell.Fits(pm.Clean(text), width*widestShare) {
				continue
			}
			if at < len(row.Cells)-1 {
				text = block.Columns[at] + ": " + text
			}
			row.Cells = slices.Clone(row.Cells)
			row.Cells[at] = ""
			row.Text = strings.TrimSpace(row.Text + "\n" + text)
		}
	}
	return block
}

// tabulated makes the rows' figures a first column, and drops the empty columns. A blank sheet keeps them, emptied.
func (pm *PageMaker) tabulated(block rules.Block) rules.Block {
	figured := slices.ContainsFunc(block.Rows, func(row rules.Row) bool { return row.Figure != "" })
	table := block
	table.Columns = nil
	table.Rows = slices.Clone(block.Rows)
	for i := range table.Rows {
		table.Rows[i].Cells = nil
	}
	add := func(heading string, fixed bool, text func(rules.Row) string) {
		if !pm.Blank && !slices.ContainsFunc(block.Rows, func(row rules.Row) bool { return text(row) != "" }) {
			return
		}
		table.Columns = append(table.Columns, heading)
		for i, row := range block.Rows {
			table.Rows[i].Cells = append(table.Rows[i].Cells, "")
			if !pm.Blank || fixed {
				table.Rows[i].Cells[len(table.Columns)-1] = text(row)
			}
		}
	}

	if figured {
		add(block.Figures, false, func(row rules.Row) string { return row.Figure })
	}
	for i, heading := range block.Columns {
		add(heading, i < block.Fixed, func(row rules.Row) string { return row.Cells[i] })
	}
	return table
}

// filled puts a row's texts into the columns, in their own styles unless one is given.
func filled(columns []cell, name string, texts []string, style page.Style) []cell {
	cells := slices.Clone(columns)
	for i, text := range append([]string{name}, texts...) {
		cells[i] = cells[i].with(cmp.Or(style, cells[i].style), text)
	}
	return cells
}
