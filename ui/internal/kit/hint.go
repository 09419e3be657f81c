package kit

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/theme"

	"traitsmith/ui/internal/look"
)

// hintLayer floats a few words beside a control. They take no room, no focus and no press.
type hintLayer struct {
	text   *Text
	bubble *Box
}

// Hinted lets the controls in some content float hints over it.
func Hinted(content Object) Object {
	text := Small("").Colored(theme.ColorNameError).Limited(4)
	bubble := NewBox(look.Card, Pad(0.6, 0.3, text))
	bubble.stroke = theme.ColorNameError
	bubble.weight = 1
	bubble.radius = 5
	bubble.Hidden = true
	return container.New(hintLayer{text, bubble}, content, bubble)
}

func (hintLayer) MinSize(objects []Object) fyne.Size      { return objects[0].MinSize() }
func (hintLayer) Layout(objects []Object, size fyne.Size) { objects[0].Resize(size) }

// hint is the one that floats now, if any does.
var hint struct{ control, bubble Object }

// dropHint takes away the hint of any control in a part.
func dropHint(part Object) {
	if hint.control != nil && pathTo(part, hint.control) != nil {
		bubble := hint.bubble
		hint.control = nil
		hint.bubble = nil
		SetVisible(bubble, false)
	}
}

// showHint floats a text under a control, or over it where there is no room.
func showHint(control Object, text string) {
	if hint.control != nil {
		dropHint(hint.control)
	}
	root := Front()
	if dialog, ok := root.(*Dialog); ok {
		root = dialog.content
	}
	box, _ := root.(*fyne.Container)
	if box == nil {
		return
	}
	layer, hinted := box.Layout.(hintLayer)
	if !hinted {
		return
	}
	layer.text.Set(text)
	hint.control = control
	hint.bubble = layer.bubble
	SetVisible(layer.bubble, true)
	corner := areaOf(control).corner.Subtract(areaOf(box).corner)
	width := min(layer.text.Measure(text).Width+Em(1.6), Em(36))
	gap := Em(0.2)
	// Wrapped text knows its height only once it has its width.
	layer.bubble.Resize(fyne.NewSize(width, layer.bubble.Size().Height))
	size := fyne.NewSize(width, layer.bubble.MinSize().Height)
	y := corner.Y + control.Size().Height + gap
	if y+size.Height > box.Size().Height {
		y = corner.Y - size.Height - gap
	}
	layer.bubble.Resize(size)
	layer.bubble.Move(fyne.NewPos(max(min(corner.X, box.Size().Width-size.Width-gap), 0), y))
}

// Tip floats a text beside some content while the pointer is on it.
type Tip struct {
	Box
	text func() string // empty for none
}

// NewTip gives content a tip, whose text is asked for each time.
func NewTip(content Object, text func() string) *Tip {
	t := &Tip{Box: Box{content: content}, text: text}
	t.ExtendBaseWidget(t)
	return t
}

func (t *Tip) MouseIn(*desktop.MouseEvent) {
	if text := t.text(); text != "" {
		showHint(t, text)
	}
}

func (t *Tip) MouseMoved(*desktop.MouseEvent) {}
func (t *Tip) MouseOut()                      { dropHint(t) }
