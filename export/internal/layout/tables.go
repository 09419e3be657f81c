package layout

import (
	"cmp"
	"slices"

	"traitsmith/export/internal/book"
	"traitsmith/export/internal/page"
	"traitsmith/rules/note"
	"traitsmith/rules/words"
)

const cellPadding = 4.0

// column is how wide a table's column must be for its words to stay whole, and for its cells to take one line each.
type column struct {
	index          int
	least, natural float64
	isNumbers      bool
}

func (s setter) tableStyles() (head, body page.Style) {
	body = page.Style{Font: page.Regular, Size: s.body.Size * 0.92, Tone: page.Ink}
	return page.Style{Font: page.Bold, Size: body.Size, Tone: page.Accent}, body
}

var numbers = words.Pattern(`^[\d\s.,%<>+−–-]*$`)

func (s setter) columnsOf(table *note.Table) []column {
	const longestWord = 85
	head, body := s.tableStyles()
	columns := make([]column, len(table.Head))
	measure := func(c *column, text note.Text, style page.Style) {
		line := 2*cellPadding + 0.1
		for rest := s.fragments(text, style); len(rest) > 0; {
			count, width := firstWord(rest)
			c.least = max(c.least, min(width, longestWord)+2*cellPadding+0.1)
			c.natural = max(c.natural, line+width)
			line += width + rest[count-1].spaceAfter()
			rest = rest[count:]
		}
	}
	for i := range columns {
		empty := 2*cellPadding + 2*body.Size
		c := column{index: i, least: empty, natural: empty, isNumbers: true}
		measure(&c, table.Head[i], head)
		for _, row := range table.Rows {
			measure(&c, row[i], body)
			c.isNumbers = c.isNumbers && numbers().MatchString(row[i].String())
		}
		columns[i] = c
	}
	return columns
}

// isCramped reports whether a table needs more than this width to be read with ease.
func (s setter) isCramped(table *note.Table) bool {
	const readable = 95 // for a column of sentences
	table = cmp.Or(s.book.Weighed[table], table)
	needed := 0.0
	for _, c := range s.columnsOf(table) {
		needed += max(c.least, min(c.natural, readable))
	}
	return needed > s.width
}

// table sets the columns for which there is no room as a further table, with the first column again.
func (s setter) table(table *note.Table) {
	if weighed := s.book.Weighed[table]; weighed != nil {
		s.table(weighed)
		s.footnote(book.AboutDanger)
		s.gap(paragraphGap + 3)
		return
	}
	columns := s.columnsOf(table)
	for rest := columns; len(rest) > 0; {
		var part []column
		used := 0.0
		if first := columns[0]; rest[0].index > 0 && isShort(first) && first.least+rest[0].least <= s.width {
			part = append(part, first)
			used = first.least
		}
		for used == 0 || len(rest) > 0 && used+rest[0].least <= s.width {
			part = append(part, rest[0])
			used += rest[0].least
			rest = rest[1:]
		}
		s.tablePart(table, part)
	}
}

// isShort reports whether a column's texts are names or numbers, which cost little to repeat.
func isShort(c column) bool { return c.natural < 200 }

// widthsOf gives the narrow columns all that they want, and shares the rest among the others.
func widthsOf(columns []column, width float64) []float64 {
	widths := make([]float64, len(columns))
	fill := func(level float64) (total float64) {
		for i, c := range columns {
			widths[i] = max(c.least, min(c.natural, level))
			total += widths[i]
		}
		return total
	}
	level := width
	for fill(level) > width && level > 1 {
		level *= 0.97
	}
	spare := width - fill(level)
	appetite := func(c column) float64 { return min(c.natural, width) * min(c.natural, width) }
	total := 0.0
	for _, c := range columns {
		total += appetite(c)
	}
	for i, c := range columns {
		widths[i] = min(widths[i]+max(spare, 0)*appetite(c)/total, width)
	}
	return widths
}

func (s setter) tablePart(table *note.Table, columns []column) {
	const tallestRepeated = 60
	headStyle, bodyStyle := s.tableStyles()
	widths := widthsOf(columns, s.width)
	setRow := func(into setter, texts []note.Text, style page.Style) []strip {
		var cells [][]strip
		x := s.x
		for i, c := range columns {
			box := cell{x: x + cellPadding, width: widths[i] - 2*cellPadding, style: style}
			if c.isNumbers {
				box.align = centre
			}
			cells = append(cells, s.lines(texts[c.index], box))
			x += widths[i]
		}
		return into.add(padded(sideBySide(cells, style.Size*proseLeading))...)
	}
	s.gap(paragraphGap + 1)
	first := len(*s.set)
	head := setRow(s, table.Head, headStyle)
	last := &head[len(head)-1]
	last.Line(s.x, last.height-0.5, s.width, 0, page.Accent, 0.8)
	if len(table.Rows) > 0 {
		glued(head)
	}
	repeated := slices.Clone(head)
	if heightOf(head) > tallestRepeated {
		repeated = repeated[:2]
	}
	striped := s
	striped.grounds = append(slices.Clone(s.grounds), page.Shape{Kind: page.Box, X: s.x, W: s.width, Fill: page.Shade})
	for i, texts := range table.Rows {
		row := together(setRow([]setter{s, striped}[i%2], texts, bodyStyle)...)
		for j := range row {
			row[j].resume = repeated
		}
		if isAtEnd := i == 0 || i == len(table.Rows)-2; isAtEnd && i < len(table.Rows)-1 && len(row) < 8 {
			row[len(row)-1].glued = true // so that no row stands alone in a column
		}
	}
	last = &(*s.set)[len(*s.set)-1]
	last.Line(s.x, last.height, s.width, 0, page.Faint, 0.6)
	s.keepWhole(first, tallestWhole)
	s.gap(paragraphGap + 4)
}

// sideBySide joins the lines of some cells, and gives at least one.
func sideBySide(cells [][]strip, lineHeight float64) []strip {
	joined := []strip{{height: lineHeight}}
	for _, lines := range cells {
		for i := range lines {
			if i == len(joined) {
				joined = append(joined, strip{height: lineHeight})
			}
			joined[i].Insert(&lines[i].Drawing, 0, 0)
		}
	}
	return joined
}

func padded(lines []strip) []strip {
	const padding = 1.6
	lines[len(lines)-1].height += padding
	return append([]strip{{height: padding, glued: true}}, lines...)
}
