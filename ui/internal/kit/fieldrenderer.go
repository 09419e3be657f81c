package kit

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"
)

func (f *Field) CreateRenderer() fyne.WidgetRenderer { return f.coveredRenderer(f) }

// coveredRenderer covers the entry's own scroller, which would swallow the wheel, with a lid that passes it on.
func (f *Field) coveredRenderer(onScreen Object) fyne.WidgetRenderer {
	renderer := f.Entry.CreateRenderer()
	cover := &lid{field: f, onScreen: onScreen}
	cover.ExtendBaseWidget(cover)
	return &fieldRenderer{renderer, cover}
}

type fieldRenderer struct {
	fyne.WidgetRenderer
	lid *lid
}

func (r *fieldRenderer) Layout(size fyne.Size) {
	r.WidgetRenderer.Layout(size)
	r.lid.Resize(size)
}

func (r *fieldRenderer) Objects() []Object {
	objects := r.WidgetRenderer.Objects()
	ground, isGround := objects[0].(*canvas.Rectangle)
	if border, isBorder := objects[1].(*canvas.Rectangle); isGround && isBorder { // one rectangle paints in half the time of two
		border.FillColor, objects = ground.FillColor, objects[1:]
	}
	if r.lid.field.MultiLine && Window().Canvas().Focused() == r.lid.field {
		return objects // a long text that is being edited scrolls itself
	}
	return append(slices.Clip(objects), r.lid)
}

type lid struct {
	widget.BaseWidget
	field    *Field
	onScreen Object // the field, or the widget that embeds it
}

func (l *lid) CreateRenderer() fyne.WidgetRenderer { return widget.NewSimpleRenderer(Spacer()) }

func (l *lid) Scrolled(event *fyne.ScrollEvent) {
	for _, around := range pathTo(Front(), l.onScreen) {
		if scroll := overflowing(around); scroll != nil {
			scroll.Scrolled(event)
			return
		}
	}
}
