package note

import (
	"slices"

	"traitsmith/rules/words"
)

// ToDo is an item of a list that begins with "[ ]".
type ToDo struct {
	Text Text
	Box  Box
}

// ToDos lists them all, ticked or not.
func (n *Note) ToDos() (all []ToDo) {
	if !anyBox().MatchString(n.text) {
		return nil
	}
	for block := range All(n.Blocks()) {
		list, isList := block.(*List)
		for i := 0; isList && i < len(list.Items); i++ {
			if item := list.Items[i]; item.Box != nil {
				all = append(all, ToDo{Text: item.Blocks[0].(*Paragraph).Text, Box: *item.Box})
			}
		}
	}
	slices.SortFunc(all, func(a, b ToDo) int { return a.Box.At - b.Box.At })
	return all
}

var anyBox = words.Pattern(`\[[ xX]\]`)

// Toggled gives the note's text with one of its boxes ticked, or unticked if it was ticked.
func (n *Note) Toggled(box Box) string {
	mark := "x"
	if box.Ticked {
		mark = " "
	}
	return n.text[:box.At] + mark + n.text[box.At+1:]
}
