package layout

import (
	"slices"
	"strings"

	"traitsmith/export/internal/digest"
	"traitsmith/export/internal/page"
	"traitsmith/rules"
)

// passage sets a block that flows in a column.
func (pm *PageMaker) passage(block rules.Block, width float64) []strip {
	if block.Style == rules.Grid {
		return pm.grid(block, width)
	}
	if digest.IsFootnote(block) {
		return append(pm.cells(cell{width: width, style: sized(workingStyle, 8), text: block.Rows[0].Text}), space(6))
	}
	var rows []strip
	if pm.Blank && block.Lines > 0 {
		return pm.titled(block.Title, width, nil, ruledLines(block.Lines, width))
	}
	for _, row := range block.Rows {
		switch block.Style {
		case rules.Prose:
			rows = append(rows, pm.cells(cell{width: width, style: sized(bodyStyle, 9), text: row.Text})...)
		case rules.Pips:
			rows = append(rows, pm.pips(row, width)...)
		default:
			rows = append(rows, pm.entry(row, width)...)
		}
	}
	return pm.titled(block.Title, width, nil, rows)
}

func (pm *PageMaker) entry(row rules.Row, width float64) []strip {
	const figureWidth = 40
	if pm.Blank && row.Figure == "" {
		return nil
	}
	label := cell{width: width - figureWidth, style: labelStyle, text: row.Label}
	strips := pm.line(label)
	pm.writeFitted(
		&strips[0].Drawing,
		cell{x: width - figureWidth + 2, width: figureWidth - 2, style: labelStyle, text: pm.figure(row), align: right},
		labelStyle.Size*0.97,
	)
	if pm.Blank {
		strips[0].Line(width-figureWidth, 11, figureWidth, 0, page.Faint, 0.4)
		strips[0].height += 3
	}
	working := pm.working(row)
	used := labelStyle.Width(pm.Clean(row.Label)) + 5
	if row.Text == "" && used+workingStyle.Width(pm.Clean(working)) < label.width {
		strips[0].Write(used, labelStyle.Size*0.97, workingStyle, pm.Clean(strings.ReplaceAll(working, "\n", " ")))
		working = ""
	}
	strips = slices.Concat(
		strips,
		pm.cells(cell{width: width, style: effectStyle, text: row.Text}),
		pm.cells(cell{width: width, style: workingStyle, text: working}),
	)
	return append(together(strips...), space(2.5))
}

func (pm *PageMaker) pips(row rules.Row, width float64) []strip {
	const size, pitch, mostPips, figureWidth = 6.5, 8.5, 10, 18
	count := row.Max
	style := labelStyle
	if count > mostPips {
		count = 0
	}
	if row.Minor && !pm.Blank {
		style = bodyStyle
	}
	start := width - float64(count)*pitch + pitch - size
	strips := pm.line(cell{width: start - figureWidth - 8, style: style, text: row.Label})
	d := &strips[0].Drawing
	figure := cell{x: start - figureWidth - 5, width: figureWidth, style: style, text: pm.figure(row), align: right}
	pm.writeFitted(d, figure, style.Size*0.97)
	for i := range count {
		if i < row.Number && !pm.Blank {
			d.Mark(page.Circle, start+float64(i)*pitch, 3, size, page.Accent, page.Accent)
		} else {
			d.Mark(page.Circle, start+float64(i)*pitch, 3, size, page.Faint, page.None)
		}
	}
	marks := row.Marks
	if pm.Blank && row.Room {
		marks = []rules.Mark{{}}
	}
	for _, mark := range marks {
		strips = append(strips, pm.mark(mark, width)...)
	}
	return together(append(strips, rule(width, 2.5, page.Faint, 0.3))...)
}

func (pm *PageMaker) mark(mark rules.Mark, width float64) []strip {
	const indent, size = 22, 7.5
	italic := page.Style{Font: page.Italic, Size: 9.5, Tone: page.Ink}
	strips := pm.line(cell{x: indent, width: width - indent, style: italic, text: mark.Text})
	d := &strips[0].Drawing
	d.Mark(page.Box, 10, 2.5, size, page.Muted, page.None)
	if mark.Ticked {
		d.Line(11.3, 6.2, 2, 2.4, page.Ink, 1.1)
		d.Line(13.3, 8.6, 3.4, -5, page.Ink, 1.1)
	}
	strips[len(strips)-1].height += 1.5
	return strips
}
