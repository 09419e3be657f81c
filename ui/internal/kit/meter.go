package kit

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
)

// Meter is a thin bar that is filled to a share.
type Meter struct {
	*fyne.Container
	ground, filling *Box
	share           float32
}

// NewMeter makes an empty meter. Add it to a screen as its Container.
func NewMeter() *Meter {
	m := &Meter{ground: NewBox("", Spacer()), filling: NewBox("", Spacer())}
	m.Container = container.New(meterLayout{m}, m.ground, m.filling)
	return m
}

// Show fills it from 0 to 1. Without a colour, nothing of it is seen.
func (m *Meter) Show(share float64, colour fyne.ThemeColorName) {
	ground := theme.ColorNameSeparator
	if colour == "" {
		ground = ""
	}
	m.ground.Paint(ground, "", 0)
	m.filling.Paint(colour, "", 0)
	m.share = float32(min(max(share, 0), 1))
	layOut(m.Container)
}

type meterLayout struct{ *Meter }

func (meterLayout) MinSize([]Object) fyne.Size { return fyne.NewSize(0, float32(int(Em(0.25)))) }

func (m meterLayout) Layout(_ []Object, size fyne.Size) {
	m.ground.Resize(size)
	m.filling.Resize(fyne.NewSize(size.Width*m.share, size.Height))
}
