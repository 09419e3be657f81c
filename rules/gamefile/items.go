package gamefile

import (
	"maps"
	"slices"

	"traitsmith/rules/mistake"
	"traitsmith/rules/words"
)

// CarriedList is the list that holds what is not in use.
const CarriedList = "gear"

// List is a list that the user fills in, such as weapons or spells.
type List struct {
	Entry
	Columns []string `toml:"columns"`
	Page    string   `toml:"page"`  // the editor's page that it is on, if that is not Gear
	Plain   bool     `toml:"plain"` // its items are no things, and have no quantity
	Stock   Formula  `toml:"stock"`
}

func (l *List) check(c *checker) {
	const mostColumns = 30
	if len(l.Columns) > mostColumns && !c.File.BuiltIn {
		c.mistakes.Report(c.key.At("columns"), mistake.New(mistake.TooLong, "30 columns"))
	}
}

// ColumnKind says how a column's figures are read. None is text.
type ColumnKind string

const (
	NumberColumn ColumnKind = "number"
	DiceColumn   ColumnKind = "dice"
	SkillColumn  ColumnKind = "skill"

	ConditionColumn ColumnKind = "condition"
)

// Column says how the figures under one heading are read, in whatever list.
type Column struct {
	Entry
	Aliases
	Kind  ColumnKind `toml:"kind" choices:"text,number,dice,skill,condition"`
	Words []string   `toml:"words"` // that formulas may ask for, and that may follow a number
	Minor bool       `toml:"minor"` // it is shown only where it is filled in, or asked for

	InFight bool `toml:"in-fight"` // it is part of the form that says what an item does in a fight
}

func (column *Column) check(*checker) {
	var tidied []string
	for _, word := range column.Words {
		tidied = append(tidied, words.ID(word))
	}
	column.Words = tidied
	column.Name = column.Title()
	column.Minor = column.Minor || column.InFight
}

// HoldsFigures reports whether the column holds numbers or dice.
func (column *Column) HoldsFigures() bool {
	return column.Kind == NumberColumn || column.Kind == DiceColumn
}

// HoldsText reports whether no formula reads the column but for its words.
func (column *Column) HoldsText() bool { return !column.HoldsFigures() && column.Kind != SkillColumn }

// Column describes a column. One that the file does not describe holds text.
func (c *Contents) Column(id string) *Column {
	if column := c.Columns.Get(id); column != nil {
		return column
	}
	return &Column{Entry: Entry{ID: id, Name: words.Labelled(id)}}
}

// Item is a weapon, a piece of armour or the like, which a game offers ready-made.
type Item struct {
	Entry
	Origin
	Influence
	List    string            `toml:"list" names:"list"`
	Fields  map[string]string `toml:"fields"`
	Secret  bool              `toml:"secret"`   // it is not offered in a player's file
	StandIn bool              `toml:"stand-in"` // its figures are ours, and not the game's
	Always  bool              `toml:"always"`   // everyone has it
	Natural bool              `toml:"natural"`  // it is claws or the like, and only for a stat block
}

func (item *Item) check(c *checker) {
	item.checkInfluence(c)
	list := c.Lists.Get(item.List)
	if list == nil {
		c.fail("list", mistake.NotChosen, "list")
		list = c.Lists.getOrAdd(placeholder)
		list.Banned = true
		item.List = placeholder
		item.Fields = nil
	}
	for _, column := range slices.Sorted(maps.Keys(item.Fields)) {
		if !slices.Contains(list.Columns, column) {
			meant := words.Nearest(column, list.Columns)
			found := mistake.New(mistake.NoSuchColumn, list.Name, column).Suggesting(meant)
			c.loader.fail(c.key.At("fields").Of(column), found)
		}
	}
}

// ListsInOrder gives the lists as they are shown: what is only carried comes after what is in use.
func (c *Contents) ListsInOrder() []*List {
	carried := c.Lists.Get(CarriedList)
	if carried == nil || c.PlainSheet {
		return c.Lists.All()
	}
	others := slices.DeleteFunc(slices.Clone(c.Lists.All()), func(list *List) bool { return list == carried })
	return append(others, carried)
}

// DoesSomethingInAFight reports whether a catalogue's item has a figure in any column for that.
func (c *Contents) DoesSomethingInAFight(item *Item) bool {
	for id, figure := range item.Fields {
		if figure != "" && c.Column(id).InFight {
			return true
		}
	}
	return false
}

// Catalogue lists the items that can be taken into a list, with or without claws and the like.
func (c *Contents) Catalogue(list string, withNatural bool) (offered []*Item) {
	for _, item := range c.Items.All() {
		if item.List == list && !item.Banned && !item.Always && (withNatural || !item.Natural) {
			offered = append(offered, item)
		}
	}
	return offered
}
