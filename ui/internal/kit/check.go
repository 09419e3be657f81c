package kit

import (
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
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
	c.on = on
	if on {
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

// Tick shows the icon of a list's row as a box, ticked or not.
func Tick(box *widget.Icon, on bool) {
	icon := theme.CheckButtonIcon()
	if on {
		icon = theme.CheckButtonCheckedIcon()
	}
	if box.Resource != icon {
		box.SetResource(icon)
	}
}
