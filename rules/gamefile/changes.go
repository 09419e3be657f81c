package gamefile

import (
	"cmp"
	"slices"
	"strings"

	"traitsmith/rules/words"
)

// HouseChanges says in a few words each how the house rules differ from the book.
func (c *Contents) HouseChanges() (changes []string) {
	changeNoValue := []string{"page", "block", "column"}
	kinds := c.kindsByKey()
	seen := map[string]bool{}
	for _, setting := range c.Settings {
		k := kinds[setting.Path[0]]
		if setting.Layer != House || len(setting.Path) < 3 || !k.is(carried) || slices.Contains(changeNoValue, k.key) {
			continue
		}
		change := c.describeChange(k, setting)
		if !seen[change] {
			changes = append(changes, change)
		}
		seen[change] = true
	}
	return changes
}

// mainKeys are those whose new value says more than that the entry has changed.
var mainKeys = map[string]string{"cost": "steps", "budget": "amount"}

func (c *Contents) describeChange(k kind, setting Setting) string {
	entry := k.table.find(setting.Path[1]).entry()
	field := setting.Path[2]
	name := entry.Name
	if k.is(optionalName) {
		name = "The " + k.key + " “" + words.Labelled(entry.ID) + "”"
	}
	isLeftOfBudget := k.key == "value" && c.book.Values.Has(entry.ID)
	switch {
	case entry.Banned && (field == "banned" || !k.is(optionalName)):
		return name + " banned"
	case c.Since(keyOf(setting.Path)) == House && !isLeftOfBudget:
		return name + " added"
	case k.key == "ruling" && field == "value":
		ruling := c.Rulings.Get(entry.ID)
		return name + ": " + cmp.Or(ruling.Labels[ruling.Value.Text], ruling.Value.Text)
	case field == mainKeys[k.key]:
		return name + ": " + strings.Trim(setting.Value, `"[]`)
	}
	return name + " changed"
}
