package rules

import (
	"slices"

	"traitsmith/rules/words"
)

// Item is a line in one of the lists that the user fills in, such as weapons or spells.
type Item struct {
	List   string            `json:"list"`
	Name   string            `json:"name"`
	Fields map[string]string `json:"fields,omitempty"` // by the list's column ids
	Extra  Extra             `json:",embed"`

	// These are stored from format 2 on.
	ID       string `json:"-"` // of the catalogue's item, which gives the name and the figures that it lacks
	Quantity *int   `json:"-"` // none is 1
	From     string `json:"-"` // the list that it returns to, while it is only carried
}

// Count is how many there are of it.
func (item *Item) Count() int {
	if item.Quantity == nil {
		return 1
	}
	return *item.Quantity
}

// SetCount says how many there are of it. One is not written down.
func (item *Item) SetCount(count int) {
	item.Quantity = &count
	if count == 1 {
		item.Quantity = nil
	}
}

// ItemName is an item's own name, or else the catalogue's.
func (rs *RuleSet) ItemName(item *Item) string {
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
func (rs *RuleSet) HasColumn(item *Item, column string) bool {
	homes := []string{item.List, item.From}
	if def := rs.Items.Get(item.ID); def != nil {
		homes = append(homes, def.List)
	}
	isAstray := rs.Lists.Get(item.List) == nil
	return slices.ContainsFunc(rs.Lists.All(), func(list *ListDef) bool {
		return (isAstray || slices.Contains(homes, list.ID)) && slices.Contains(list.Columns, column)
	})
}

// ItemField is an item's own figure in a column, or else the catalogue's.
func (rs *RuleSet) ItemField(item *Item, column string) string {
	if own := item.Fields[column]; item.ID == "" || !words.IsBlank(own) {
		return own
	}
	if def := rs.Items.Get(item.ID); def != nil {
		return def.Fields[column]
	}
	return ""
}
