package kit

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
)

// Meter is a thin bar that is filled to a share. It draws itself, since a fight shows dozens and Fyne visits every
// part of each several times for one click.
type Meter struct {
	widget.BaseWidget
	share  float32
	colour fyne.ThemeColorName
}

// NewMeter makes an empty meter.
func NewMeter() *Meter {
	m := &Meter{}
	m.ExtendBaseWidget(m)
	return m
}

// Set fills it from 0 to 1.
func (m *Meter) Set(share float64, colour fyne.ThemeColorName) {
	if filled := float32(min(max(share, 0), 1)); filled != m.share || colour != m.colour {
		m.share = filled
		m.colour = colour
		m.Refresh()
	}
}

func (m *Meter) CreateRenderer() fyne.WidgetRenderer {
	r := &meterRenderer{meter: m}
	r.objects = []Object{&r.filled, &r.rest}
	r.Refresh()
	return r
}

type meterRenderer struct {
	meter        *Meter
	filled, rest canvas.Rectangle
	objects      []Object
}

func (r *meterRenderer) Layout(size fyne.Size) {
	width := size.Width * r.meter.share
	r.filled.Resize(fyne.NewSize(width, size.Height))
	r.filled.Hidden = r.meter.share == 0
	r.rest.Move(fyne.NewPos(width, 0))
	r.rest.Resize(size.SubtractWidthHeight(width, 0))
	r.rest.Hidden = r.meter.share == 1
}

func (r *meterRenderer) Refresh() {
	r.filled.FillColor = colorOf(r.meter.colour)
	r.rest.FillColor = colorOf(theme.ColorNameSeparator)
	r.Layout(r.meter.Size())
	canvas.Refresh(r.meter)
}

func (r *meterRenderer) MinSize() fyne.Size { return fyne.NewSize(0, float32(int(Em(0.25)))) }
func (r *meterRenderer) Objects() []Object  { return r.objects }
func (r *meterRenderer) Destroy()           {}
