package kit

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"
)

func (f *Field) CreateRenderer() fyne.WidgetRenderer { return f.coveredRenderer(f) }

// coveredRenderer covers the entry's own scroller, which would swallow the wheel. The cover passes the wheel on.
func (f *Field) coveredRenderer(onScreen Object) fyne.WidgetRenderer {
	renderer := f.Entry.CreateRenderer()
	for _, part := range renderer.Objects() {
		if scroll, isScroll := part.(*container.Scroll); isScroll {
			f.scroll = scroll
		}
	}
	cover := &wheelCover{field: f, onScreen: onScreen}
	cover.ExtendBaseWidget(cover)
	return &fieldRenderer{renderer, cover}
}

type fieldRenderer struct {
	fyne.WidgetRenderer
	cover *wheelCover
}

func (r *fieldRenderer) Layout(size fyne.Size) {
	r.WidgetRenderer.Layout(size)
	r.cover.Resize(size)
}

func (r *fieldRenderer) Objects() []Object {
	objects := r.WidgetRenderer.Objects()
	ground, isGround := objects[0].(*canvas.Rectangle)
	// One rectangle paints in half the time of two.
	if border, isBorder := objects[1].(*canvas.Rectangle); isGround && isBorder {
		border.FillColor = ground.FillColor
		objects = objects[1:]
	}
	if r.cover.field.MultiLine && Window().Canvas().Focused() == r.cover.field {
		return objects // a long text that is being edited scrolls itself
	}
	return append(slices.Clip(objects), r.cover)
}

type wheelCover struct {
	widget.BaseWidget
	field    *Field
	onScreen Object // the field, or the widget that embeds it
}

func (l *wheelCover) CreateRenderer() fyne.WidgetRenderer { return widget.NewSimpleRenderer(Spacer()) }

func (l *wheelCover) Scrolled(event *fyne.ScrollEvent) {
	for _, around := range pathTo(Front(), l.onScreen) {
		if scroll := overflowing(around); scroll != nil {
			scroll.Scrolled(event)
			return
		}
	}
}
