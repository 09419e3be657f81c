package tomldoc

import (
	"slices"
	"strings"
)

// Exchange swaps the places of two entries, if each is a table of its own or each is a line of the same table.
// Otherwise it reports false.
func Exchange(text string, first, second []string) (string, bool) {
	doc, err := parse(text)
	if err != nil {
		return text, false
	}
	a, b := doc.linesOf(first), doc.linesOf(second)
	if a.start >= a.end || b.start >= b.end || a.end > b.start {
		return text, false
	}
	swapped := text[:a.start] + text[b.start:b.end] + text[a.end:b.start] + text[a.start:a.end] + text[b.end:]
	after, err := parse(swapped)
	if err != nil || !slices.Equal(doc.sorted(), after.sorted()) {
		return text, false
	}
	return swapped, true
}

// linesOf spans the whole lines of an entry, from its header or first key to its last key.
func (d *document) linesOf(entry []string) span {
	lines := span{len(d.text), 0}
	widen := func(part span) {
		lines = span{min(lines.start, strings.LastIndex(d.text[:part.start], "\n")+1), max(lines.end, d.lineEnd(part.end))}
	}
	for _, s := range d.sections {
		if hasPrefix(s.path, entry) {
			widen(s.header)
		}
	}
	for _, a := range d.assignments {
		if hasPrefix(a.Path, entry) {
			widen(a.span)
		}
	}
	return lines
}

func (d *document) sorted() (lines []string) {
	for _, a := range d.assignments {
		lines = append(lines, a.String())
	}
	slices.Sort(lines)
	return lines
}

// Write gives a text of assignments, with a table for each entry.
func Write(assignments []Assignment) string {
	var top strings.Builder
	var headers []string
	tables := map[string]string{}
	for _, a := range assignments {
		depth := entryDepth(a.Path)
		if len(a.Path) <= depth {
			top.WriteString(a.String() + "\n")
			continue
		}
		header := Key(a.Path[:depth])
		if tables[header] == "" {
			headers = append(headers, header)
		}
		tables[header] += Key(a.Path[depth:]) + " = " + a.Value + "\n"
	}
	for _, header := range headers {
		top.WriteString("\n[" + header + "]\n" + tables[header])
	}
	return top.String()
}
