package rules

import (
	"fmt"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"

	"traitsmith/rules/internal/tomldoc"
)

// Changes says in a few words each how the house rules differ from the book.
func (rs *RuleSet) Changes() []string {
	house, _ := tomldoc.Parse(strings.Join(rs.HouseRules, "\n")) // they were parsed when rs was made
	tables, book := rs.tables(), rs.base.tables()
	var changes []string
	for _, a := range house {
		if len(a.Path) < 3 || slices.Contains([]string{"archetype", "power", "names", "item"}, a.Path[0]) {
			continue // these change no character's values
		}
		kind, id := a.Path[0], a.Path[1]
		entry := tables[kind].find(id).header()
		change := entry.Name + " changed"
		switch {
		case kind == "ruling" || kind == "budget" || kind == "cost":
			change = entry.Name + ": " + strings.Trim(a.Value, `"[]`)
		case entry.Banned:
			change = entry.Name + " banned"
		case book[kind].find(id) == nil:
			change = entry.Name + " added"
		}
		if !slices.Contains(changes, change) {
			changes = append(changes, change)
		}
	}
	return changes
}

// Amended reports whether the house rules say anything about an entry, such as ("trait", "tough").
func (rs *RuleSet) Amended(kind, id string) bool {
	prefix := tomldoc.Key([]string{kind, id}) + "."
	return slices.ContainsFunc(rs.HouseRules, func(line string) bool { return strings.HasPrefix(line, prefix) })
}

// HouseText is the TOML of a house-rules file. Editing it keeps its comments and its order.
type HouseText string

// FieldValue is what a field of house rules can hold.
type FieldValue interface {
	string | int | bool | []string | []int | [][]string | []Effect | []KitItem
}

// SetField gives the field at a path, such as "budget", "points", "amount", a value.
func SetField[T FieldValue](text HouseText, value T, path ...string) (HouseText, error) {
	var encoded strings.Builder
	if err := toml.NewEncoder(&encoded).SetTablesInline(true).Encode(struct{ V T }{value}); err != nil {
		return text, fmt.Errorf("%s cannot be written: %w", tomldoc.Key(path), err)
	}
	parsed, err := tomldoc.Parse(encoded.String())
	if err != nil {
		return text, err
	}
	edited, err := tomldoc.Set(string(text), path, parsed[0].Value)
	return HouseText(edited), err
}

// Without drops every field at or below a path, so that the book's apply again.
func (text HouseText) Without(path ...string) (HouseText, error) {
	edited, err := tomldoc.Remove(string(text), path)
	return HouseText(edited), err
}
