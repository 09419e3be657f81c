package source

import (
	"encoding/csv"
	"errors"
	"fmt"
	"regexp"
	"strings"
)

// Delimited reads CSV, or cells that were copied from a spreadsheet. It leaves out the empty rows, and stops once
// there are more than [Table.CheckSize] allows.
func Delimited(text string) (*Table, error) {
	table := &Table{}
	add := func(row []string) (hasRoom bool) {
		cells := make([]Cell, len(row))
		for i, text := range row {
			cells[i].Text = singleSpaced(text)
		}
		for len(cells) > 0 && cells[len(cells)-1].Text == "" {
			cells = cells[:len(cells)-1]
		}
		if len(cells) > 0 && !strings.HasPrefix(cells[0].Text, "sep=") { // Excel's own first line
			table.Rows = append(table.Rows, cells)
		}
		return len(table.Rows) <= MostRows+mostAbove
	}
	if separator := separatorOf(text); separator != '\t' {
		return table, commaSeparated(text, separator, add)
	}
	copiedCells(text, add)
	return table, nil
}

var quoted = regexp.MustCompile(`"[^"\n]*"`)

// separatorOf takes the one that most of the first rows have.
func separatorOf(text string) rune {
	const sample = 20_000
	start := quoted.ReplaceAllString(text[:min(len(text), sample)], "")
	rowsWith := func(separator string) (count int) {
		for line := range strings.Lines(start) {
			count += min(strings.Count(line, separator), 1)
		}
		return count
	}
	switch tabs, semicolons, commas := rowsWith("\t"), rowsWith(";"), rowsWith(","); {
	case tabs > 0 && 2*tabs >= max(commas, semicolons):
		return '\t'
	case semicolons > 0 && semicolons >= commas:
		return ';'
	}
	return ','
}

func commaSeparated(text string, separator rune, add func(row []string) (hasRoom bool)) error {
	reader := csv.NewReader(strings.NewReader(text))
	reader.Comma = separator
	reader.FieldsPerRecord = -1
	reader.TrimLeadingSpace = true
	for {
		row, err := reader.Read()
		if mistake, ok := errors.AsType[*csv.ParseError](err); ok {
			const remedy = `put the whole cell in quotes, and write "" for one within it`
			return fmt.Errorf("line %d: a quotation mark is out of place; %s", mistake.StartLine, remedy)
		}
		if err != nil || !add(row) { // a text in memory can only end
			return nil
		}
	}
}

// copiedCell is not CSV's: a spreadsheet quotes a copied cell only if it holds a tab or a line's end, and leaves any
// other quotation mark as it is, even at the start.
var copiedCell = regexp.MustCompile(`^(?:"((?:[^"]|"")*)"|([^\t\n]*))(\t|\n|$)`)

func copiedCells(text string, add func(row []string) (hasRoom bool)) {
	var row []string
	for text != "" {
		found := copiedCell.FindStringSubmatch(text)
		row = append(row, strings.ReplaceAll(found[1], `""`, `"`)+found[2])
		text = text[len(found[0]):]
		if found[3] == "\t" && text != "" {
			continue
		}
		if !add(row) {
			return
		}
		row = row[:0]
	}
}
