package importer

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"traitsmith/rules"
	"traitsmith/rules/character"
	"traitsmith/rules/collection"
	"traitsmith/rules/gear"
	"traitsmith/rules/limit"
	"traitsmith/rules/words"
)

// ForCollection gives the entries as a collection or a game has them, in their order. Namesakes are numbered.
func (i *Import) ForCollection() []collection.Entry {
	entries := make([]collection.Entry, len(i.Entries))
	isTaken := map[string]bool{}
	repeats := map[string]int{}
	for at, entry := range i.Entries {
		first := i.idFor(entry.Name())
		id := first
		number := ""
		for isTaken[id] {
			repeats[first]++
			number = " " + strconv.Itoa(repeats[first]+1)
			id = words.IDFor(first + number)
		}
		isTaken[id] = true
		name := words.Cut(entry.Name(), words.LongestName-len(words.Ellipsis+number)) + number
		if entry.Creature != nil {
			def := *entry.Creature
			def.ID = id
			def.Name = name
			entries[at] = collection.OfCreature(&def)
		} else {
			entries[at] = collection.OfItem(i.catalogueItem(entry, id, name))
		}
	}
	return entries
}

// idFor is a name as an id. An item takes the id of its namesake in the same list, and leaves alone one of another.
func (i *Import) idFor(name string) string {
	id := cmp.Or(words.IDFor(words.Cut(name, words.LongestName)), "unnamed")
	if i.List == nil {
		return id
	}
	if i.itemIDs == nil {
		i.itemIDs = map[string]string{}
		for _, def := range slices.Backward(i.Rules.Items.All()) {
			if def.List == i.List.ID {
				i.itemIDs[words.IDFor(def.Name)] = def.ID
			}
		}
	}
	if other := i.Rules.Items.Get(id); other != nil && other.List != i.List.ID {
		return cmp.Or(i.itemIDs[id], id+"-"+i.List.ID)
	} else if other != nil {
		return id
	}
	return cmp.Or(i.itemIDs[id], id)
}

// ReplacesIn tells for each entry whether some rules have one of its id already.
func (i *Import) ReplacesIn(rs *rules.RuleSet) (replaces []bool) {
	for _, entry := range i.Entries {
		id := i.idFor(entry.Name())
		replaces = append(replaces, i.List == nil && rs.Archetypes.Has(id) || i.List != nil && rs.Items.Has(id))
	}
	return replaces
}

// ReplacesOf tells for each item whether a character has one of its name already.
func (i *Import) ReplacesOf(s *rules.Sheet) (replaces []bool) {
	held := i.heldBy(s)
	for _, entry := range i.Entries {
		_, isHeld := held[words.IDFor(entry.Name())]
		replaces = append(replaces, isHeld)
	}
	return replaces
}

// GiveTo gives a character the items, in place of those of the same names that it has in that list. A name that the
// catalogue has takes the figures that the table lacks from there. A text that no column takes goes into its notes.
func (i *Import) GiveTo(s *rules.Sheet) (*rules.Sheet, error) {
	b := s.Build.Clone()
	held := i.heldBy(s)
	catalogue := gear.List{List: i.List}.Catalogue(s)
	for _, entry := range i.Entries {
		item := entry.Item
		item.Fields = maps.Clone(item.Fields)
		item.SetCount(item.Count())
		gear.FollowCatalogue(s.Rules, &item, catalogue)
		name := words.IDFor(entry.Name())
		if at, isHeld := held[name]; isHeld {
			b.Items[at] = updated(b.Items[at], entry.Item, s.Rules)
			delete(held, name) // a namesake further down is another thing
		} else {
			b.Items = append(b.Items, item)
		}
		if note := entry.Name() + " — " + entry.Text; entry.Text != "" && !strings.Contains(b.Notes, note) {
			b.Notes = strings.TrimLeft(b.Notes+"\n"+note, "\n")
		}
		if len(b.Items) > limit.Entries {
			const tooMany = "the table has %d rows, and a character can have %s items in all"
			return nil, fmt.Errorf(tooMany, len(i.Entries), words.Thousands(limit.Entries))
		}
	}
	return s.Try(func(next *character.Build) {
		next.Items = b.Items
		next.Notes = b.Notes
	}), nil
}

// heldBy gives the place of each item that a character has in the list, in use or not, by its name as an id.
func (i *Import) heldBy(s *rules.Sheet) map[string]int {
	held := map[string]int{}
	for at, item := range slices.Backward(s.Build.Items) {
		if cmp.Or(item.From, item.List) == i.List.ID {
			held[words.IDFor(s.Rules.ItemName(&item))] = at
		}
	}
	return held
}

// updated keeps of an item all that a table does not say.
func updated(old, read character.Item, rs *rules.RuleSet) character.Item {
	for column, text := range read.Fields {
		if text != rs.ItemField(&old, column) {
			old.Fields[column] = text
		}
	}
	old.Quantity = cmp.Or(read.Quantity, old.Quantity)
	if old.Count() == 1 {
		old.Quantity = nil
	}
	return old
}

// UnusedColumns lists the headings of the columns that are only kept as text.
func (i *Import) UnusedColumns() (titles []string) {
	for _, column := range i.Columns {
		if column.Field == asText && !column.holdsPassages {
			titles = append(titles, column.Title())
		}
	}
	return titles
}
