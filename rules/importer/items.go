package importer

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"traitsmith/rules/character"
	"traitsmith/rules/gamefile"
	"traitsmith/rules/internal/engine"
	"traitsmith/rules/internal/figure"
	"traitsmith/rules/limit"
	"traitsmith/rules/words"
)

// longestText is below the limit of a text in a game's file.
const longestText = 4900

func (r *reader) itemOf(row row) *Entry {
	entry := &Entry{Item: character.Item{List: r.List.ID, Fields: map[string]string{}}}
	var texts []string
	for _, cell := range row.cells {
		if figure.IsBlank(cell.Text) || cell.Field.holds == nothing || r.readInto(&entry.Item, cell) {
			continue
		}
		texts = append(texts, cell.withHeading())
		if cell.Field != asText {
			entry.NotUnderstood = append(entry.NotUnderstood, cell.withHeading())
		}
	}
	entry.Item.Name = cmp.Or(entry.Item.Name, "Unnamed")
	entry.Text = strings.Join(texts, "; ")
	if column := textColumn(r.List); column != "" {
		entry.Text = strings.Trim(entry.Item.Fields[column]+"; "+entry.Text, "; ")
		delete(entry.Item.Fields, column)
		if entry.Text != "" {
			entry.Item.Fields[column] = entry.Text
		}
		entry.Text = ""
	}
	r.takeWords(r.List, entry.Item.Fields, row.title)
	r.takeLabels(entry.Item.Fields)
	return entry
}

func (c cell) withHeading() string {
	if c.Heading == "" {
		return c.Text
	}
	return c.Heading + ": " + c.Text
}

// textColumn is the column of a list that takes any text, or empty.
func textColumn(list *gamefile.List) string {
	for _, id := range []string{"notes", "what-it-does", "effect", "description"} {
		if slices.Contains(list.Columns, id) {
			return id
		}
	}
	return ""
}

// readInto gives an item what a cell says, and reports whether it could.
func (r *reader) readInto(item *character.Item, cell cell) bool {
	switch cell.Field.holds {
	case theName:
		item.Name = strings.TrimSpace(item.Name + " " + cell.Text)
		return true
	case theQuantity:
		count, ok := figure.Number(r.plainNumber(cell.Text), nil)
		if !ok || !count.IsWhole() || count.Down() < 0 || count.Down() > limit.Number {
			return false
		}
		item.Quantity = new(count.Down())
		return true
	case aColumn:
		return r.fill(item.Fields, r.Rules.Column(cell.Field.ID), cell)
	}
	return false
}

func (r *reader) fill(fields map[string]string, column *gamefile.Column, cell cell) bool {
	text := cell.Text
	if column.Kind == gamefile.NumberColumn {
		text = r.plainNumber(text)
	}
	if column.Kind == gamefile.NumberColumn && column.Words == nil && cell.unit != "" {
		text = strings.TrimRightFunc(text, func(r rune) bool { return !unicode.IsNumber(r) })
	}
	if fields[column.ID] != "" && column.HoldsText() {
		text = fields[column.ID] + ", " + text
	} else if fields[column.ID] != "" {
		return false
	}
	if !r.canRead(column, text) {
		return false
	}
	fields[column.ID] = text
	return true
}

func (r *reader) canRead(column *gamefile.Column, text string) bool {
	if r.blank == nil {
		r.blank = r.Rules.NewCharacter()
	}
	return engine.Of(r.Rules).Unreadable(r.blank, column.ID, text) == ""
}

// takeLabels moves the word after an item's dice, such as the "piercing" of "1d4 piercing", to a column that knows it.
func (r *reader) takeLabels(fields map[string]string) {
	for _, id := range r.List.Columns {
		if r.Rules.Column(id).Kind != gamefile.DiceColumn || fields[id] == "" {
			continue
		}
		dice, ok := figure.Dice(fields[id])
		if ok && r.takeWords(r.List, fields, dice.Label()) && !strings.Contains(dice.Label(), " ") {
			fields[id] = strings.TrimSpace(strings.TrimSuffix(fields[id], dice.Label()))
		}
	}
}

// takeWords puts the words of a text into the columns that know them, and reports whether there were any.
func (r *reader) takeWords(list *gamefile.List, fields map[string]string, text string) (found bool) {
	for _, id := range list.Columns {
		column := r.Rules.Column(id)
		for _, word := range column.Words {
			if !column.HoldsText() || !figure.Has(text, word) {
				continue
			}
			found = true
			if fields[id] == "" {
				fields[id] = words.Labelled(word)
			} else if !figure.Has(fields[id], word) {
				fields[id] += ", " + word
			}
		}
	}
	return found
}

// catalogueItem gives an item as a game or a collection offers it.
func (i *Import) catalogueItem(entry *Entry, id, name string) *gamefile.Item {
	def := &gamefile.Item{List: i.List.ID, Fields: map[string]string{}}
	def.ID = id
	def.Name = name
	def.About = words.Cut(entry.Text, longestText)
	for column, text := range entry.Item.Fields {
		def.Fields[column] = words.Cut(text, longestText)
	}
	if count := entry.Item.Count(); count != 1 {
		def.About = strings.TrimSuffix("Quantity: "+words.Number(count)+"; "+def.About, "; ")
	}
	if old := i.Rules.Items.Get(id); old != nil {
		i.keepFrom(old, def)
	}
	return def
}

// keepFrom gives an item what its older version has, and the table has no column for.
func (i *Import) keepFrom(old, def *gamefile.Item) {
	def.Secret = old.Secret
	def.Always = old.Always
	def.Natural = old.Natural
	for id, text := range old.Fields {
		holdsIt := func(column *Column) bool { return column.Field.holds == aColumn && column.Field.ID == id }
		if def.Fields[id] == "" && !slices.ContainsFunc(i.Columns, holdsIt) {
			def.Fields[id] = text
			column := i.Rules.Column(id)
			def.StandIn = def.StandIn || old.StandIn && column.HoldsFigures() && !column.Minor
		}
	}
}
