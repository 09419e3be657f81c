package randomtable

import (
	"slices"
	"strings"

	"traitsmith/rules/note"
	"traitsmith/rules/words"
)

var (
	lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")
	// notABar finds the bars that part no cells.
	notABar = words.Pattern(`\\\||\[\[[^\[\]]*\]\]`)
)

func bare(line string) string { return strings.Trim(line, "> \t\u00a0") }

// lostRows points out what Markdown leaves out of a note's tables, by the table that it belongs to. Under nil are
// lines that were meant as a table and are none.
func lostRows(text string, tables []*note.Table) map[*note.Table][]Mistake {
	lost := map[*note.Table][]Mistake{}
	lines := strings.Split(lineEnds.Replace(text), "\n")
	var above *note.Table // if nothing but empty lines has come since
	isCode := false
	isStray := false
	for at := 0; at < len(lines); at++ {
		line := bare(lines[at])
		switch {
		case len(tables) > 0 && tables[0].Line <= at+1:
			above = tables[0]
			tables = tables[1:]
			at = min(above.Line+len(above.Rows), len(lines)-1)
			lost[above] = longRows(above, lines)
			isStray = false
		case !isCode && strings.HasPrefix(line, "|") && strings.Count(line, "|") > 1:
			if !isStray {
				lost[above] = append(lost[above], Mistake{at + 1, aboutStray(above)})
			}
			isStray = true
		case line != "":
			isCode = isCode != (strings.HasPrefix(line, "```") || strings.HasPrefix(line, "~~~"))
			above = nil
			isStray = false
		}
	}
	return lost
}

func aboutStray(above *note.Table) string {
	if above != nil {
		return "This row is not part of the table. Remove the empty line or the indent before it."
	}
	return "These lines do not form a table. The second line needs dashes for each heading, such as |---|---|."
}

func longRows(table *note.Table, lines []string) (mistakes []Mistake) {
	for at := table.Line + 1; at <= table.Line+len(table.Rows) && at < len(lines); at++ {
		cells := strings.Split(strings.TrimPrefix(notABar().ReplaceAllString(bare(lines[at]), "x"), "|"), "|")
		more := slices.DeleteFunc(cells[min(len(table.Head), len(cells)):], words.IsBlank)
		if len(more) > 0 {
			says := "The row has more cells than the table has headings, so “" +
				words.Cut(strings.TrimSpace(more[0]), 60) + "” is left out."
			mistakes = append(mistakes, Mistake{at + 1, says})
		}
	}
	return mistakes
}
