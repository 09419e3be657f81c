// Package gear describes a game's lists of equipment and spells, and fills them from tables.
package gear

import (
	"traitsmith/rules"
	"traitsmith/rules/character"
	"traitsmith/rules/internal/audit"
	"traitsmith/rules/internal/engine"
)

// List is one of a game's lists.
type List struct {
	rules.Entry
	Headings []Heading // the main ones first
	Page     string    // the title of the editor's page that it is on, if that is not Gear
	Counted  bool      // its items have a quantity
	Worn     bool      // its items are either in use or only carried
}

// Heading is a column of a list.
type Heading struct {
	ID, Name, About string
	Figure          bool // it holds a number or dice
	Minor           bool
}

// Lists gives all that a game has, banned or not.
func Lists(rs *rules.RuleSet) (lists []List) {
	game := engine.Of(rs)
	for _, def := range game.Lists() {
		said := game.Stack().Lists.Get(def.ID)
		list := List{Entry: def.Entry, Page: said.Page, Counted: !said.Plain}
		list.Worn = list.Counted && def.ID != audit.Carried && rs.Lists.Get(audit.Carried) != nil
		var minor []Heading
		for _, id := range def.Columns {
			if heading := headingOf(game, id); heading.Minor {
				minor = append(minor, heading)
			} else {
				list.Headings = append(list.Headings, heading)
			}
		}
		list.Headings = append(list.Headings, minor...)
		lists = append(lists, list)
	}
	return lists
}

func headingOf(game *engine.Game, id string) Heading {
	c := game.Column(id)
	return Heading{id, c.Name, c.About, c.Kind == engine.NumberColumn || c.Kind == engine.DiceColumn, c.Minor}
}

// Holds reports whether an item belongs to the list, in use or not.
func (l List) Holds(rs *rules.RuleSet, item *character.Item) bool {
	home := audit.HomeOf(rs, item)
	return home != nil && home.ID == l.ID
}

// SetInUse puts an item of the list in use, or among what is only carried.
func (l List) SetInUse(item *character.Item, inUse bool) {
	item.List, item.From = l.ID, ""
	if !inUse {
		item.List, item.From = audit.Carried, l.ID
	}
}

// Catalogue lists the items that a character can take into the list.
func (l List) Catalogue(s *rules.Sheet) (items []character.Item) {
	game := engine.Of(s.Rules)
	for _, def := range game.Catalogue(l.ID, s.Build.StatBlock) {
		items = append(items, character.Item{List: l.ID, ID: def.ID})
	}
	return items
}

// Figure gives an item's figure as it is printed. If it cannot be read, wanted says what it should be like.
func Figure(s *rules.Sheet, item *character.Item, column string) (shown, wanted string) {
	text, game := s.Rules.ItemField(item, column), engine.Of(s.Rules)
	return game.Shown(s, column, text), game.Unreadable(s, column, text)
}

// MoneyName is what the game's money is called.
func MoneyName(rs *rules.RuleSet) string { return engine.Of(rs).MoneyName() }

// Tables gives the printed tables that show any of some lists or groups.
func Tables(s *rules.Sheet, ids ...string) []rules.Block {
	return engine.Of(s.Rules).TablesOf(s, ids)
}

// IsStandIn reports whether an item rests on figures that are ours, and not the game's.
func IsStandIn(rs *rules.RuleSet, item *character.Item) bool {
	game := engine.Of(rs)
	return game.IsStandIn(item)
}

// Creature is an archetype that makes a stat block.
type Creature struct {
	*rules.ArchetypeDef
	Set     map[string]string // a number or dice, by score, value, skill or trait
	StandIn bool
}

// Creatures lists a game's.
func Creatures(rs *rules.RuleSet) (all []Creature) {
	game := engine.Of(rs)
	for _, def := range rs.Archetypes.All() {
		if def.Banned || !game.Stack().Archetypes.Get(def.ID).StatBlock {
			continue
		}
		creature := Creature{def, map[string]string{}, game.ArchetypeIsStandIn(def.ID)}
		for id, figure := range game.Stack().Archetypes.Get(def.ID).Set {
			creature.Set[id] = figure.Text
		}
		all = append(all, creature)
	}
	return all
}
