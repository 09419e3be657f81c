package kit

import (
	"image"
	"image/color"
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
)

// Pips is a row of dots, filled from zero to a level. A tap on a dot picks its level.
// It is one picture, since a page may have a hundred dots.
type Pips struct {
	widget.BaseWidget
	low, count, level int
	picked            func(level int)
}

// The size of a dot, and the room that it has, in ems.
const pipSize, pipWidth, pipHeight = 0.95, 1.25, 1.75

// NewPips makes pips, with no dots yet.
func NewPips(picked func(level int)) *Pips {
	p := &Pips{picked: picked}
	p.ExtendBaseWidget(p)
	return p
}

// Draw shows the levels from low to high. Too many to count are not drawn.
func (p *Pips) Draw(low, high, level int) {
	const most = 15
	count := max(high-low+1, 0)
	if count > most {
		count = 0
	}
	if low != p.low || count != p.count || level != p.level {
		p.low = low
		p.count = count
		p.level = level
		p.Refresh()
	}
}

func (p *Pips) Tapped(event *fyne.PointEvent) {
	if at := int(event.Position.X / Em(pipWidth)); at < p.count && !secondClick(event) {
		Guard(func() { p.picked(p.low + at) })
	}
}

func (p *Pips) Cursor() desktop.Cursor { return desktop.PointerCursor }

func (p *Pips) MinSize() fyne.Size { return fyne.NewSize(Em(pipWidth)*float32(p.count), Em(pipHeight)) }

func (p *Pips) CreateRenderer() fyne.WidgetRenderer {
	return widget.NewSimpleRenderer(canvas.NewRaster(p.picture))
}

// picture draws the dots, in the middle of so many pixels.
func (p *Pips) picture(width, height int) image.Image {
	picture := image.NewNRGBA(image.Rect(0, 0, width, height))
	pitch := float64(width) / float64(max(p.count, 1))
	radius := pitch * pipSize / pipWidth / 2
	point := pitch / float64(Em(pipWidth))
	for i := range p.count {
		ink := theme.ColorNameInputBorder
		thickness := point
		if n := p.low + i; n == 0 {
			ink = theme.ColorNameForeground
			thickness = 2 * point
		} else if n > 0 && n <= p.level || n < 0 && n >= p.level {
			ink = theme.ColorNamePrimary
			thickness = 2 * radius
		}
		colour := color.NRGBAModel.Convert(theme.Color(ink)).(color.NRGBA)
		for y := range height {
			for x := int(float64(i) * pitch); x < int(float64(i+1)*pitch); x++ {
				depth := radius - math.Hypot(float64(x)+0.5-(float64(i)+0.5)*pitch, float64(y)+0.5-float64(height)/2)
				colour.A = uint8(0xff * max(min(depth+0.5, thickness-depth+0.5, 1), 0))
				picture.SetNRGBA(x, y, colour)
			}
		}
	}
	return picture
}
