package kit

import (
	"slices"
	"strings"
	"unicode"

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
}

// NewDialog prepares a dialog.
func NewDialog(title string, body Object) *Dialog {
	d := &Dialog{Width: 36, body: body, buttons: Row(0.5)}
	card := NewBox(theme.ColorNameBackground, Pad(1.1, 0.9, Column(0.7, Title(title, 1.6).Limited(2), Grow(body), d.buttons)))
	card.stroke, card.radius, card.weight = theme.ColorNameInputBorder, 8, 1
	d.Box = Box{fill: look.Veil, content: Hinted(container.New(centred{d}, card))}
	d.Dismiss = d.Close
	d.ExtendBaseWidget(d)
	return d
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
	canvas := Window().Canvas()
	canvas.Overlays().Add(d)
	d.Resize(canvas.Size())
	if !Focus(d.body) {
		Focus(buttons[len(buttons)-1])
	}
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

func (d *Dialog) Tapped(*fyne.PointEvent)        {}
func (d *Dialog) Scrolled(*fyne.ScrollEvent)     {}
func (d *Dialog) MouseIn(*desktop.MouseEvent)    {}
func (d *Dialog) MouseMoved(*desktop.MouseEvent) {}
func (d *Dialog) MouseOut()                      {}

// Answer is a button of a question.
type Answer struct {
	Label  string
	Action func()
}

func message(text string) Object {
	const longest, mostLines = 700, 12
	if len(text) > longest || strings.Count(text, "\n") > mostLines {
		return Sized(0, 20, Scroll(Body(text).Wrapped()))
	}
	return Body(text).Wrapped()
}

// Tell shows a message.
func Tell(title, text string) {
	d := NewDialog(title, message(text))
	d.Open(Primary("OK", d.Close))
}

// Failed tells of an error, if there is one, and reports whether there was.
func Failed(title string, err error) bool {
	if err != nil {
		Tell(title, Sentence(err))
	}
	return err != nil
}

// Sentence puts an error as a sentence.
func Sentence(err error) string {
	text := []rune(strings.TrimSuffix(err.Error(), "."))
	if first, _, _ := strings.Cut(string(text), " "); len(text) > 0 && !strings.ContainsAny(first, `./\`) {
		text[0] = unicode.ToUpper(text[0])
	}
	if strings.HasSuffix(string(text), "?") {
		return string(text)
	}
	return string(text) + "."
}

// Ask puts a question, which can also be cancelled. The last answer is the safe one, and has the focus.
func Ask(title, text string, answers ...Answer) {
	d := NewDialog(title, message(text))
	d.openWith([]Object{d.Cancel()}, answers)
}

// Offer is Ask for a question that has nothing to cancel.
func Offer(title, text string, answers ...Answer) {
	NewDialog(title, message(text)).openWith(nil, answers)
}

func (d *Dialog) openWith(buttons []Object, answers []Answer) {
	for i, answer := range answers {
		style := Button
		if i == len(answers)-1 {
			style = Primary
		}
		buttons = append(buttons, style(answer.Label, d.Then(answer.Action)))
	}
	d.Open(buttons...)
}

// Prompt asks for a line of text. An error from use is shown, and keeps the dialog open.
func Prompt(title, hint, text, verb string, use func(string) error) {
	field, problem := NewField("", nil), Warning("")
	field.Set(text)
	d := NewDialog(title, Column(0.5, Body(hint).Wrapped(), field, problem))
	field.OnEnter = func() {
		if err := use(strings.TrimSpace(field.Text)); err != nil {
			problem.Set(Sentence(err))
		} else {
			d.Close()
		}
	}
	d.Open(d.Cancel(), Primary(verb, field.OnEnter))
	field.SelectAll()
}
