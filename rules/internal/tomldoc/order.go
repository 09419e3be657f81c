package tomldoc

import (
	"slices"
)

// Exchange swaps the places of two entries, if each is a table of its own or each is a line of the same table.
// Otherwise it gives the same document.
func (d *Document) Exchange(first, second []string) *Document {
	a := d.linesOf(first)
	b := d.linesOf(second)
	if a.start >= a.end || b.start >= b.end || a.end > b.start {
		return d
	}
	text := d.text
	next := d.edited(text[:a.start] + text[b.start:b.end] + text[a.end:b.start] + text[a.start:a.end] + text[b.end:])
	removed, added := next.ChangesSince(d)
	if !slices.Equal(sortedLines(removed), sortedLines(added)) {
		return d
	}
	return next
}

// linesOf spans the whole lines of an entry, from its header or first key to its last key.
func (d *Document) linesOf(entry []string) span {
	lines := span{len(d.text), 0}
	offset := 0
	widen := func(part span) {
		lines.start = min(lines.start, lineStart(d.text, offset+part.start))
		lines.end = max(lines.end, lineEnd(d.text, offset+part.end))
	}
	isOfEntry := func(a Assignment) bool { return HasPrefix(a.Path, entry) }
	for _, s := range d.statements {
		if s.isHeader() && HasPrefix(s.table, entry) {
			widen(s.read().section.header)
		} else if slices.ContainsFunc(s.assignments, isOfEntry) {
			for _, a := range s.read().assignments {
				if isOfEntry(a) {
					widen(a.span)
				}
			}
		}
		offset += len(s.text)
	}
	return lines
}

func sortedLines(assignments []Assignment) (lines []string) {
	for _, a := range assignments {
		lines = append(lines, a.String())
	}
	slices.Sort(lines)
	return lines
}
