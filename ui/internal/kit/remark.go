package kit

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
)

// Remark is a text that changes under the user's hands, in a room that does not, so that nothing around it moves.
// What is too long for the room is cut short, and floats whole while the pointer is on it.
type Remark struct {
	*fyne.Container
	Text *Text

	room      *fyne.Container
	reserved  []string
	width, em float32 // for which the room was worked out
}

// NewRemark gives a text the room of one line. Add it to a screen as its Container.
func NewRemark(text *Text) *Remark {
	r := &Remark{Text: text.Fixed(1)}
	r.room = container.New(remarkLayout{r}, text)
	r.Container = stacked(NewTip(r.room, r.ifCutShort))
	return r
}

// Reserve makes the room that the longest of some texts needs.
func (r *Remark) Reserve(texts ...string) {
	if !slices.Equal(texts, r.reserved) {
		r.reserved = texts
		r.width = 0
		layOut(r.room)
	}
}

type remarkLayout struct{ *Remark }

func (r remarkLayout) MinSize([]Object) fyne.Size { return r.Text.MinSize() }

func (r remarkLayout) Layout(_ []Object, size fyne.Size) {
	if size.Width != r.width || Em(1) != r.em {
		r.width = size.Width
		r.em = Em(1)
		lines := 1
		for _, text := range r.reserved {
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

func (r *Remark) ifCutShort() string {
	if r.linesOf(r.Text.text) > r.Text.lines {
		return r.Text.text
	}
	return ""
}
