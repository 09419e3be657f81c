// Package bestiary lists a game's creatures, gives the stat block of one, and edits one as a form of texts.
package bestiary

import (
	"maps"
	"slices"
	"strings"

	"traitsmith/rules"
	"traitsmith/rules/gamefile"
)

// Creature is one that a game or a collection has.
type Creature struct {
	*gamefile.Archetype
	Collection string // its path; empty for a creature of the game or its house rules
}

// Key names the creature's entry.
func (c *Creature) Key() gamefile.Key { return gamefile.Key{Kind: gamefile.CreatureKind, ID: c.ID} }

// All lists the creatures of some rules, which have those of collections only if they are from
// [rules.RuleSet.WithCreatures].
func All(rs *rules.RuleSet) (all []*Creature) {
	for _, def := range rs.Archetypes.All() {
		if def.StatBlock && !def.Banned {
			c := &Creature{Archetype: def}
			c.Collection = rs.CollectionOf(c.Key())
			all = append(all, c)
		}
	}
	return all
}

// Words is all that a search finds the creature by, apart from its name.
func (c *Creature) Words() string {
	texts := slices.Concat([]string{c.About}, c.Notes, slices.Collect(maps.Values(c.Details)))
	for _, item := range c.Items {
		texts = slices.AppendSeq(append(texts, item.Name), maps.Values(item.Fields))
	}
	for _, kit := range c.Kit {
		texts = append(texts, kit.Names...)
	}
	return strings.Join(texts, " ")
}

// HasHouseRules reports whether house rules say anything of a creature. What they say counts over any collection.
func HasHouseRules(rs *rules.RuleSet, id string) bool {
	prefix := gamefile.CreatureKind + "." + id + "."
	return slices.ContainsFunc(rs.HouseRules, func(line string) bool { return strings.HasPrefix(line, prefix) })
}
