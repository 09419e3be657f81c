package importing

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"

	"traitsmith/rules/importer"
	"traitsmith/ui/internal/kit"
)

// columns lets the GM say what each column of a table holds, and how its numbers are meant.
type columns struct {
	*fyne.Container
	dialog *dialog
	rows   *kit.Rows[*importer.Column]
	fields []kit.Option

	doubt      *kit.Text
	decimal    *kit.ChoiceOf[importer.Decimal]
	decimalRow *fyne.Container
}

func newColumns(d *dialog) *columns {
	c := &columns{dialog: d, doubt: kit.Strong("").Limited(1)}
	c.rows = kit.NewRows(kit.Column(0.15), c.row)
	c.decimal = kit.NewChoice("Choose…", nil, importer.Undecided, func(chosen importer.Decimal) {
		d.choices.Decimal = chosen
		d.read()
	})
	c.decimalRow = kit.Row(0.4, kit.Grow(c.doubt), kit.Sized(13, 0, c.decimal.Pressable))
	title := kit.Small("Check what each column contains. Your choices are remembered for tables with the same " +
		"headings.")
	c.Container = kit.Column(0.3, c.decimalRow, title.Limited(2), kit.UpTo(14, 0.3, c.rows.Container))
	c.Hide()
	return c
}

func (c *columns) row() (kit.Object, func(*importer.Column)) {
	var shown *importer.Column
	heading := kit.Body("").Limited(1)
	example := kit.Small("").Limited(1)
	choice := kit.NewChoice("What does this column contain?", nil, "", func(id string) {
		c.dialog.choices.Columns[shown.Key] = id
		c.dialog.read()
	})
	row := kit.Row(0.4, kit.Grow(heading), kit.Grow(example), kit.Sized(13, 0, choice.Pressable))
	return row, func(column *importer.Column) {
		shown = column
		heading.Set(column.Title())
		example.Set(kit.Shortened(column.Example(), 60))
		choice.Set(c.fields, column.Field.ID)
	}
}

func (c *columns) show(read *importer.Import) {
	kit.SetVisible(c.Container, read != nil && len(read.Columns) > 0)
	if read == nil {
		return
	}
	c.fields = nil
	for _, field := range read.Fields {
		c.fields = append(c.fields, kit.Option{ID: field.ID, Name: field.Name})
	}
	c.rows.Set(slices.DeleteFunc(slices.Clone(read.Columns), (*importer.Column).HoldsPassages))
	kit.SetVisible(c.decimalRow, read.Doubt != "" || c.dialog.choices.Decimal != importer.Undecided)
	if read.Doubt != "" {
		c.ask(read.Doubt)
	}
}

// ask offers the two numbers that one such as "1.200" can be.
func (c *columns) ask(number string) {
	at := strings.IndexAny(number, ".,")
	mark := importer.Decimal(number[at : at+1])
	c.doubt.Set(fmt.Sprintf("What does %s mean here?", number))
	thousandths, _ := strconv.Atoi(number[at+1:]) // they are three digits
	c.decimal.Set([]kit.OptionOf[importer.Decimal]{
		{ID: mark.Other(), Name: number[:at] + number[at+1:]},
		{ID: mark, Name: fmt.Sprintf("%s and %d thousandths", number[:at], thousandths)},
	}, importer.Undecided)
}
