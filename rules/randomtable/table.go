// Package randomtable reads the tables of a note as random tables. It gives each row's chance, points out mistakes,
// rolls, and finds the creatures, items and money that a result names.
package randomtable

import (
	"fmt"
	"slices"
	"strings"

	"traitsmith/rules/note"
	"traitsmith/rules/words"
)

const mostRows = 10_000

// Table is a note's table, ready to roll. It never changes, and is safe for concurrent use.
type Table struct {
	*note.Table
	Path     string    // of its note
	Entries  []Entry   // the rows of results; of columns side by side, those on the left come first
	Mistakes []Mistake // all but those of its links, which [Shelf.Mistakes] adds

	throws []*throw // several, if the columns side by side are tables of their own
}

// Entry is one result. It is a row of the note's table, or a part of one if columns stand side by side.
type Entry struct {
	Row           int // in the note's table
	Column, Width int // its cells there, with that of its numbers
	Line          int
	Numbers       string    // as they were typed; none in a table without dice
	Text          note.Text // its cells as one text
	Chance        float64
}

// Mistake is something in a table that the GM will hardly have meant.
type Mistake struct {
	Line int
	Says string
}

func (m Mistake) String() string { return fmt.Sprintf("line %d: %s", m.Line, m.Says) }

// Read reads a table of the note at a path. If its first heading is no dice, every row has the same chance.
func Read(source *note.Table, path string) *Table {
	t := &Table{Table: source, Path: path}
	if len(source.Rows) > mostRows {
		t.report(t.Line, "The table has more than %s rows, and so cannot be rolled.", words.Thousands(mostRows))
	} else if len(source.Head) > 0 {
		t.Table = tidied(source)
		t.readColumns()
		t.Table = source
	}
	sortMistakes(t.Mistakes)
	return t
}

// oddSpaces are those that come with text from a web page or a word processor.
var oddSpaces = strings.NewReplacer("\u00a0", " ", "\u202f", " ", "\u2009", " ", "\u200b", "", "\ufeff", "")

// tidied gives a copy of a table with only plain spaces, and none around a cell's text.
func tidied(source *note.Table) *note.Table {
	tidy := &note.Table{Name: source.Name, Line: source.Line, Head: tidiedCells(source.Head)}
	for _, row := range source.Rows {
		tidy.Rows = append(tidy.Rows, tidiedCells(row))
	}
	return tidy
}

func tidiedCells(cells []note.Text) (tidy []note.Text) {
	for _, cell := range cells {
		var text note.Text
		for _, span := range cell {
			span.Text = oddSpaces.Replace(span.Text)
			if text == nil {
				span.Text = strings.TrimLeft(span.Text, " ")
			}
			if span.Text != "" {
				text = append(text, span)
			}
		}
		if last := len(text) - 1; last >= 0 {
			text[last].Text = strings.TrimRight(text[last].Text, " ")
		}
		tidy = append(tidy, text)
	}
	return tidy
}

func sortMistakes(mistakes []Mistake) {
	slices.SortStableFunc(mistakes, func(a, b Mistake) int { return a.Line - b.Line })
}

func (t *Table) report(line int, format string, args ...any) {
	t.Mistakes = append(t.Mistakes, Mistake{line, fmt.Sprintf(format, args...)})
}

// Dice names what is rolled, as in "2d6". It is empty if the rows have equal chances.
func (t *Table) Dice() string {
	var names []string
	for _, throw := range t.throws {
		if throw.name != "" {
			names = append(names, throw.name)
		}
	}
	return words.And(names)
}

// CanRoll reports whether any row can come up.
func (t *Table) CanRoll() bool {
	return slices.ContainsFunc(t.Entries, func(e Entry) bool { return e.Chance > 0 })
}

// Title is the heading above the table, or else the heading of its results.
func (t *Table) Title() string {
	if t.Name != "" {
		return t.Name
	}
	for _, heading := range t.Head {
		if text := heading.String(); text != "" && diceIn(text) == "" && !isRollWord(text) {
			return text
		}
	}
	return "Table"
}
