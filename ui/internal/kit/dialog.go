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

	body                Object
	room                *container.Scroll // around the body
	buttons             *fyne.Container
	card                *Box
	after               []func() // wait for it to close
	opening             bool     // it is being opened
	closesOnClickBeside bool     // a click beside the card dismisses it
}

// NewDialog prepares a dialog.
func NewDialog(title string, body Object) *Dialog {
	d := &Dialog{Width: 36, body: body, room: container.NewScroll(Pad(0.1, 0.1, body)), buttons: Row(0.5)}
	heading := Pad(0.1, 0, Title(title, 1.6).Limited(2))
	content := Column(0.6, heading, Grow(d.room), Pad(0.1, 0.1, d.buttons))
	d.card = floating(theme.ColorNameBackground, Pad(1, 0.8, content))
	d.cover(look.Veil, &dialogLayout{dialog: d})
	return d
}

// cover spreads the dialog over the window, and has a layout position its card.
func (d *Dialog) cover(veil fyne.ThemeColorName, layout fyne.Layout) {
	d.Box = Box{fill: veil, content: Hinted(container.New(layout, d.card))}
	d.Dismiss = d.Close
	d.ExtendBaseWidget(d)
}

// dialogLayout puts a dialog's card in the middle.
// If it then grows, it does so downwards, so that its fields stay where they are.
type dialogLayout struct {
	dialog *Dialog
	window fyne.Size
	top    float32
}

// wanted is the size at which the body need not scroll.
func (c *dialogLayout) wanted() fyne.Size {
	d := c.dialog
	card := d.card.MinSize()
	body := d.room.Content.MinSize()
	const slack = 0.01 // or a rounding error would make the body scroll
	return fyne.NewSize(max(Em(d.Width), card.Width, body.Width+Em(2)),
		max(Em(d.Height), card.Height+max(body.Height-d.room.MinSize().Height, 0)+slack))
}

func (c *dialogLayout) MinSize([]Object) fyne.Size {
	return fyne.NewSize(0, c.wanted().Height/100) // it changes with the card's, so Fyne lays the card out again
}

func (c *dialogLayout) Layout(objects []Object, window fyne.Size) {
	card := objects[0]
	margin := min(Em(1), window.Height/60)
	room := window.SubtractWidthHeight(2*margin, 2*margin)
	// Wrapped text knows its height only once it has its width.
	card.Resize(fyne.NewSize(c.wanted().Min(room).Width, card.Size().Height))
	size := c.wanted().Min(room)
	card.Resize(size)
	if window != c.window || c.dialog.opening {
		c.window = window
		c.top = (window.Height - size.Height) / 2
	}
	left := float32(int(window.Width-size.Width) / 2)
	top := float32(int(min(c.top, window.Height-margin-size.Height)))
	card.Move(fyne.NewPos(left, top))
}

// Open shows the dialog, with buttons at its foot.
// The focus goes to the body's first field, or else to the last button.
func (d *Dialog) Open(buttons ...Object) {
	d.buttons.Objects = buttons
	if !slices.ContainsFunc(buttons, grows) {
		d.buttons.Objects = append([]Object{Spacer()}, buttons...)
	}
	d.show()
	if !Focus(d.body) {
		Focus(buttons[len(buttons)-1])
	}
}

func (d *Dialog) show() {
	canvas := Window().Canvas()
	d.opening = true
	canvas.Overlays().Add(d)
	d.Resize(canvas.Size())
	LayOutAll(d)
	d.opening = false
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
	for _, action := range d.after {
		Dispatch(func() { AfterDialogs(action) }) // what closed this one may yet open another
	}
	d.after = nil
}

// lowestDialog is the first of those that are open, or nil. Fyne's own menus are none.
func lowestDialog() *Dialog {
	for _, overlay := range Window().Canvas().Overlays().List() {
		if d, ok := overlay.(*Dialog); ok {
			return d
		}
	}
	return nil
}

// DialogOpen reports whether a dialog or a dropped list is in front of the window.
func DialogOpen() bool { return lowestDialog() != nil }

// AfterDialogs runs an action now, or as soon as no dialog is open.
func AfterDialogs(action func()) {
	if d := lowestDialog(); d != nil {
		d.after = append(d.after, action)
	} else {
		Guard(action)
	}
}

// Then closes the dialog before an action, which may be nil.
func (d *Dialog) Then(action func()) func() {
	return func() {
		d.Close()
		if action != nil {
			action()
		}
	}
}

// Cancel is a button that does what Escape does.
func (d *Dialog) Cancel() *Pressable { return Button("Cancel", func() { d.Dismiss() }) }

// The veil takes the mouse, so that nothing behind it does.

func (d *Dialog) Tapped(event *fyne.PointEvent) {
	if d.closesOnClickBeside && !areaOf(d.card).contains(event.AbsolutePosition) {
		d.Dismiss()
	}
}

func (d *Dialog) TappedSecondary(event *fyne.PointEvent) { d.Tapped(event) }

func (d *Dialog) Scrolled(*fyne.ScrollEvent)     {}
func (d *Dialog) MouseIn(*desktop.MouseEvent)    {}
func (d *Dialog) MouseMoved(*desktop.MouseEvent) {}
func (d *Dialog) MouseOut()                      {}

// Veil keeps the window from all input while a dialog of the system's is in front of it, and gives
// the function that lifts it.
func Veil() (lift func()) {
	d := &Dialog{card: NewBox("", Spacer())}
	d.cover(look.Veil, inset{})
	d.Dismiss = func() {}
	d.show()
	return d.Close
}
