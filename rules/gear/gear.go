// Package gear describes a game's lists of equipment and spells, and fills them from tables.
package gear

import (
	"traitsmith/rules"
	"traitsmith/rules/character"
	"traitsmith/rules/gamefile"
	"traitsmith/rules/internal/audit"
	"traitsmith/rules/internal/engine"
)

// List is one of a game's lists.
type List struct {
	*gamefile.List
	Headings []*gamefile.Column // the main ones first
	InFight  []*gamefile.Column // those that say what an item does in a fight, which are not among the headings
	Counted  bool               // its items have a quantity
	Worn     bool               // its items are either in use or only carried
}

// Lists gives all that a game has, banned or not.
func Lists(rs *rules.RuleSet) (lists []List) {
	for _, def := range rs.ListsInOrder() {
		list := List{List: def, Counted: !def.Plain}
		list.Worn = list.Counted && def.ID != gamefile.CarriedList && rs.Lists.Has(gamefile.CarriedList)
		var minor []*gamefile.Column
		for _, id := range def.Columns {
			switch column := rs.Column(id); {
			case column.InFight:
				list.InFight = append(list.InFight, column)
			case column.Minor:
				minor = append(minor, column)
			default:
				list.Headings = append(list.Headings, column)
			}
		}
		list.Headings = append(list.Headings, minor...)
		lists = append(lists, list)
	}
	return lists
}

// Holds reports whether an item belongs to the list, in use or not.
func (l List) Holds(rs *rules.RuleSet, item *character.Item) bool {
	home := audit.HomeOf(rs, item)
	return home != nil && home.ID == l.ID
}

// SetInUse puts an item of the list in use, or among what is only carried.
func (l List) SetInUse(item *character.Item, inUse bool) {
	item.List = l.ID
	item.From = ""
	if !inUse {
		item.List = gamefile.CarriedList
		item.From = l.ID
	}
}

// Catalogue lists the items that a character can take into the list.
func (l List) Catalogue(s *rules.Sheet) (items []character.Item) {
	for _, def := range s.Rules.Catalogue(l.ID, s.Build.StatBlock) {
		items = append(items, character.Item{List: l.ID, ID: def.ID})
	}
	return items
}

// Figure gives an item's figure as it is printed. If it cannot be read, wanted says what it should be like.
func Figure(s *rules.Sheet, item *character.Item, column string) (shown, wanted string) {
	text := s.Rules.ItemField(item, column)
	game := engine.Of(s.Rules)
	return game.Shown(s, column, text), game.Unreadable(s, column, text)
}

// Tables gives the printed tables that show any of some lists or groups.
func Tables(s *rules.Sheet, ids ...string) []rules.Block {
	return engine.Of(s.Rules).TablesOf(s, ids)
}

// IsStandIn reports whether an item rests on figures that are ours, and not the game's.
func IsStandIn(rs *rules.RuleSet, item *character.Item) bool {
	return engine.Of(rs).IsStandIn(item)
}
