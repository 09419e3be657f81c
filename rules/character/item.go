package character

// Item is a line in one of the lists that the user fills in, such as weapons or spells.
type Item struct {
	List     string            `json:"list"`
	From     string            `json:"from,omitempty"` // the list that it returns to, while it is only carried
	ID       string            `json:"id,omitempty"`   // of the game's item, which gives whatever is left out here
	Name     string            `json:"name,omitempty"`
	Quantity *int              `json:"quantity,omitzero"` // none is 1
	Fields   map[string]string `json:"fields,omitempty"`  // by the list's column ids
	Extra    Extra             `json:",embed"`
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
