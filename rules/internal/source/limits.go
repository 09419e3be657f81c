package source

import (
	"errors"
	"fmt"
	"strings"

	"traitsmith/rules/words"
)

// The limits on what is read.
const (
	MostBytes   = 16 << 20
	MostRows    = 20_000
	MostColumns = 200
	mostLines   = 500_000
	mostAbove   = 10 // the titles and headings above a table's rows
	mostNested  = 50
)

var (
	errTooManyRows    = fmt.Errorf("the table has more rows than the limit of %s", words.Thousands(MostRows))
	errTooManyColumns = fmt.Errorf("the table has more columns than the limit of %d", MostColumns)
	errTooDeep        = fmt.Errorf("its parts lie within each other deeper than the limit of %d", mostNested)
	errTooManyMarks   = errors.New("it has more marks of Markdown than the limit of 2,000 in a line, " +
		"or 200,000 in a paragraph")
)

// CheckSize refuses a table that is beyond a limit.
func (t *Table) CheckSize() error {
	if len(t.Rows) > MostRows+mostAbove {
		return errTooManyRows
	}
	for _, row := range t.Rows {
		if len(row) > MostColumns {
			return errTooManyColumns
		}
	}
	return nil
}

// checkMarkdown refuses what no person has written, and what would keep a parser of Markdown busy for minutes.
func checkMarkdown(markdown string) error {
	const longestLine, mostInALine, mostInAParagraph, mostCells = 100_000, 2000, 200_000, 1_000_000
	var marks, columns, cells int // of the paragraph so far
	for line := range strings.Lines(markdown) {
		inLine := 0
		for _, mark := range []string{"*", "_", "[", "<", "`"} {
			inLine += strings.Count(line, mark)
		}
		marks += inLine
		columns = max(columns, strings.Count(line, "|")-1)
		cells += columns
		indent := len(line) - len(strings.TrimLeft(line, " \t>+*.)0123456789"))
		switch {
		case strings.TrimSpace(line) == "":
			marks = 0
			columns = 0
			cells = 0
		case len(line) > longestLine:
			return errors.New("a line is longer than the limit of 100,000 bytes")
		case indent > 4*mostNested || strings.Count(line, "- ") > mostInALine:
			return errTooDeep
		case inLine > mostInALine || marks > mostInAParagraph:
			return errTooManyMarks
		case columns > MostColumns:
			return errTooManyColumns
		case cells > mostCells:
			return errors.New("a table has more cells than the limit of 1,000,000")
		}
	}
	return nil
}
