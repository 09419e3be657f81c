package rules

import (
	"fmt"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"

	"traitsmith/rules/internal/spec"
	"traitsmith/rules/internal/tomldoc"
	"traitsmith/rules/words"
)

// Changes says in a few words each how the house rules differ from the book.
func (rs *RuleSet) Changes() []string {
	var changes []string
	tables, said := rs.tables(), map[string]bool{}
	for _, setting := range rs.stack.Settings {
		if setting.Layer != spec.House || len(setting.Path) < 3 ||
			slices.Contains([]string{"archetype", "power", "names", "item", "page", "block", "column"}, setting.Path[0]) {
			continue // these change no character's values
		}
		if change := rs.change(tables[setting.Path[0]], setting); !said[change] {
			changes, said[change] = append(changes, change), true
		}
	}
	return changes
}

func (rs *RuleSet) change(table anyTable, setting spec.Setting) string {
	kind, id, field := setting.Path[0], setting.Path[1], setting.Path[2]
	name, banned := "The "+kind+" “"+words.Labelled(id)+"”", field == "banned" && setting.Value == "true"
	if table != nil {
		name, banned = table.find(id).header().Name, table.find(id).header().Banned
	}
	switch {
	case banned:
		return name + " banned"
	case rs.stack.Since(spec.Key{Kind: kind, ID: id}) == spec.House && (kind != "value" || rs.base.Values.Get(id) == nil):
		return name + " added"
	case kind == "ruling" || kind == "cost" || kind == "budget" && field == "amount":
		return name + ": " + strings.Trim(setting.Value, `"[]`)
	}
	return name + " changed"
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
