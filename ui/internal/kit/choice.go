package kit

import (
	"cmp"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"traitsmith/ui/internal/look"
)

// Choice shows one of some options, and drops down a list of them. The arrow keys step through them.
type Choice struct {
	*Pressable
	options []Option
	id      string
	shown   *Text
	changed func(id string)
}

// NewChoice makes a choice. A long one shows its question in its search. Add it to a screen as its Pressable.
func NewChoice(question string, options []Option, id string, changed func(id string)) *Choice {
	c := &Choice{shown: Body("").Limited(1), changed: changed}
	content := Sized(6, 0, Pad(0.5, 0.4, Row(0.1, Grow(c.shown), Icon(theme.MenuDropDownIcon()))))
	c.Pressable = NewPressable(content, func() {
		dropDown{options: c.options, current: c.id, picked: c.choose, search: searchIfLong(c.options, question)}.open()
	}).Resting(look.Card, theme.ColorNameInputBorder)
	c.onRune = func(letter rune) {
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

func (c *Choice) index() int {
	return slices.IndexFunc(c.options, func(o Option) bool { return o.ID == c.id })
}

func (c *Choice) choose(id string) {
	c.Set(c.options, id)
	if c.changed != nil {
		c.changed(id)
	}
}

// Set gives the options, and the one that is chosen.
func (c *Choice) Set(options []Option, id string) {
	c.options, c.id, c.unanswered = options, id, id == ""
	if at := c.index(); at >= 0 {
		c.shown.Set(options[at].Name)
	} else {
		c.shown.Set(cmp.Or(id, "Choose…"))
	}
}

// Offer gives new options, and keeps the chosen one if it is among them, or else takes the first.
func (c *Choice) Offer(options []Option) {
	c.options = options
	if c.index() < 0 {
		c.id = ""
		if len(options) > 0 {
			c.id = options[0].ID
		}
	}
	c.Set(options, c.id)
}

// ID is the chosen option.
func (c *Choice) ID() string { return c.id }
