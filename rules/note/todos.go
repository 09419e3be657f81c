package note

import "strings"

// ToDo is an item of a list that begins with "[ ]".
type ToDo struct {
	Text Text
	Box  Box
}

// ToDos lists those that are not ticked yet.
func (n *Note) ToDos() (open []ToDo) {
	if !strings.Contains(n.text, "[ ]") {
		return nil
	}
	for block := range All(n.Blocks()) {
		list, isList := block.(*List)
		for i := 0; isList && i < len(list.Items); i++ {
			if item := list.Items[i]; item.Box != nil && !item.Box.Ticked {
				open = append(open, ToDo{Text: item.Blocks[0].(*Paragraph).Text, Box: *item.Box})
			}
		}
	}
	return open
}

// Toggled gives the note's text with one of its boxes ticked, or unticked if it was ticked.
func (n *Note) Toggled(box Box) string {
	mark := "x"
	if box.Ticked {
		mark = " "
	}
	return n.text[:box.At] + mark + n.text[box.At+1:]
}
