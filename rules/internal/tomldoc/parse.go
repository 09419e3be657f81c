// Package tomldoc reads a TOML text as a flat list of assignments, and edits it without disturbing its comments.
// The flat list is what lets house rules merge over a catalogue by id and field, and name the line of a mistake.
package tomldoc

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"traitsmith/rules/mistake"
	"traitsmith/rules/words"

	"github.com/pelletier/go-toml/v2/unstable"
)

// Assignment gives one key a value. Tables are flattened, so the value is a scalar or an array.
type Assignment struct {
	Path  []string // lower case, without surrounding spaces
	Value string   // as TOML, on one line, in one fixed style
	Line  int

	LongestText int // in bytes

	span     span
	depth    int      // how many leading keys of Path stand outside span
	inline   bool     // stands inside an inline table
	comments []string // those inside span
}

type span struct{ start, end int }

// String writes the assignment as one line of TOML.
func (a Assignment) String() string { return Key(a.Path) + " = " + a.Value }

// section is a [table] header, and the offset at which its last assignment ends.
type section struct {
	path   []string
	header span
	end    int
}

// inlineTable is a key whose value is in braces, and the offset at which the last key in those ends, or 0.
type inlineTable struct {
	Assignment
	lastKey int
}

// reader takes a text apart.
type reader struct {
	text        string
	assignments []Assignment
	tables      []inlineTable
	section     section // the last so far; above any header, its path is nil
	line        int     // at the offset seen
	seen        int
	mistakes    mistake.List
	unread      span // the lines that are no TOML, if reading stopped at some

	onStatement func(start int, key []string) // if set, hears of each header, whose key is nil, and of each key
}

// Parse lists the assignments of a text in their order. Its error is a [mistake.List].
// It passes over the lines that are mistaken, so the list may hold the others even then.
func Parse(text string) ([]Assignment, error) {
	const mostSlips = 20 // the text is read again after each
	var slips mistake.List
	r := read(text)
	for r.unread.end > 0 {
		slips = append(slips, r.mistakes...)
		if len(slips) == mostSlips {
			return nil, append(slips, mistake.New(mistake.TooManySlips).At(slips[mostSlips-1].Line)).Err()
		}
		r = read(r.withoutUnread())
	}
	return r.assignments, append(slips, r.mistakes...).Err()
}

// read stops at the first line that is no TOML.
func read(text string) *reader {
	r := &reader{text: text}
	r.run()
	return r
}

const mostValues = 1_000_000 // the parser would take gigabytes for millions

// IsTooLarge reports whether a text has too many values to be read.
func IsTooLarge(text string) bool {
	if len(text) <= mostValues {
		return false
	}
	values := strings.Count(text, ",") + strings.Count(text, "=") + strings.Count(text, "[")
	return values > mostValues || strings.Count(text, ".") > 5*mostValues
}

func (r *reader) run() {
	if IsTooLarge(r.text) {
		r.mistakes = mistake.List{mistake.New(mistake.TooMany, words.Thousands(mostValues)+" values")}
		return
	}
	r.line = 1
	r.assignments = slices.Grow(r.assignments, strings.Count(r.text, "="))
	parser := unstable.Parser{KeepComments: true}
	parser.Reset([]byte(r.text))
	for r.mistakes == nil && parser.NextExpression() {
		r.take(parser.Expression())
	}
	if slip, ok := errors.AsType[*unstable.ParserError](parser.Error()); ok {
		// Highlight shares the parser's array, so the difference in capacity is its offset.
		r.noteSlip(min(max(cap(parser.Data())-cap(slip.Highlight), 0), len(r.text)), slip.Message)
		return
	}
	r.dropRepeats()
}

func (r *reader) take(node *unstable.Node) {
	switch node.Kind {
	case unstable.Table:
		path, header := keyOf(node)
		r.section = section{path, header, header.end}
		if r.onStatement != nil {
			r.onStatement(header.start, nil)
		}
	case unstable.ArrayTable:
		path, header := keyOf(node)
		r.mistakes = append(r.mistakes, mistake.New(mistake.DoubleBrackets, Key(path)).At(r.lineAt(header.start)))
	case unstable.KeyValue:
		r.add(r.section.path, node, false)
		r.section.end = spanOf(node).end
	}
}

func (r *reader) add(prefix []string, node *unstable.Node, inline bool) {
	key, _ := keyOf(node)
	path := slices.Concat(prefix, key)
	if len(path) > 20 || len(strings.Join(path, ".")) > 1000 { // every line below a header repeats it
		tooLong := mistake.New(mistake.TooLong, "20 parts or 1,000 characters in its key")
		r.mistakes = append(r.mistakes, tooLong.At(r.lineAt(spanOf(node).start)))
		return
	}
	if r.onStatement != nil && !inline {
		r.onStatement(spanOf(node).start, path)
	}
	if node.Value().Kind != unstable.InlineTable {
		a := Assignment{Path: path, span: spanOf(node), depth: len(prefix), inline: inline}
		a.Line = r.lineAt(a.span.start)
		a.Value = a.render(node.Value())
		r.assignments = append(r.assignments, a)
		return
	}
	table := inlineTable{Assignment: Assignment{Path: path, span: spanOf(node), inline: inline}}
	for children := node.Value().Children(); children.Next() && r.mistakes == nil; {
		if children.Node().Kind == unstable.KeyValue {
			r.add(path, children.Node(), true)
			table.lastKey = spanOf(children.Node()).end
		}
	}
	r.tables = append(r.tables, table)
}

func (r *reader) dropRepeats() {
	firstLine := make(map[string]int, len(r.assignments))
	r.assignments = slices.DeleteFunc(r.assignments, func(a Assignment) bool {
		key := Key(a.Path)
		line, isRepeat := firstLine[key]
		if isRepeat {
			r.mistakes = append(r.mistakes, mistake.New(mistake.SetTwice, strconv.Itoa(line)).At(a.Line, a.Path...))
		} else {
			firstLine[key] = a.Line
		}
		return isRepeat
	})
}

// lineAt must be called with rising offsets.
func (r *reader) lineAt(offset int) int {
	r.line += strings.Count(r.text[r.seen:offset], "\n")
	r.seen = offset
	return r.line
}

func (a *Assignment) render(node *unstable.Node) string {
	switch node.Kind {
	case unstable.String:
		a.LongestText = max(a.LongestText, len(node.Data))
		return Quote(string(node.Data))
	case unstable.KeyValue:
		key, _ := keyOf(node)
		return Key(key) + " = " + a.render(node.Value())
	case unstable.Array:
		return "[" + a.renderChildren(node) + "]"
	case unstable.InlineTable:
		return "{" + a.renderChildren(node) + "}"
	}
	return string(node.Data)
}

func (a *Assignment) renderChildren(node *unstable.Node) string {
	var parts []string
	for children := node.Children(); children.Next(); {
		child := children.Node()
		if child.Kind != unstable.Comment {
			parts = append(parts, a.render(child))
			continue
		}
		a.comments = append(a.comments, string(child.Data))
		a.renderChildren(child) // further lines of a comment are its children
	}
	return strings.Join(parts, ", ")
}

func spanOf(node *unstable.Node) span {
	return span{int(node.Raw.Offset), int(node.Raw.Offset + node.Raw.Length)}
}

func keyOf(node *unstable.Node) (path []string, whole span) {
	for keys := node.Key(); keys.Next(); {
		if path == nil {
			whole.start = spanOf(keys.Node()).start
		}
		whole.end = spanOf(keys.Node()).end
		path = append(path, strings.ToLower(strings.TrimSpace(string(keys.Node().Data))))
	}
	return path, whole
}
