package kit

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/theme"
)

// numberField is the text of a stepper. Coming to it selects it, so that typing replaces the number.
type numberField struct {
	Field
	stepper *Stepper
}

func newNumberField(s *Stepper) *numberField {
	f := &numberField{stepper: s}
	f.prepare("", s.typed)
	f.IsOvertyped = true
	f.OnEnter = s.enter
	f.OnArrow = func(by int) { s.step(-by) }
	f.ExtendBaseWidget(f)
	return f
}

func (f *numberField) FocusGained() {
	f.takeFocus()
	f.stepper.restyle()
	Reveal(f.stepper.Box)
}

func (f *numberField) FocusLost() {
	f.Field.FocusLost()
	f.stepper.leave()
}

// MouseDown moves the cursor only in a field that had the focus already.
func (f *numberField) MouseDown(event *desktop.MouseEvent) {
	if f.focused && !f.arrived {
		f.Entry.MouseDown(event)
	}
	Focus(f)
}

func (f *numberField) CreateRenderer() fyne.WidgetRenderer {
	return frameless{f.coveredRenderer(f)}
}

// frameless leaves the ground and the frame to the stepper.
type frameless struct{ fyne.WidgetRenderer }

func (r frameless) Objects() []Object {
	return slices.DeleteFunc(slices.Clone(r.WidgetRenderer.Objects()), func(o Object) bool {
		_, isFrame := o.(*canvas.Rectangle)
		return isFrame
	})
}

// numberLayout centres a number, which Fyne's entry cannot do, by making the field just as wide as its text.
type numberLayout struct{ field *numberField }

func (a numberLayout) width() float32 {
	text := fyne.MeasureText(a.field.Text, theme.TextSize(), a.field.TextStyle)
	return min(text.Width+2*theme.InnerPadding()+2, Em(7))
}

func (a numberLayout) MinSize([]Object) fyne.Size {
	return fyne.NewSize(max(a.width(), Em(2.9)), a.field.MinSize().Height)
}

func (a numberLayout) Layout(_ []Object, size fyne.Size) {
	a.field.Resize(fyne.NewSize(a.width(), size.Height))
	a.field.Move(fyne.NewPos(float32(int(size.Width-a.width())/2), 0))
}
