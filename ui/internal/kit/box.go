package kit

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"traitsmith/ui/internal/look"
)

// Box is content on a coloured ground. An empty colour is none.
type Box struct {
	widget.BaseWidget
	content      Object
	fill, stroke fyne.ThemeColorName
	radius       float32
	weight       float32
	ground       canvas.Rectangle
}

func (b *Box) holds() Object { return b.content }

// NewBox puts content on a square ground.
func NewBox(fill fyne.ThemeColorName, content Object) *Box {
	b := &Box{content: content, fill: fill}
	b.ExtendBaseWidget(b)
	return b
}

// Card puts content on a rounded, outlined ground.
func Card(content Object) *Box {
	b := NewBox(look.Card, Pad(0.7, 0.45, content))
	b.stroke = theme.ColorNameSeparator
	b.radius = 5
	b.weight = 1
	return b
}

// Lined puts a hairline under one of many rows. Without a graphics card, a page of cards takes twice as long to paint.
func Lined(content Object) Object { return Column(0.3, Pad(0.3, 0.1, content), Rule()) }

// floating puts content on a card that stands out from the window.
func floating(fill fyne.ThemeColorName, content Object) *Box {
	b := NewBox(fill, content)
	b.stroke = theme.ColorNameInputBorder
	b.radius = 7
	b.weight = 1
	b.ground.Shadow = canvas.Shadow{Color: color.NRGBA{A: 0x50}, BlurRadius: 8, Offset: fyne.NewPos(0, 2)}
	return b
}

// Rule is a hairline, across or down.
func Rule() Object { return widget.NewSeparator() }

func colorOf(name fyne.ThemeColorName) color.Color {
	if name == "" {
		return color.Transparent
	}
	return theme.Color(name)
}

// Paint changes the colours, and leaves the content alone.
func (b *Box) Paint(fill, stroke fyne.ThemeColorName, weight float32) {
	if b.fill != fill || b.stroke != stroke || b.weight != weight {
		b.fill = fill
		b.stroke = stroke
		b.weight = weight
		b.recolor()
		b.ground.Refresh()
	}
}

func (b *Box) recolor() {
	b.ground.FillColor = colorOf(b.fill)
	b.ground.StrokeColor = colorOf(b.stroke)
	b.ground.StrokeWidth = b.weight
	b.ground.CornerRadius = b.radius
}

// MinSize spares Fyne the search for the renderer.
func (b *Box) MinSize() fyne.Size { return b.content.MinSize() }

func (b *Box) CreateRenderer() fyne.WidgetRenderer {
	b.recolor()
	return &boxRenderer{b, []Object{&b.ground, b.content}}
}

type boxRenderer struct {
	box     *Box
	objects []Object
}

func (r *boxRenderer) Layout(size fyne.Size) {
	r.box.ground.Resize(size)
	r.box.content.Resize(size)
}

func (r *boxRenderer) Refresh() {
	r.box.recolor()
	r.box.ground.Refresh()
	r.box.content.Refresh()
}

func (r *boxRenderer) MinSize() fyne.Size { return r.box.content.MinSize() }
func (r *boxRenderer) Objects() []Object  { return r.objects }
func (r *boxRenderer) Destroy()           {}
