package rules

import (
	"slices"

	"traitsmith/rules/character"
	"traitsmith/rules/gamefile"
	"traitsmith/rules/words"
)

// ItemName is an item's own name, or else the catalogue's.
func (rs *RuleSet) ItemName(item *character.Item) string {
	if !words.IsBlank(item.Name) || item.ID == "" {
		return item.Name
	}
	if def := rs.Items.Get(item.ID); def != nil {
		return def.Name
	}
	return words.Labelled(item.ID)
}

// HasColumn reports whether an item's list has a column, or for an item of no known list, whether any list has.
// Any other field of an item is an unknown key.
func (rs *RuleSet) HasColumn(item *character.Item, column string) bool {
	homes := []string{item.List, item.From}
	if def := rs.Items.Get(item.ID); def != nil {
		homes = append(homes, def.List)
	}
	isAstray := rs.Lists.Get(item.List) == nil
	return slices.ContainsFunc(rs.Lists.All(), func(list *gamefile.List) bool {
		return (isAstray || slices.Contains(homes, list.ID)) && slices.Contains(list.Columns, column)
	})
}

// ItemField is an item's own figure in a column, or else the catalogue's.
func (rs *RuleSet) ItemField(item *character.Item, column string) string {
	if own := item.Fields[column]; item.ID == "" || !words.IsBlank(own) {
		return own
	}
	if def := rs.Items.Get(item.ID); def != nil {
		return def.Fields[column]
	}
	return ""
}
