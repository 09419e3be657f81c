package kit

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"traitsmith/rules"
	"traitsmith/ui/internal/look"
)

// Check is a box to tick.
type Check struct {
	*Pressable
	icon *widget.Icon
	on   bool
}

// NewCheck makes a check. A label that wraps takes the width that it is given. Add it to a screen as its Pressable.
func NewCheck(label *Text, changed func(bool)) *Check {
	c := &Check{icon: Icon(theme.CheckButtonIcon())}
	c.Pressable = NewPressable(Pad(0.2, 0.2, Row(0.3, c.icon, Grow(label))), func() {
		c.Set(!c.on)
		changed(c.on)
	})
	c.Label = label
	return c
}

// Set ticks or clears the box.
func (c *Check) Set(on bool) {
	if on == c.on {
		return
	}
	if c.on = on; on {
		c.icon.SetResource(theme.NewPrimaryThemedResource(theme.CheckButtonCheckedIcon()))
	} else {
		c.icon.SetResource(theme.CheckButtonIcon())
	}
}

// Ticked makes a check with a plain label, in a state.
func Ticked(label string, on bool, changed func(bool)) *Pressable {
	check := NewCheck(Body(label), changed)
	check.Set(on)
	return check.Pressable
}

// Number writes a number with a true minus sign.
func Number(n int) string { return strings.Replace(strconv.Itoa(n), "-", "−", 1) }

// Option is something to choose.
type Option struct{ ID, Name, About string }

// Choice shows one of some options, and opens a searchable list of them. The arrow keys step through them.
type Choice struct {
	*Pressable
	options []Option
	id      string
	shown   *Text
	changed func(id string)
}

// NewChoice makes a choice. Add it to a screen as its Pressable.
func NewChoice(title string, options []Option, id string, changed func(id string)) *Choice {
	c := &Choice{shown: Body("").Limited(1), changed: changed}
	content := Sized(6, 0, Pad(0.5, 0.4, Row(0.1, Grow(c.shown), Icon(theme.MenuDropDownIcon()))))
	c.Pressable = NewPressable(content, func() { Pick(title, c.options, c.id, c.choose) }).Resting(look.Card, theme.ColorNameInputBorder)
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
	if c.Set(c.options, id); c.changed != nil {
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
	if c.options = options; c.index() < 0 {
		if c.id = ""; len(options) > 0 {
			c.id = options[0].ID
		}
	}
	c.Set(options, c.id)
}

// ID is the chosen option.
func (c *Choice) ID() string { return c.id }

// Options lists the entries of a catalogue that are not banned. If groups are given, it keeps only theirs.
func Options(entries []*rules.Entry, groups ...string) []Option {
	var options []Option
	for _, entry := range entries {
		if !entry.Banned && (groups == nil || slices.Contains(groups, entry.Group)) {
			options = append(options, Option{entry.ID, entry.Name, entry.About})
		}
	}
	return options
}

// Count writes "1 character" or "3 characters".
func Count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return Number(n) + " " + noun
}
