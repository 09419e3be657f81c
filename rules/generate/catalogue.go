package generate

import (
	"cmp"
	"slices"

	"traitsmith/rules"
	"traitsmith/rules/gamefile"
	"traitsmith/rules/internal/engine"
	"traitsmith/rules/words"
)

// catalogue finds a game's items by name, and remembers what it has found.
type catalogue struct {
	rules   *rules.RuleSet
	byName  map[listed]*gamefile.Item
	weapons map[string][]*gamefile.Item // by what they were asked for as
}

// listed is a folded name in a list.
type listed struct{ list, name string }

// find gives the item of a list that has an id or a name, or nil.
func (c *catalogue) find(list, name string) *gamefile.Item {
	withID := func(id string) *gamefile.Item {
		if def := c.rules.Items.Get(id); def != nil && def.List == list && !def.Banned && !def.Always {
			return def
		}
		return nil
	}
	if c.byName == nil {
		c.byName = map[listed]*gamefile.Item{}
		for _, def := range slices.Backward(c.rules.Items.All()) { // so that the first of a name stays
			if !def.Banned && !def.Always {
				c.byName[listed{def.List, words.Fold(def.Name)}] = def
			}
		}
	}
	def := cmp.Or(withID(name), c.byName[listed{list, words.Fold(name)}])
	if def == nil && c.rules.Game != nil { // it has been renamed since
		return withID(words.IDFor(name))
	}
	return def
}

// weaponsCalled lists the weapons that a trait's detail names, or all of them for none.
func (c *catalogue) weaponsCalled(detail string) []*gamefile.Item {
	found, known := c.weapons[detail]
	for i := 0; !known && i < len(c.rules.Items.All()); i++ {
		def := c.rules.Items.All()[i]
		isOffered := !def.Banned && !def.Always && !def.Natural && engine.Of(c.rules).IsWeaponList(def.List)
		if isOffered && (detail == "" || engine.IsCalled(def.Name, detail)) {
			found = append(found, def)
		}
	}
	c.weapons[detail] = found
	return found
}
