package character

import (
	"strings"

	"traitsmith/rules/words"
)

// Item is a line in one of the lists that the user fills in, such as weapons or spells.
type Item struct {
	List     string            `json:"list"`
	From     string            `json:"from,omitempty"` // the list that it returns to, while it is only carried
	ID       string            `json:"id,omitempty"`   // of the game's item, which gives whatever is left out here
	Name     string            `json:"name,omitempty"`
	Quantity *int              `json:"quantity,omitzero"` // none is 1
	Fields   map[string]string `json:"fields,omitempty"`  // by the list's column ids
	Line     *WrittenLine      `json:"line,omitzero"`
	Extra    Extra             `json:",embed"`
}

// WrittenLine is an item's line of attack as a stat block gives it. The game's formulas give whatever it leaves out.
// Replace it whole.
type WrittenLine struct {
	Attack  *int   `json:"attack,omitzero"`
	Defence *int   `json:"defence,omitzero"`
	Damage  string `json:"damage,omitempty"` // a number or dice
	Ranged  bool   `json:"ranged,omitzero"`
	Extra   Extra  `json:",embed"`
}

// Figures gives the line in a few words.
func (l *WrittenLine) Figures() string {
	var figures []string
	if l.Attack != nil {
		figures = append(figures, "attack "+words.Number(*l.Attack))
	}
	if l.Defence != nil {
		figures = append(figures, "defence "+words.Number(*l.Defence))
	}
	if l.Damage != "" {
		figures = append(figures, "damage "+l.Damage)
	}
	if l.Ranged {
		figures = append(figures, "at range")
	}
	return strings.Join(figures, ", ")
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
