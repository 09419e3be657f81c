package character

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
