package importer

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"traitsmith/rules/gamefile"
	"traitsmith/rules/gear"
	"traitsmith/rules/internal/figure"
	"traitsmith/rules/internal/source"
	"traitsmith/rules/words"
)

// Column is a column of the tables that were read.
type Column struct {
	Key     string // tells it from the others: its heading as an id, or else its number
	Heading string // empty if it has none
	Field   Field  // that it is read as

	place         int
	hasNoHeadings bool         // nor has any other column of its table
	tables        []*[]*Column // that it is in
	texts         []string
	isSettled     bool
	holdsPassages bool
	unit          string // that all its numbers have, and that is left off them
}

// Title is the column's heading, or else its number.
func (c *Column) Title() string { return cmp.Or(c.Heading, "Column "+strconv.Itoa(c.place+1)) }

// HoldsPassages reports whether the column has lists of titled texts, which the game's readings read.
func (c *Column) HoldsPassages() bool { return c.holdsPassages }

// Example is the first text in the column.
func (c *Column) Example() string { return append(slices.Clip(c.texts), "")[0] }

// Shape is the same for any tables that have the same headings, and are read as the same thing.
// It is empty without tables.
func (i *Import) Shape() string {
	if i.Columns == nil {
		return ""
	}
	parts := []string{i.Rules.ID, i.As()}
	for _, column := range i.Columns {
		parts = append(parts, column.Key)
	}
	return strings.Join(parts, "/")
}

// As is the id of the list that was read into, or else [Creatures].
func (i *Import) As() string {
	if i.List == nil {
		return Creatures
	}
	return i.List.ID
}

func withoutUnit(heading string) string {
	name, _, _ := strings.Cut(strings.Replace(heading, "[", "(", 1), "(")
	return name
}

// assignColumns takes the GM's choices first, and then guesses, from the surest sign to the weakest.
func (r *reader) assignColumns(chosen map[string]string) {
	r.Columns = slices.DeleteFunc(r.Columns, func(column *Column) bool { return column.texts == nil })
	for _, column := range r.Columns {
		id := chosen[column.Key]
		if at := slices.IndexFunc(r.Fields, func(field Field) bool { return field.ID == id }); at >= 0 {
			column.Field = r.Fields[at]
			column.isSettled = true
		}
	}
	guesses := []func(*Column) Field{r.byHeading, r.byPlace, r.byPartOfHeading, r.byContents, r.asTheName}
	for _, guess := range guesses {
		for _, column := range r.Columns {
			if column.isSettled {
				continue
			}
			if field := guess(column); field != asText && field.holds != aRole && column.mayHold(field) {
				column.Field = field
				column.isSettled = true
			}
		}
	}
	for _, column := range r.Columns {
		column.unit = sharedUnit(column.texts)
	}
}

// mayHold reports whether no other column of its tables holds a field. Several can fill one detail of the profile.
func (c *Column) mayHold(field Field) bool {
	holdsIt := func(other *Column) bool { return other.Field == field }
	hasIt := func(table *[]*Column) bool { return slices.ContainsFunc(*table, holdsIt) }
	return field.holds == aDetail || !slices.ContainsFunc(c.tables, hasIt)
}

func (r *reader) byHeading(column *Column) Field {
	field, _ := r.names.called(withoutUnit(column.Heading))
	isWrittenOut := !isNumber(source.Cell{Text: column.Example()})
	if field.holds == anAttack && isWrittenOut {
		field, _ = r.names.called("attacks")
	} else if field.holds == someAttacks && countIn(column.Example()) > 0 {
		field, _ = r.names.called("times")
	}
	return field
}

// byPlace takes a table without headings to have the name, and then the list's columns as they are shown.
func (r *reader) byPlace(column *Column) Field {
	if !column.hasNoHeadings || r.List == nil || column.place == 0 {
		return asText
	}
	for _, list := range gear.Lists(r.Rules) {
		if list.ID == r.List.ID && column.place <= len(list.Headings) {
			field, _ := r.names.called(list.Headings[column.place-1].ID)
			return field
		}
	}
	return asText
}

// byPartOfHeading finds "Damage" in "Base damage", and "Name" in "Weapon name".
func (r *reader) byPartOfHeading(column *Column) Field {
	parts := strings.Split(words.IDFor(withoutUnit(column.Heading)), "-")
	field, _ := r.names.called(parts[len(parts)-1])
	if field.holds == theName || field.holds == aColumn && r.suits(column, r.Rules.Column(field.ID)) {
		return field
	}
	return asText
}

// byContents gives dice to a column of dice, and the names of skills to one of skills.
func (r *reader) byContents(column *Column) Field {
	areDice := column.mostly(func(text string) bool {
		dice, ok := figure.Dice(text)
		return ok && dice.HasDice()
	})
	for _, field := range r.Fields {
		def := r.Rules.Column(field.ID)
		if field.holds != aColumn || def.InFight || !column.mayHold(field) {
			continue
		}
		if def.Kind == gamefile.DiceColumn && areDice || def.Kind == gamefile.SkillColumn && r.suits(column, def) {
			return field
		}
	}
	return asText
}

func (r *reader) asTheName(column *Column) Field {
	isWord := func(text string) bool { return !isNumber(source.Cell{Text: text}) }
	if column.hasNoHeadings && column.place == 0 || column.mostly(isWord) {
		field, _ := r.names.called(NameField)
		return field
	}
	return asText
}

// suits reports whether a game's column can read most of a table's.
func (r *reader) suits(column *Column, def *gamefile.Column) bool {
	return column.mostly(func(text string) bool { return r.canRead(def, text) })
}

// mostly reports whether something is true of most of the column's first texts.
func (c *Column) mostly(holds func(text string) bool) bool {
	const sample = 40
	lead := 0
	for _, text := range c.texts[:min(len(c.texts), sample)] {
		if figure.IsBlank(text) {
			continue
		} else if holds(text) {
			lead++
		} else {
			lead--
		}
	}
	return lead > 0
}
