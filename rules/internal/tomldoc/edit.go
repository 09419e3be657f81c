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
	for _, a := range doc.assignments {
		if a.inline && hasPrefix(path, a.Path[:a.depth]) { // an inline table is closed, so the key must join it
			return text[:a.span.start] + Key(path[a.depth:]) + " = " + value + ", " + text[a.span.start:], nil
		}
	}
	return doc.insert(path, value), nil
}

func (d *document) insert(path []string, value string) string {
	newline := "\n"
	if strings.Contains(d.text, "\r\n") {
		newline = "\r\n"
	}
	home, found := d.sectionFor(path)
	if !found {
		header := "[" + Key(path[:2]) + "]" + newline + Key(path[2:]) + " = " + value + newline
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
	for _, s := range d.sections {
		holdsEntry := slices.ContainsFunc(d.assignments, func(a Assignment) bool {
			return len(path) > 2 && hasPrefix(a.Path, path[:2]) && a.span.start >= s.header.end && a.span.end <= s.end
		})
		if hasPrefix(path, s.path) && (len(s.path) >= 2 || len(path) < 3 || holdsEntry) && len(s.path) >= len(home.path) {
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

// Remove drops every key at or below a path, and their tables' headers. Comments stay.
func Remove(text string, path []string) (string, error) {
	for {
		doc, err := parse(text)
		if err != nil {
			return text, err
		}
		if i := slices.IndexFunc(doc.assignments, func(a Assignment) bool { return hasPrefix(a.Path, path) }); i >= 0 {
			a, trailing := doc.assignments[i], restOfLine
			if a.inline {
				trailing = followingComma
			}
			a.span.end += len(trailing.FindString(text[a.span.end:]))
			text = doc.replace(a, "")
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
