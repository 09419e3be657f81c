package tomldoc

import (
	"slices"
	"strings"
)

// HasPrefix reports whether a path is another, or lies below it.
func HasPrefix(path, prefix []string) bool {
	return len(path) >= len(prefix) && slices.Equal(path[:len(prefix)], prefix)
}

// edited is the document of an edit's text. An edit that passes a limit of the reader is not made.
func (d *Document) edited(text string) *Document {
	if text == d.text {
		return d
	}
	next, err := d.With(text)
	if err != nil {
		return d
	}
	return next
}

// withLines gives the document in which other lines take the place of some statements.
func (d *Document) withLines(from, to int, lines string) *Document {
	start := d.offsetOf(from)
	end := d.offsetOf(to)
	if lines == d.text[start:end] {
		return d
	}
	text := d.text[:start] + lines + d.text[end:]
	// The statements on either side are read too, since comments and spaces may pass to them.
	from = max(from-1, 0)
	to = min(to+1, len(d.statements))
	next, err := d.splice(from, to, text[d.offsetOf(from):d.offsetOf(to)+len(text)-len(d.text)], text)
	if err != nil {
		return d
	}
	return next
}

func (d *Document) offsetOf(index int) (offset int) {
	for _, s := range d.summaries[:index] {
		offset += int(s.length)
	}
	return offset
}

// read finds the places of a statement's parts within its text.
func (s statement) read() *reader {
	r := &reader{text: s.text, section: section{path: s.table}}
	r.run()
	return r
}

// Set gives a key a value, which is TOML. It changes the key where it stands, or adds it to its entry's table.
func (d *Document) Set(path []string, value string) *Document {
	var home inlineTable // it is closed, so the key must join it
	var homeIndex int
	for i, s := range d.near(path) {
		if s.isHeader() || !HasPrefix(path, s.key) {
			continue
		}
		r := s.read()
		if text, found := r.withValue(path, value); found {
			return d.withLines(i, i+1, text)
		}
		for _, table := range r.tables {
			if HasPrefix(path, table.Path) && len(table.Path) > len(home.Path) {
				home = table
				homeIndex = i
			}
		}
	}
	if home.Path == nil {
		return d.insert(path, value)
	}
	line := Key(path[len(home.Path):]) + " = " + value
	return d.withLines(homeIndex, homeIndex+1, home.with(d.statements[homeIndex].text, line))
}

// withValue gives the text in which a key has another value, if the key is there.
func (r *reader) withValue(path []string, value string) (text string, found bool) {
	for _, a := range r.assignments {
		if slices.Equal(a.Path, path) {
			return r.replace(a, Key(path[a.depth:])+" = "+value), true
		}
	}
	return r.text, false
}

// with adds a key after the table's last.
func (t *inlineTable) with(text, key string) string {
	if t.lastKey == 0 {
		return text[:t.span.end-1] + key + text[t.span.end-1:]
	}
	return text[:t.lastKey] + ", " + key + text[t.lastKey:]
}

// entryDepth is how many of a path's keys name its entry: a kind and an id, after any edition and its number.
func entryDepth(path []string) int {
	if path[0] == "edition" {
		return 4
	}
	return 2
}

func (d *Document) newline() string {
	if strings.Contains(d.text, "\r\n") {
		return "\r\n"
	}
	return "\n"
}

func (d *Document) insert(path []string, value string) *Document {
	newline := d.newline()
	last := d.endOfTableFor(path)
	if last < 0 {
		depth := min(entryDepth(path), len(path)-1)
		table := "[" + Key(path[:depth]) + "]" + newline + Key(path[depth:]) + " = " + value + newline
		return d.edited(strings.TrimLeft(strings.TrimRight(d.text, "\r\n")+newline+newline, "\r\n") + table)
	}
	s := d.statements[last]
	line := Key(path[len(s.table):]) + " = " + value
	if last == 0 {
		return d.edited(line + newline + d.text)
	}
	end := lineEnd(s.text, s.read().section.end)
	return d.withLines(last, last+1, s.text[:end]+newline+line+s.text[end:])
}

// endOfTableFor finds the last statement of the deepest table that a new key belongs in, or gives -1.
func (d *Document) endOfTableFor(path []string) int {
	depth := entryDepth(path)
	isOfEntry := func(a Assignment) bool { return HasPrefix(a.Path, path[:depth]) }
	last := -1
	suits := false // the table that the loop is in
	for i, s := range d.near(path) {
		if !HasPrefix(path, s.table) || last >= 0 && len(s.table) < len(d.statements[last].table) {
			continue
		}
		if s.isHeader() {
			suits = len(s.table) >= depth || len(path) <= depth
		}
		suits = suits || slices.ContainsFunc(s.assignments, isOfEntry)
		if suits {
			last = i
		}
	}
	for last >= 0 && last+1 < len(d.statements) && !d.statements[last+1].isHeader() {
		last++
	}
	return last
}

// Append adds assignments at the end, with a table for each entry.
func (d *Document) Append(assignments []Assignment) *Document {
	if len(assignments) == 0 {
		return d
	}
	added := strings.ReplaceAll("\n"+Write(assignments), "\n", d.newline())
	text := strings.TrimRight(d.text, "\r\n") + added
	return d.edited(strings.TrimLeft(text, "\n"))
}

func lineStart(text string, offset int) int { return strings.LastIndex(text[:offset], "\n") + 1 }

func lineEnd(text string, offset int) int {
	if length := strings.IndexAny(text[offset:], "\r\n"); length >= 0 {
		return offset + length
	}
	return len(text)
}

// replace puts a text in an assignment's place. Comments from inside its value move above it.
func (r *reader) replace(a Assignment, with string) string {
	start := lineStart(r.text, a.span.start)
	comments := ""
	for _, comment := range a.comments {
		comments += comment + "\n"
	}
	return r.text[:start] + comments + r.text[start:a.span.start] + with + r.text[a.span.end:]
}
