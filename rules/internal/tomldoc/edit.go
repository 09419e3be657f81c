package tomldoc

import (
	"regexp"
	"slices"
	"strings"
)

func hasPrefix(path, prefix []string) bool {
	return len(path) >= len(prefix) && slices.Equal(path[:len(prefix)], prefix)
}

// Set gives a key a value, which is TOML. It changes the key where it stands, or adds it to its entry's table.
func Set(text string, path []string, value string) (string, error) {
	doc, err := parse(text)
	if err != nil {
		return text, err
	}
	for _, a := range doc.assignments {
		if slices.Equal(a.Path, path) {
			return doc.replace(a, Key(path[a.depth:])+" = "+value), nil
		}
	}
	var home *inlineTable // it is closed, so the key must join it
	for i, table := range doc.tables {
		if hasPrefix(path, table.Path) && (home == nil || len(table.Path) > len(home.Path)) {
			home = &doc.tables[i]
		}
	}
	if home != nil {
		return home.with(text, Key(path[len(home.Path):])+" = "+value), nil
	}
	return doc.insert(path, value), nil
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

func (d *document) insert(path []string, value string) string {
	newline := "\n"
	if strings.Contains(d.text, "\r\n") {
		newline = "\r\n"
	}
	home, found := d.sectionFor(path)
	if !found {
		entry := min(entryDepth(path), len(path)-1)
		header := "[" + Key(path[:entry]) + "]" + newline + Key(path[entry:]) + " = " + value + newline
		return strings.TrimLeft(strings.TrimRight(d.text, "\r\n")+newline+newline, "\r\n") + header
	}
	line := Key(path[len(home.path):]) + " = " + value
	if home.end == 0 {
		return line + newline + d.text
	}
	at := d.lineEnd(home.end)
	return d.text[:at] + newline + line + d.text[at:]
}

// sectionFor finds the deepest table that a new key belongs in.
func (d *document) sectionFor(path []string) (home section, found bool) {
	depth := entryDepth(path)
	for _, s := range d.sections {
		holdsEntry := slices.ContainsFunc(d.assignments, func(a Assignment) bool {
			return len(path) > depth && hasPrefix(a.Path, path[:depth]) && a.span.start >= s.header.end && a.span.end <= s.end
		})
		if hasPrefix(path, s.path) && (len(s.path) >= depth || len(path) <= depth || holdsEntry) && len(s.path) >= len(home.path) {
			home, found = s, true
		}
	}
	return home, found
}

func (d *document) lineEnd(offset int) int {
	if length := strings.IndexAny(d.text[offset:], "\r\n"); length >= 0 {
		return offset + length
	}
	return len(d.text)
}

// replace puts a text in an assignment's place. Comments from inside its value move above it.
func (d *document) replace(a Assignment, with string) string {
	lineStart := strings.LastIndex(d.text[:a.span.start], "\n") + 1
	comments := ""
	for _, comment := range a.comments {
		comments += comment + "\n"
	}
	return d.text[:lineStart] + comments + d.text[lineStart:a.span.start] + with + d.text[a.span.end:]
}

var (
	followingComma = regexp.MustCompile(`^\s*,\s*`)
	restOfLine     = regexp.MustCompile(`^[ \t]*(\r?\n)?`)
)

func (d *document) without(a Assignment) string {
	trailing := restOfLine
	if a.inline {
		trailing = followingComma
		if before := strings.TrimRight(d.text[:a.span.start], " "); !trailing.MatchString(d.text[a.span.end:]) && strings.HasSuffix(before, ",") {
			a.span.start = len(before) - 1 // the last key takes the comma before it
		}
	}
	a.span.end += len(trailing.FindString(d.text[a.span.end:]))
	return d.replace(a, "")
}

// Remove drops every key at or below a path, and their tables' headers. Comments stay.
func Remove(text string, path []string) (string, error) {
	for {
		doc, err := parse(text)
		if err != nil {
			return text, err
		}
		if i := slices.IndexFunc(doc.assignments, func(a Assignment) bool { return hasPrefix(a.Path, path) }); i >= 0 {
			text = doc.without(doc.assignments[i])
			continue
		}
		if i := slices.IndexFunc(doc.tables, func(t inlineTable) bool {
			return t.lastKey == 0 && (hasPrefix(t.Path, path) || hasPrefix(path, t.Path))
		}); i >= 0 {
			text = doc.without(doc.tables[i].Assignment)
			continue
		}
		i := slices.IndexFunc(doc.sections, func(s section) bool { return s.path != nil && hasPrefix(s.path, path) })
		if i < 0 {
			return text, nil
		}
		header := doc.sections[i].header
		end := header.end + strings.Index(text[header.end:], "]") + 1
		text = text[:strings.LastIndex(text[:header.start], "[")] + text[end+len(restOfLine.FindString(text[end:])):]
	}
}
