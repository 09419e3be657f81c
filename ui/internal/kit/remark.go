package kit

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/desktop"
)

// Remark is a text that changes under the user's hands, in a room that does not, so that nothing around it moves.
// What is too long for the room is cut short, and floats whole while the pointer is on it.
type Remark struct {
	Box
	Text *Text

	usual     []string
	width, em float32 // for which the room was worked out
	floats    bool
}

// NewRemark gives a text the room of one line.
func NewRemark(text *Text) *Remark {
	r := &Remark{Text: text.Fixed(1)}
	r.content = container.New(remarkRoom{r}, text)
	r.ExtendBaseWidget(r)
	return r
}

// Reserve makes the room that the longest of some texts needs.
func (r *Remark) Reserve(texts ...string) {
	if !slices.Equal(texts, r.usual) {
		r.usual, r.width = texts, 0
		layOut(r.content)
	}
}

type remarkRoom struct{ *Remark }

func (r remarkRoom) MinSize([]Object) fyne.Size { return r.Text.MinSize() }

func (r remarkRoom) Layout(_ []Object, size fyne.Size) {
	if size.Width != r.width || Em(1) != r.em {
		r.width, r.em = size.Width, Em(1)
		lines := 1
		for _, text := range r.usual {
			lines = max(lines, r.linesOf(text))
		}
		if lines != r.Text.lines {
			r.Text.Fixed(lines).Refresh()
		}
	}
	r.Text.Resize(size)
}

func (r *Remark) linesOf(text string) int {
	return len(Body(text).Sized(r.Text.size).Styled(r.Text.style).Wrapped().wrap(r.width))
}

func (r *Remark) MouseIn(*desktop.MouseEvent) {
	if r.floats = r.linesOf(r.Text.text) > r.Text.lines; r.floats {
		showHint(r, r.Text.text)
	}
}

func (r *Remark) MouseMoved(*desktop.MouseEvent) {}

func (r *Remark) MouseOut() {
	if r.floats {
		showHint(r, "")
	}
}
