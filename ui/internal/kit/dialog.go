package kit

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/theme"

	"traitsmith/ui/internal/look"
)

// Dialog is a card in front of the window, which takes all input while it is open.
type Dialog struct {
	Box
	Width, Height float32 // in ems, as far as the window allows; no Height is as much as the body needs
	Dismiss       func()  // what Escape does; it closes the dialog unless changed

	body    Object
	buttons *fyne.Container
	card    *Box
	light   bool // a click beside the card dismisses it
}

// NewDialog prepares a dialog.
func NewDialog(title string, body Object) *Dialog {
	d := &Dialog{Width: 36, body: body, buttons: Row(0.5)}
	d.card = floating(theme.ColorNameBackground, Pad(1.1, 0.9, Column(0.7, Title(title, 1.6).Limited(2), Grow(body), d.buttons)))
	d.cover(look.Veil, centred{d})
	return d
}

// cover spreads the dialog over the window, and has a layout place its card.
func (d *Dialog) cover(veil fyne.ThemeColorName, layout fyne.Layout) {
	d.Box, d.Dismiss = Box{fill: veil, content: Hinted(container.New(layout, d.card))}, d.Close
	d.ExtendBaseWidget(d)
}

type centred struct{ dialog *Dialog }

func (centred) MinSize(objects []Object) fyne.Size {
	return fyne.NewSize(0, objects[0].MinSize().Height/100) // it changes with the card's, so Fyne lays the card out again
}

func (c centred) Layout(objects []Object, size fyne.Size) {
	card, room := objects[0], size.SubtractWidthHeight(Em(2), Em(2))
	width := min(max(Em(c.dialog.Width), card.MinSize().Width), room.Width)
	card.Resize(fyne.NewSize(width, card.Size().Height))
	height := min(max(Em(c.dialog.Height), card.MinSize().Height), room.Height)
	card.Resize(fyne.NewSize(width, height))
	card.Move(fyne.NewPos(float32(int(size.Width-width)/2), float32(int(size.Height-height)/2)))
}

// Open shows the dialog, with buttons at its foot. The focus goes to the body's first field, or else to the last button.
func (d *Dialog) Open(buttons ...Object) {
	if d.buttons.Objects = buttons; !slices.ContainsFunc(buttons, grows) {
		d.buttons.Objects = append([]Object{Spacer()}, buttons...)
	}
	d.show()
	if !Focus(d.body) {
		Focus(buttons[len(buttons)-1])
	}
}

func (d *Dialog) show() {
	canvas := Window().Canvas()
	canvas.Overlays().Add(d)
	d.Resize(canvas.Size())
}

// Close takes the dialog away, and leaves any that were opened over it.
func (d *Dialog) Close() {
	canvas := Window().Canvas()
	all := slices.Clone(canvas.Overlays().List())
	at := slices.Index(all, Object(d))
	if at < 0 {
		return
	}
	focused := canvas.Focused()
	for _, overlay := range slices.Backward(all[at:]) {
		canvas.Unfocus() // or its cursor would go on blinking, unseen
		canvas.Overlays().Remove(overlay)
	}
	for _, above := range all[at+1:] {
		canvas.Overlays().Add(above)
	}
	if at < len(all)-1 && focused != nil {
		canvas.Focus(focused)
	}
}

// Then closes the dialog before an action, which may be nil.
func (d *Dialog) Then(action func()) func() {
	return func() {
		if d.Close(); action != nil {
			action()
		}
	}
}

// Cancel is a button that does what Escape does.
func (d *Dialog) Cancel() *Pressable { return Button("Cancel", func() { d.Dismiss() }) }

// The veil takes the mouse, so that nothing behind it does.

func (d *Dialog) Tapped(event *fyne.PointEvent) {
	if d.light && !areaOf(d.card).holds(event.AbsolutePosition) {
		d.Dismiss()
	}
}

func (d *Dialog) TappedSecondary(event *fyne.PointEvent) { d.Tapped(event) }

func (d *Dialog) Scrolled(*fyne.ScrollEvent)     {}
func (d *Dialog) MouseIn(*desktop.MouseEvent)    {}
func (d *Dialog) MouseMoved(*desktop.MouseEvent) {}
func (d *Dialog) MouseOut()                      {}
