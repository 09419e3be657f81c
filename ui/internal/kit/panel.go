package kit

import (
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"traitsmith/ui/internal/look"
)

// panel is a Box whose ground is one broad line. Without a graphics card, Fyne paints that several times faster
// than a rectangle, and it paints the whole window anew for every change.
type panel struct {
	widget.BaseWidget
	content Object
}

// Panel puts a large part of the window on the panels' ground. It must not be scrolled, since Fyne leaves out a line
// whose middle is out of view.
func Panel(content Object) Object {
	p := &panel{content: content}
	p.ExtendBaseWidget(p)
	return p
}

func (p *panel) holds() Object { return p.content }

func (p *panel) CreateRenderer() fyne.WidgetRenderer {
	ground := canvas.NewLine(theme.Color(look.Panel))
	return &panelRenderer{ground, p.content, []Object{ground, p.content}}
}

type panelRenderer struct {
	ground  *canvas.Line
	content Object
	objects []Object
}

func (r *panelRenderer) Layout(size fyne.Size) {
	const softEdge = 0.5 // that Fyne adds to a line
	middle := float32(math.Ceil(float64(size.Height / 2)))
	r.ground.Position1 = fyne.NewPos(0, middle)
	r.ground.Position2 = fyne.NewPos(size.Width, middle)
	r.ground.StrokeWidth = 2*middle - softEdge
	r.content.Resize(size)
}

func (r *panelRenderer) Refresh() {
	r.ground.StrokeColor = theme.Color(look.Panel)
	r.ground.Refresh()
	r.content.Refresh()
}

func (r *panelRenderer) MinSize() fyne.Size { return r.content.MinSize() }
func (r *panelRenderer) Objects() []Object  { return r.objects }
func (r *panelRenderer) Destroy()           {}
