package importer

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"traitsmith/rules/internal/source"
	"traitsmith/rules/words"
)

const mostAboveHeadings = 10

// row is one entry of a table.
type row struct {
	title string // of its table, or of its part of that
	cells []cell
}

// cell is a text under its column.
type cell struct {
	source.Cell
	*Column
}

func (r *reader) takeTable(table *source.Table, err error) error {
	if err == nil {
		err = table.CheckSize()
	}
	if err != nil || len(table.Rows) == 0 {
		return err
	}
	r.hasPoints = r.hasPoints || table.HasPoints
	at := r.headingRow(table)
	var headings []source.Cell
	title := table.Title
	if at >= 0 {
		headings = table.Rows[at]
		for _, above := range table.Rows[:at] {
			title = joined(above)
			r.passOver(title)
		}
	}
	columns := r.columnsFor(headings, table.Rows[at+1:])
	for i, cells := range table.Rows[at+1:] {
		switch text := joined(cells); {
		case text == "" || text == joined(headings):
		case len(text) > longestEntry:
			return tooLong(text)
		case !table.HasPoints && (isTotal(cells) || i == 0 && at >= 0 && areUnits(cells)):
			r.passOver(text)
		case r.isSubtitle(cells, len(columns)):
			title = text
			r.passOver(text)
		default:
			r.rows = append(r.rows, rowOf(title, cells, columns))
		}
	}
	return nil
}

func rowOf(title string, cells []source.Cell, columns []*Column) row {
	made := row{title: title}
	for i, one := range cells {
		if one.Text != "" {
			made.cells = append(made.cells, cell{one, columns[i]})
			columns[i].texts = append(columns[i].texts, one.Text)
			columns[i].holdsPassages = columns[i].holdsPassages || one.Passages != nil
		}
	}
	return made
}

func joined(cells []source.Cell) string {
	var texts []string
	for _, one := range cells {
		if one.Text != "" {
			texts = append(texts, one.Text)
		}
	}
	return strings.Join(texts, ", ")
}

// totals is what spreadsheets call their last row, in the languages that GMs most often have them in.
var totals = strings.Fields(`total totals subtotal sum grand-total summe gesamt gesamtsumme zwischensumme insgesamt
	totale totaal somme suma summa`)

func isTotal(cells []source.Cell) bool {
	at := slices.IndexFunc(cells, func(one source.Cell) bool { return one.Text != "" })
	return slices.Contains(totals, words.IDFor(cells[at].Text))
}

// areUnits reports whether the row below the headings only goes on with those, as one of "kg" and "gp" does.
func areUnits(cells []source.Cell) bool { return cells[0].Text == "" && !hasDigit(joined(cells)) }

// isSubtitle reports whether a row only heads a part of its table, as "Ranged Weapons" does among weapons.
func (r *reader) isSubtitle(cells []source.Cell, columns int) bool {
	isAlone := joined(cells) == cells[0].Text
	return r.List != nil && isAlone && columns > 2 &&
		strings.HasSuffix(words.IDFor(cells[0].Text), "-"+words.IDFor(r.List.Name))
}

// knownHeadings counts those of a row, and reports whether one of them is that of the names.
func (r *reader) knownHeadings(cells []source.Cell) (count int, hasName bool) {
	for _, one := range cells {
		if field, isKnown := r.names.called(withoutUnit(one.Text)); isKnown {
			count++
			hasName = hasName || field.holds == theName
		}
	}
	return count, hasName
}

// areHeadings is sure of a row that has a heading for the names, and more beside it. A stat block has no such row.
func (r *reader) areHeadings(cells []source.Cell) bool {
	_, hasName := r.knownHeadings(cells)
	return hasName && len(cells) > 1 && !slices.ContainsFunc(cells, isNumber)
}

// headingRow finds the row near the top with the most headings, or −1. A lone "Shield" among shields is an item.
func (r *reader) headingRow(table *source.Table) int {
	if table.HasHeadings {
		return 0
	}
	best := -1
	most := 0
	for i, cells := range table.Rows[:min(len(table.Rows), mostAboveHeadings)] {
		count, _ := r.knownHeadings(cells)
		isSure := count > 1 || words.IDFor(cells[0].Text) == NameField || r.areHeadings(cells)
		if count > most && isSure && !slices.ContainsFunc(cells, isNumber) {
			best = i
			most = count
		}
	}
	if best < 0 {
		return unknownHeadingRow(table.Rows)
	}
	return best
}

// unknownHeadingRow finds headings by their looks: the first full row has only words, and figures stand below it.
func unknownHeadingRow(rows [][]source.Cell) int {
	for i, cells := range rows[:min(len(rows)-1, mostAboveHeadings)] {
		isFull := len(cells) >= len(rows[i+1]) && len(cells) > 1
		isEmpty := func(one source.Cell) bool { return words.IDFor(one.Text) == "" }
		switch {
		case hasDigit(joined(cells)) || isFull && slices.ContainsFunc(cells, isEmpty):
			return -1
		case isFull && slices.ContainsFunc(rows[i+1][1:], isNumber):
			return i
		case len(cells) > 1:
			return -1
		}
	}
	return -1
}

func hasDigit(text string) bool { return strings.ContainsFunc(text, unicode.IsDigit) }

// isNumber reports whether a cell begins as a number or as dice do.
func isNumber(one source.Cell) bool {
	text := strings.TrimLeft(one.Text, "-+−×xdDwW ")
	return text != "" && unicode.IsDigit(rune(text[0]))
}

// hasFigures reports whether most rows of a table have a number after their first cell.
func hasFigures(table *source.Table) bool {
	count := 0
	for _, cells := range table.Rows {
		if slices.ContainsFunc(cells[1:], isNumber) {
			count++
		}
	}
	return count > 0 && 2*count >= len(table.Rows)
}

// columnsFor gives the columns of a table. Those of several tables are the same if they have the same heading.
func (r *reader) columnsFor(headings []source.Cell, rows [][]source.Cell) (columns []*Column) {
	width := len(headings)
	for _, cells := range rows {
		width = max(width, len(cells))
	}
	for i := range width {
		column := &Column{Field: asText, place: i, hasNoHeadings: headings == nil}
		if i < len(headings) {
			column.Heading = headings[i].Text
		}
		column.Key = cmp.Or(words.IDFor(column.Heading), strconv.Itoa(i+1))
		hasItsKey := func(other *Column) bool { return other.Key == column.Key }
		if slices.ContainsFunc(columns, hasItsKey) {
			column.Key += "-" + strconv.Itoa(i+1)
		}
		if at := slices.IndexFunc(r.Columns, hasItsKey); at >= 0 {
			column = r.Columns[at]
		} else {
			r.Columns = append(r.Columns, column)
		}
		columns = append(columns, column)
	}
	for _, column := range columns {
		column.tables = append(column.tables, &columns)
	}
	return columns
}
