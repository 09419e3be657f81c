package tomldoc

import (
	"regexp"
	"slices"
	"strings"
)

// Change makes many edits in one pass. Each gives a key that is there another value. One without a value drops every
// key at or below its path, and their tables' headers. Comments stay. No path may lie below another.
func (d *Document) Change(edits ...Assignment) *Document {
	byPath := func(a Assignment, path []string) int { return slices.Compare(a.Path, path) }
	edits = slices.SortedFunc(slices.Values(edits), func(a, b Assignment) int { return byPath(a, b.Path) })
	var paths [][]string
	for _, edit := range edits {
		paths = append(paths, edit.Path)
	}
	var lines strings.Builder
	var from, to int // the statements whose place the lines take
	for i, original := range d.near(paths...) {
		s := *original
		path := s.path()
		next, _ := slices.BinarySearchFunc(edits, path, byPath)
		if next > 0 && HasPrefix(path, edits[next-1].Path) {
			s.text = s.changed(edits[next-1])
		}
		for ; next < len(edits) && HasPrefix(edits[next].Path, path); next++ {
			if s.isHeader() && len(edits[next].Path) > len(path) {
				break
			}
			s.text = s.changed(edits[next])
		}
		if s.text == original.text {
			continue
		}
		if to == 0 {
			from = i
			to = i
		}
		for _, unchanged := range d.statements[to:i] {
			lines.WriteString(unchanged.text)
		}
		lines.WriteString(s.text)
		to = i + 1
	}
	return d.withLines(from, to, lines.String())
}

var (
	followingComma = regexp.MustCompile(`^\s*,\s*`)
	restOfLine     = regexp.MustCompile(`^[ \t]*(\r?\n)?`)
)

// changed gives the statement's text after an edit whose path leads to it, or into it.
func (s statement) changed(edit Assignment) string {
	r := s.read()
	if edit.Value != "" {
		text, _ := r.withValue(edit.Path, edit.Value)
		return text
	}
	if s.isHeader() {
		return r.withoutHeader()
	}
	for a, found := r.nextToDrop(edit.Path); found; a, found = r.nextToDrop(edit.Path) {
		s.text = r.without(a)
		r = s.read()
	}
	return s.text
}

// nextToDrop finds a key at or below a path, or failing that, an inline table there that has become empty.
func (r *reader) nextToDrop(path []string) (a Assignment, found bool) {
	for _, a := range r.assignments {
		if HasPrefix(a.Path, path) {
			return a, true
		}
	}
	for _, table := range r.tables {
		if table.lastKey == 0 && (HasPrefix(table.Path, path) || HasPrefix(path, table.Path)) {
			return table.Assignment, true
		}
	}
	return a, false
}

func (r *reader) without(a Assignment) string {
	trailing := restOfLine
	if a.inline {
		trailing = followingComma
		before := strings.TrimRight(r.text[:a.span.start], " ")
		if !trailing.MatchString(r.text[a.span.end:]) && strings.HasSuffix(before, ",") {
			a.span.start = len(before) - 1 // the last key takes the comma before it
		}
	}
	a.span.end += len(trailing.FindString(r.text[a.span.end:]))
	return r.replace(a, "")
}

func (r *reader) withoutHeader() string {
	header := r.section.header
	start := strings.LastIndex(r.text[:header.start], "[")
	end := header.end + strings.Index(r.text[header.end:], "]") + 1
	end += len(restOfLine.FindString(r.text[end:]))
	return r.text[:start] + r.text[end:]
}

// Remove drops every key at or below a path, as [Document.Change] does.
func (d *Document) Remove(path []string) *Document { return d.Change(Assignment{Path: path}) }
