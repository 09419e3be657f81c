package book

import (
	"context"
	"slices"
	"sync"

	"traitsmith/model"
	"traitsmith/rules"
	"traitsmith/rules/note"
	"traitsmith/rules/randomtable"
	"traitsmith/rules/threat"
)

// Dangers weighs the encounter tables of a campaign against its party, each encounter once.
type Dangers struct {
	shelf    *randomtable.Shelf
	glossary func() *randomtable.Glossary // nil in a campaign without a game
	scale    func() (*threat.Scale, error)
	known    map[string]threat.Danger
}

// DangersIn does no weighing yet.
func DangersIn(library *model.Library, systems *rules.Registry) *Dangers {
	d := &Dangers{shelf: library.Tables(), known: map[string]threat.Danger{}}
	if game := library.MainGame(systems); game != nil {
		d.glossary = sync.OnceValue(func() *randomtable.Glossary { return randomtable.NewGlossary(game) })
		d.scale = sync.OnceValues(func() (*threat.Scale, error) { return library.Scale(game) })
	}
	return d
}

// of gives the danger of each entry that brings someone to fight. Its error says why none can be weighed.
func (d *Dangers) of(ctx context.Context, t *randomtable.Table) (map[int]threat.Danger, error) {
	byEntry := map[int]threat.Danger{}
	for entry := 0; entry < len(t.Entries) && d.glossary != nil && ctx.Err() == nil; entry++ {
		encounter := threat.EncounterOf(d.glossary(), d.shelf, t, entry)
		if encounter == nil {
			continue
		}
		scale, err := d.scale()
		if err != nil {
			return nil, err
		}
		key := encounter.Key()
		if _, isKnown := d.known[key]; !isKnown {
			d.known[key] = scale.Danger(ctx, encounter)
		}
		byEntry[entry] = d.known[key]
	}
	return byEntry, nil
}

// WeighTables gives each encounter table of a note's file a version with its dangers.
func (b *Book) WeighTables(ctx context.Context, d *Dangers, n *note.Note, path string) {
	for _, source := range n.Tables() {
		table := d.shelf.Table(source, path)
		byEntry, err := d.of(ctx, table)
		if err != nil {
			b.warn("Encounter tables are printed without the Danger column, since " + err.Error() + ".")
		} else if len(byEntry) > 0 {
			b.Weighed[source] = withDangers(table, byEntry)
		}
	}
}

// withDangers adds a column after each set of columns that has an encounter.
func withDangers(t *randomtable.Table, byEntry map[int]threat.Danger) *note.Table {
	columns := map[int][]note.Text{} // by the column before which each goes
	for index, danger := range byEntry {
		entry := t.Entries[index]
		at := min(entry.Column+entry.Width, len(t.Head))
		if columns[at] == nil {
			columns[at] = make([]note.Text, len(t.Rows))
		}
		columns[at][entry.Row] = note.Text{{Text: danger.String(), Bold: danger.Err == nil && danger.Word() != "Easy"}}
	}
	weighed := &note.Table{Head: slices.Clone(t.Head)}
	for _, row := range t.Rows {
		weighed.Rows = append(weighed.Rows, slices.Clone(row))
	}
	for at := len(t.Head); at > 0; at-- {
		for row, cell := range columns[at] {
			weighed.Rows[row] = slices.Insert(weighed.Rows[row], at, cell)
		}
		if columns[at] != nil {
			weighed.Head = slices.Insert(weighed.Head, at, plain("Danger"))
		}
	}
	return weighed
}

// AboutDanger stands below such a table.
const AboutDanger = threat.AboutDanger
