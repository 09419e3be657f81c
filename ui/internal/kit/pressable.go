package kit

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"traitsmith/ui/internal/look"
)

// Pressable is content that can be pressed with the mouse, the space bar or Enter. Its focus shows as a ring.
type Pressable struct {
	Box
	Action      func()
	OnKey       func(fyne.KeyName) (used bool)
	OnRune      func(rune)     // a letter that is typed while it has the focus
	OnMenu      func()         // a right click, or the menu key
	OnAttention func(has bool) // the pointer or the focus comes, or goes
	Label       *Text          // of a button

	UsuallyHasFocus bool // so it has no ring and no tint, which are slow to paint around much of a page

	rest                       struct{ fill, stroke fyne.ThemeColorName }
	hovered, focused, disabled bool
	hidesFocusRing             bool // it is all that there is to focus
	unanswered                 bool // it is a choice that has not been made
}

// NewPressable makes content pressable, with no ground of its own.
func NewPressable(content Object, action func()) *Pressable {
	p := &Pressable{Box: Box{content: content, radius: 5}, Action: action}
	p.ExtendBaseWidget(p)
	return p
}

// Tile is a card that can be pressed.
func Tile(content Object, action func()) *Pressable {
	return NewPressable(Pad(0.7, 0.4, content), action).Resting(look.Card, theme.ColorNameSeparator)
}

func newButton(label *Text, action func()) *Pressable {
	p := NewPressable(Pad(0.75, 0.38, Row(0, Grow(label.Centered()))), action)
	p.Label = label
	return p
}

// Button is an ordinary button.
func Button(label string, action func()) *Pressable {
	return newButton(Body(label), action).Resting(theme.ColorNameButton, "")
}

// Primary is the button that most users want next.
func Primary(label string, action func()) *Pressable {
	text := Strong(label).Colored(theme.ColorNameForegroundOnPrimary)
	return newButton(text, action).Resting(theme.ColorNamePrimary, "")
}

// Link is a quiet button.
func Link(label string, action func()) *Pressable {
	text := Small(label).Colored(look.Link)
	p := NewPressable(Pad(0.4, 0.25, Row(0, text)), action)
	p.Label = text
	return p
}

// Icon is a themed icon at the size of text.
func Icon(resource fyne.Resource) *widget.Icon { return widget.NewIcon(resource) }

// Resting sets the colours that it has when left alone.
func (p *Pressable) Resting(fill, stroke fyne.ThemeColorName) *Pressable {
	p.rest.fill = fill
	p.rest.stroke = stroke
	p.restyle()
	return p
}

// SetEnabled bars or allows pressing. A barred one can still be focused, so that its reason can be read.
func (p *Pressable) SetEnabled(enabled bool) {
	p.disabled = !enabled
	p.restyle()
}

func (p *Pressable) restyle() {
	fill := p.rest.fill
	stroke := p.rest.stroke
	weight := float32(1)
	switch {
	case p.disabled:
		fill = ""
		stroke = theme.ColorNameSeparator
	case p.hidesFocusRing:
	case p.hovered && fill == "":
		fill = theme.ColorNameHover
	case p.hovered:
		stroke = theme.ColorNamePrimary
	}
	if p.focused && !p.hidesFocusRing {
		stroke = theme.ColorNameForeground
		weight = 2
	}
	if p.UsuallyHasFocus {
		fill = ""
		stroke = ""
	}
	if p.Label != nil && p.rest.fill != "" {
		switch {
		case p.disabled:
			p.Label.Colored(theme.ColorNameDisabled)
		case fill == theme.ColorNamePrimary:
			p.Label.Colored(theme.ColorNameForegroundOnPrimary)
		default:
			p.Label.Colored(theme.ColorNameForeground)
		}
	}
	p.Paint(fill, stroke, weight)
}

func (p *Pressable) Tapped(event *fyne.PointEvent) {
	if !p.disabled && !secondClick(event) {
		runFrom(areaOf(p), p.Action)
	}
}

func (p *Pressable) TappedSecondary(event *fyne.PointEvent) {
	runFrom(area{corner: event.AbsolutePosition}, p.OnMenu)
}

func (p *Pressable) TypedKey(event *fyne.KeyEvent) {
	switch name := event.Name; {
	case usesKey(p.OnKey, name):
	case name == fyne.KeySpace || isEnter(name):
		p.Tapped(nil)
	case opensMenu(name):
		runFrom(areaOf(p), p.OnMenu)
	case name == fyne.KeyDown || name == fyne.KeyRight:
		Window().Canvas().FocusNext()
	case name == fyne.KeyUp || name == fyne.KeyLeft:
		Window().Canvas().FocusPrevious()
	default:
		StrayKey(event)
	}
}

func (p *Pressable) TypedRune(letter rune) {
	if p.OnRune != nil {
		Guard(func() { p.OnRune(letter) })
	}
}

func (p *Pressable) FocusGained() {
	p.setAttention(&p.focused, true)
	Reveal(p)
}

func (p *Pressable) FocusLost()                     { p.setAttention(&p.focused, false) }
func (p *Pressable) MouseIn(*desktop.MouseEvent)    { p.setAttention(&p.hovered, true) }
func (p *Pressable) MouseOut()                      { p.setAttention(&p.hovered, false) }
func (p *Pressable) MouseMoved(*desktop.MouseEvent) {}

func (p *Pressable) setAttention(state *bool, on bool) {
	*state = on
	p.restyle()
	if p.OnAttention != nil {
		p.OnAttention(p.focused || p.hovered)
	}
}
