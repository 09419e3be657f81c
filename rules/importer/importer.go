// Package importer reads the creatures and the items that a GM already has: tables, records and stat blocks.
// What it knows of one game's way of writing them stands in that game's file, as other names and as readings.
package importer

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"traitsmith/rules"
	"traitsmith/rules/character"
	"traitsmith/rules/gamefile"
	"traitsmith/rules/internal/source"
	"traitsmith/rules/words"
)

// Creatures stands in place of a list's id, where creatures are to be read.
const Creatures = "creatures"

// Source is a text to import. One that was pasted has no name.
type Source struct{ Name, Text string }

// Choices is what the GM has decided in place of the importer's guesses.
type Choices struct {
	Columns map[string]string // the id of a [Field] for each [Column.Key]
	Decimal Decimal
}

// Import is all that was read from some sources.
type Import struct {
	Rules *rules.RuleSet
	List  *gamefile.List // nil for creatures

	Entries    []*Entry
	Columns    []*Column // of the tables among the sources
	Fields     []Field   // that a column can be assigned to
	PassedOver []string  // the texts that belong to no entry, such as titles and totals

	// Doubt is a number such as "1.200", if the tables do not settle how it is meant, and neither do the choices.
	Doubt string

	itemIDs map[string]string // of the list's items, by their names as ids
}

// Entry is one creature or one item, as it was understood.
type Entry struct {
	Creature *gamefile.Archetype // nil for an item
	Item     character.Item
	Text     string // what an item's list has no column for

	// NotUnderstood names the parts that have only been kept as text.
	NotUnderstood []string
	// Lacks names the value that a creature can least do without, such as its hit points, if that was not given.
	Lacks string
	// HasAverageScores says that the creature was given none.
	HasAverageScores bool

	lines []Line // of its description, once that has been asked for
}

// Name is that of the creature or the item.
func (e *Entry) Name() string {
	if e.Creature != nil {
		return e.Creature.Name
	}
	return e.Item.Name
}

// Read reads some sources as creatures, or as the items of a list. It changes nothing.
func Read(rs *rules.RuleSet, as string, sources []Source, choices Choices) (*Import, error) {
	r, err := newReader(rs, as)
	if err != nil {
		return nil, err
	}
	for _, from := range sources {
		if err := r.take(from.Text); err != nil && from.Name != "" {
			return nil, fmt.Errorf("%s: %w", from.Name, err)
		} else if err != nil {
			return nil, err
		}
	}
	switch count := len(r.rows) + len(r.blocks); {
	case count > source.MostRows:
		return nil, errTooMany
	case count == 0 && r.List == nil:
		return nil, r.noCreatures()
	case count == 0:
		return nil, errors.New("the table has no rows of items")
	}
	r.assignColumns(choices.Columns)
	r.settleNumbers(choices.Decimal)
	r.makeEntries()
	return r.Import, nil
}

// longestEntry keeps a creature's notes within what a character can hold.
const longestEntry = 80_000

var errTooMany = fmt.Errorf("that is more entries than the limit of %s at once", words.Thousands(source.MostRows))

func tooLong(name string) error {
	return fmt.Errorf("the entry “%.60s” is longer than the limit of 1,000 lines or 80,000 bytes", name)
}

// reader is an import while it is being read.
type reader struct {
	*Import
	names    *names
	readings []reading
	blank    *rules.Sheet // a new character, for trying figures on

	rows      []row
	blocks    []*block
	decimal   Decimal
	hasPoints bool // some source is of a format that settles the decimal
}

func newReader(rs *rules.RuleSet, as string) (*reader, error) {
	r := &reader{Import: &Import{Rules: rs}}
	as = words.IDFor(as)
	if as != Creatures && as != "creature" {
		isIt := func(list *gamefile.List) bool { return words.IDFor(list.ID) == as || words.IDFor(list.Name) == as }
		at := slices.IndexFunc(rs.Lists.All(), isIt)
		if at < 0 {
			known := words.Or(append([]string{Creatures}, rs.Lists.IDs()...))
			return nil, fmt.Errorf("%s has no list %.60q; import as %s", rs.Name, as, known)
		}
		r.List = rs.Lists.All()[at]
	}
	r.names = namesOf(rs, r.List)
	r.Fields = r.names.fields
	return r, nil
}

// take finds out what kind of text it is, and takes its rows or its stat blocks.
func (r *reader) take(text string) error {
	text, err := source.Cleaned(text)
	if err != nil {
		return err
	}
	if source.IsJSON(text) {
		return r.takeTable(source.JSON(text))
	}
	statBlock, rest := source.FrontMatter(text)
	if statBlock != "" {
		r.passOver(strings.Split(rest, "\n")...)
		return r.takeTable(source.YAML(statBlock))
	}
	if source.IsYAML(text) {
		return r.takeTable(source.YAML(text))
	}
	if r.beginsAsATable(text) {
		return r.takeTable(source.Delimited(text))
	}
	before := len(r.rows) + len(r.blocks)
	passedOver := r.PassedOver
	if err := r.takePage(text); err != nil || len(r.rows)+len(r.blocks) > before {
		return err
	}
	r.PassedOver = passedOver
	table, err := source.Delimited(text)
	if r.List == nil && (err != nil || !hasFigures(table)) { // a list of names, or prose, is no bestiary
		r.passOver(strings.Split(text, "\n")...)
		return nil
	}
	return r.takeTable(table, err)
}

// beginsAsATable reports whether one of the first lines has known headings, with tabs, commas or semicolons between.
func (r *reader) beginsAsATable(text string) bool {
	const sample = 4000
	lines := strings.SplitN(text[:min(len(text), sample)], "\n", mostAboveHeadings+1)
	cellsOf := func(line string) []source.Cell {
		table, err := source.Delimited(line)
		if err != nil || len(table.Rows) != 1 || strings.ContainsAny(line, "|{") {
			return nil
		}
		return table.Rows[0]
	}
	lines = lines[:min(len(lines), mostAboveHeadings)]
	return slices.ContainsFunc(lines, func(line string) bool { return r.areHeadings(cellsOf(line)) })
}

// takePage takes the tables and the stat blocks of Markdown or plain text.
func (r *reader) takePage(text string) error {
	if r.List != nil && !strings.Contains(text, "|") && !strings.Contains(text, "statblock") {
		return nil
	}
	page, err := source.Markdown(text)
	if err == nil && page.StatBlocks != nil {
		err = r.takeTable(source.YAML(page.StatBlocks...))
	}
	if err != nil {
		return err
	}
	isTaken := map[*source.Table]bool{}
	for _, table := range page.Tables {
		isTaken[table] = r.List != nil || r.areHeadings(table.Rows[0])
		if !isTaken[table] {
			continue
		}
		if err := r.takeTable(table, nil); err != nil {
			return err
		}
	}
	lines := slices.DeleteFunc(page.Lines, func(line source.Line) bool { return isTaken[line.Table] })
	if r.List == nil {
		return r.findBlocks(lines)
	}
	for _, line := range lines {
		r.passOver(line.Text)
	}
	return nil
}

func (r *reader) passOver(texts ...string) {
	for _, text := range texts {
		if !words.IsBlank(text) {
			r.PassedOver = append(r.PassedOver, strings.TrimSpace(text))
		}
	}
}

func (r *reader) noCreatures() error {
	var example []string
	for _, value := range r.Rules.Values.All() {
		if value.Main && !value.Budget && len(example) < 2 {
			example = append(example, value.Name+" 12")
		}
	}
	const pattern = "no creature was found; a stat block needs numbers that %s uses, such as “Wolf: %s”"
	return fmt.Errorf(pattern, r.Rules.Name, strings.Join(append(example, "bite (d6)"), ", "))
}

func (r *reader) makeEntries() {
	if r.List == nil {
		r.readings = readingsOf(r.Rules)
	}
	for _, row := range r.rows {
		if r.List == nil {
			r.Entries = append(r.Entries, r.creatureOfRow(row))
		} else {
			r.Entries = append(r.Entries, r.itemOf(row))
		}
	}
	for _, block := range r.blocks {
		r.Entries = append(r.Entries, r.creatureOfBlock(block))
	}
}
