package kit

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"

	"traitsmith/ui/internal/look"
)

func (t *Text) CreateRenderer() fyne.WidgetRenderer {
	t.renderer = &textRenderer{text: t}
	t.renderer.set(t.Size().Width)
	return t.renderer
}

// MinSize spares Fyne the search for the renderer, which it would make thousands of times for each frame.
func (t *Text) MinSize() fyne.Size {
	if t.renderer == nil {
		return t.BaseWidget.MinSize()
	}
	return t.renderer.min
}

type textRenderer struct {
	text  *Text
	width float32
	line  float32 // its height
	runs  []fyne.CanvasObject
	min   fyne.Size
}

func (r *textRenderer) set(width float32) {
	t := r.text
	lines := t.wrap(width)
	height := t.Measure("M").Height
	for len(r.runs) < len(lines) {
		r.runs = append(r.runs, &canvas.Text{})
	}
	r.runs = r.runs[:len(lines)]
	r.width = width
	color := theme.Color(t.color)
	size := t.points()
	for i, line := range lines {
		run := r.runs[i].(*canvas.Text)
		lettering := look.Letter(line, t.style)
		run.Text = lettering.Text
		run.FontSource = lettering.Source
		run.TextStyle = t.style
		run.Color = color
		run.TextSize = size
		run.Alignment = t.align
	}
	r.min = fyne.NewSize(Em(2), height*float32(len(lines)))
	if t.lines == 0 {
		r.min.Width = t.Measure(lines[0]).Width
	}
	r.line = height
	if t.fixed {
		r.min.Height = height * float32(t.lines)
	}
	r.layOut(t.Size())
}

func (r *textRenderer) layOut(size fyne.Size) {
	for i, run := range r.runs {
		run.Move(fyne.NewPos(0, float32(i)*r.line))
		run.Resize(fyne.NewSize(size.Width, r.line))
	}
}

func (r *textRenderer) Layout(size fyne.Size) {
	if r.text.lines > 0 && size.Width != r.width {
		r.set(size.Width)
	}
	r.layOut(size)
}

func (r *textRenderer) Refresh() {
	r.set(r.text.Size().Width)
	canvas.Refresh(r.text)
}

func (r *textRenderer) MinSize() fyne.Size           { return r.min }
func (r *textRenderer) Objects() []fyne.CanvasObject { return r.runs }
func (r *textRenderer) Destroy()                     { r.text.renderer = nil }
