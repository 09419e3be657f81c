package gear

import (
	"encoding/csv"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"traitsmith/rules"
	"traitsmith/rules/character"
	"traitsmith/rules/gamefile"
	"traitsmith/rules/internal/figure"
	"traitsmith/rules/internal/formula"
	"traitsmith/rules/limit"
	"traitsmith/rules/words"
)

// The columns of a table that are no figures.
const (
	nameColumn     = "name"
	quantityColumn = "quantity"
	notesColumn    = "notes"
)

// ReadTable makes items of a spreadsheet's rows: copied cells, or CSV with commas or semicolons. A row of headings
// says which column is which, and a title above it is passed over.
// Without one, they are the name and then the list's headings.
func (l List) ReadTable(s *rules.Sheet, text string) ([]character.Item, error) {
	rows, err := cells(text)
	if err != nil {
		return nil, err
	}
	columns := []string{nameColumn}
	for _, heading := range l.Headings {
		columns = append(columns, heading.ID)
	}
	var headings []string
	if at := l.headingRow(rows); at >= 0 {
		headings = rows[at]
		columns = l.columnsUnder(rows[at])
		rows = rows[at+1:]
	}
	if last := len(rows) - 1; last > 0 && words.IDFor(rows[last][0]) == "total" {
		rows = rows[:last]
	}
	switch {
	case len(rows) == 0:
		return nil, errors.New("the table has no rows of items")
	case len(s.Build.Items)+len(rows) > limit.Entries:
		const tooMany = "the table has %d rows, and a character can have %d items in all"
		return nil, fmt.Errorf(tooMany, len(rows), limit.Entries)
	}

	catalogue := l.Catalogue(s)
	items := make([]character.Item, len(rows))
	for i, row := range rows {
		items[i], err = l.itemOf(row, columns, headings)
		if err != nil {
			return nil, fmt.Errorf("in the row of %.40q, %w", row[0], err)
		}
		FollowCatalogue(s.Rules, &items[i], catalogue)
	}
	return items, nil
}

var quoted = regexp.MustCompile(`"[^"\n]*"`)

// cells takes the separator that most rows have, and leaves out empty rows.
func cells(text string) (rows [][]string, err error) {
	text = strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text)
	rowsWith := func(separator string) (count int) {
		for line := range strings.Lines(quoted.ReplaceAllString(text, "")) {
			count += min(strings.Count(line, separator), 1)
		}
		return count
	}
	reader := csv.NewReader(strings.NewReader(text))
	reader.FieldsPerRecord = -1
	if rowsWith("\t") > 0 && 2*rowsWith("\t") >= max(rowsWith(","), rowsWith(";")) {
		reader.Comma = '\t'
		reader.LazyQuotes = true // copied cells leave a quote, as in 12", as it is
	} else if rowsWith(";") > 0 && rowsWith(";") >= rowsWith(",") {
		reader.Comma = ';'
	}
	reader.TrimLeadingSpace = reader.Comma != '\t'
	all, err := reader.ReadAll()
	if mistake, ok := errors.AsType[*csv.ParseError](err); ok {
		const remedy = `put the whole cell in quotes, and write "" for one within it`
		return nil, fmt.Errorf("line %d: a quotation mark is out of place; %s", mistake.StartLine, remedy)
	}
	for _, row := range all {
		for i := range row {
			row[i] = strings.Join(strings.Fields(norm.NFC.String(row[i])), " ")
		}
		if strings.Join(row, "") != "" && !strings.HasPrefix(row[0], "sep=") { // Excel's own first line
			rows = append(rows, row)
		}
	}
	return rows, err
}

// headingRow finds the row near the top with the most headings, or −1. A lone "Shield" among shields is an item.
func (l List) headingRow(rows [][]string) int {
	const mostAbove = 6
	best := -1
	most := 0
	for i, row := range rows[:min(len(rows), mostAbove)] {
		known := slices.DeleteFunc(slices.Clone(row), func(cell string) bool { return l.columnCalled(cell) == "" })
		if len(known) > most && (len(known) > 1 || i == 0 && !l.isCalled(known[0])) {
			best = i
			most = len(known)
		}
	}
	return best
}

func (l List) isCalled(text string) bool {
	return words.IDFor(text) == l.ID || words.IDFor(text)+"s" == l.ID
}

func (l List) columnCalled(heading string) string {
	heading, _, _ = strings.Cut(heading, "(") // a unit
	switch id := words.IDFor(heading); {
	case id == nameColumn || id == "item" || l.isCalled(heading):
		return nameColumn
	case l.Counted && (id == quantityColumn || id == "qty"):
		return quantityColumn
	default:
		for _, own := range l.Headings {
			if id == own.ID || id == words.IDFor(own.Name) {
				return own.ID
			}
		}
	}
	return ""
}

// columnsUnder gives "" for a heading that the list lacks, or has had already.
// The first such is the name, if none is called that.
func (l List) columnsUnder(headings []string) []string {
	columns := make([]string, len(headings))
	for i, heading := range headings {
		if column := l.columnCalled(heading); !slices.Contains(columns, column) {
			columns[i] = column
		}
	}
	if at := slices.Index(columns, ""); at >= 0 && !slices.Contains(columns, nameColumn) {
		columns[at] = nameColumn
	}
	return columns
}

// itemOf keeps in the notes whatever has no column.
func (l List) itemOf(row, columns, headings []string) (character.Item, error) {
	item := character.Item{List: l.ID, Fields: map[string]string{}}
	var strays []string
	for i, cell := range row {
		column := ""
		if i < len(columns) {
			column = columns[i]
		}
		switch count, isNumber := figure.Number(cell, nil); {
		case figure.IsBlank(cell):
		case column == nameColumn:
			item.Name = cell
		case column == quantityColumn && isNumber && isQuantity(count):
			if count.Down() != 1 {
				item.Quantity = new(count.Down())
			}
		case column != "" && column != quantityColumn:
			item.Fields[column] = cell
		case i < len(headings) && headings[i] != "":
			strays = append(strays, headings[i]+": "+cell)
		default:
			strays = append(strays, cell)
		}
	}

	if strays == nil {
		return item, nil
	}
	if !slices.ContainsFunc(l.Headings, func(h *gamefile.Column) bool { return h.ID == notesColumn }) {
		return item, fmt.Errorf("%s has no column for %.40q, and no notes to keep it in", l.Name, strays[0])
	}
	item.Fields[notesColumn] = strings.TrimPrefix(item.Fields[notesColumn]+"; "+strings.Join(strays, "; "), "; ")
	return item, nil
}

func isQuantity(n formula.Number) bool {
	return n.IsWhole() && n.Down() >= 0 && n.Down() <= limit.Number
}
