package kit

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"traitsmith/ui/internal/look"
)

// ChoiceOf shows one of some options, and drops down a list of them. The arrow keys step through them.
type ChoiceOf[T comparable] struct {
	*Pressable
	options []OptionOf[T]
	id      T
	shown   *Text
	changed func(id T)
}

// Choice is the usual choice, among ids.
type Choice = ChoiceOf[string]

// NewChoice makes a choice. A long one shows its question in its search. Add it to a screen as its Pressable.
func NewChoice[T comparable](question string, options []OptionOf[T], id T, changed func(id T)) *ChoiceOf[T] {
	c := &ChoiceOf[T]{shown: Body("").Limited(1), changed: changed}
	content := Sized(6, 0, Pad(0.5, 0.4, Row(0.1, Grow(c.shown), Icon(theme.MenuDropDownIcon()))))
	c.Pressable = NewPressable(content, func() {
		search := searchIfLong(c.options, question)
		dropDown[T]{options: c.options, current: c.id, picked: c.choose, search: search}.open()
	}).Resting(look.Card, theme.ColorNameInputBorder)
	c.OnRune = func(letter rune) {
		if letter != ' ' {
			c.Tapped(nil)
			Window().Canvas().Focused().TypedRune(letter)
		}
	}
	c.OnKey = func(name fyne.KeyName) bool {
		by := map[fyne.KeyName]int{fyne.KeyUp: -1, fyne.KeyLeft: -1, fyne.KeyDown: 1, fyne.KeyRight: 1}[name]
		if at := c.index() + by; by != 0 && at >= 0 && at < len(c.options) {
			c.choose(c.options[at].ID)
		}
		return by != 0
	}
	c.Set(options, id)
	return c
}

func (c *ChoiceOf[T]) index() int {
	return slices.IndexFunc(c.options, func(o OptionOf[T]) bool { return o.ID == c.id })
}

func (c *ChoiceOf[T]) choose(id T) {
	c.Set(c.options, id)
	if c.changed != nil {
		c.changed(id)
	}
}

// Set gives the options, and the one that is chosen. The zero value is no answer yet.
func (c *ChoiceOf[T]) Set(options []OptionOf[T], id T) {
	var none T
	c.options = options
	c.id = id
	c.unanswered = id == none
	if at := c.index(); at >= 0 {
		c.shown.Set(options[at].Name)
	} else if c.unanswered {
		c.shown.Set("Choose…")
	} else {
		c.shown.Set(fmt.Sprint(id)) // a file may hold what is no longer offered
	}
}

// Offer gives new options, and keeps the chosen one if it is among them, or else takes the first.
func (c *ChoiceOf[T]) Offer(options []OptionOf[T]) {
	c.options = options
	if c.index() < 0 {
		var none T
		c.id = none
		if len(options) > 0 {
			c.id = options[0].ID
		}
	}
	c.Set(options, c.id)
}

// ID is the chosen option.
func (c *ChoiceOf[T]) ID() T { return c.id }
