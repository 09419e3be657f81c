package layout

import (
	"strings"

	"traitsmith/export/internal/page"
	"traitsmith/rules"
)

// need is the width that a column's texts take on one line, and the width of the longest word among them.
type need struct{ line, word float64 }

// gridColumns gives each column the width that its texts need, and the name the rest.
func (pm *PageMaker) gridColumns(block rules.Block, width float64, style gridStyle) []cell {
	const leastNameShare, onBlankSheet = 0.3, 22
	cells := []cell{{style: style.label}}
	needs := make([]need, len(block.Columns))
	for i, heading := range block.Columns {
		own := style.cell
		align := 0.0
		if heading == block.Figures {
			own.Font = page.Bold
			align = right
		}
		pm.widen(&needs[i], style.heading, heading)
		for _, row := range block.Rows {
			pm.widen(&needs[i], own, row.Cells[i])
		}
		if pm.Blank {
			needs[i].line = max(needs[i].line, onBlankSheet)
		}
		cells = append(cells, cell{style: own, align: align})
	}

	widths, gap := shareOut(needs, width*(1-leastNameShare))
	x := width - sum(widths)
	cells[0].width = x - 3
	for i := range widths {
		cells[i+1].x = x
		cells[i+1].width = max(widths[i]-gap+1, widths[i]/2)
		x += widths[i]
	}
	return cells
}

// breaksWords reports whether a table has a word that is too long for its column.
func (pm *PageMaker) breaksWords(block rules.Block, columns []cell) bool {
	for _, row := range block.Rows {
		for _, c := range filled(columns, row.Label, row.Cells, page.Style{}) {
			var n need
			pm.widen(&n, c.style, c.text)
			if n.word > c.width {
				return true
			}
		}
	}
	return false
}

func (pm *PageMaker) widen(n *need, style page.Style, text string) {
	const mostMeasured = 200
	text = pm.Clean(text[:min(len(text), mostMeasured)])
	line := style.Width(text)
	n.line = max(n.line, line)
	if !strings.Contains(text, " ") {
		n.word = max(n.word, line)
	} else if line > n.word {
		for word := range strings.SplitSeq(text, " ") {
			n.word = max(n.word, style.Width(word))
		}
	}
}

// shareOut gives the columns their widths, each with the gap after it. If the room is too little, the widest give way.
// The gaps are narrowed sooner than a word is broken.
func shareOut(needs []need, room float64) (widths []float64, gap float64) {
	const usualGap, narrowGap = 8, 4
	for _, gap := range []float64{usualGap, narrowGap} {
		if widths, fit := squeezed(needs, room, gap, true); fit {
			return widths, gap
		}
	}
	widths, _ = squeezed(needs, room, usualGap, false)
	return widths, usualGap
}

func squeezed(needs []need, room, gap float64, keepsWords bool) (widths []float64, fit bool) {
	const narrowest = 0.001
	widths = make([]float64, len(needs))
	for most := room; most > narrowest && !fit; most *= 0.95 {
		for i, n := range needs {
			widths[i] = min(n.line+gap, most)
			if keepsWords {
				widths[i] = max(widths[i], n.word+gap)
			}
		}
		fit = sum(widths) <= room
	}
	return widths, fit
}

func sum(widths []float64) (total float64) {
	for _, width := range widths {
		total += width
	}
	return total
}
