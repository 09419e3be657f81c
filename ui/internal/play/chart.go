package play

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"traitsmith/rules"
	"traitsmith/ui/internal/kit"
)

// chart shows the chance across difficulties. The current one is outlined as well as coloured.
type chart struct {
	*fyne.Container
	axis *kit.Text
	bars *kit.Rows[rules.Odds]
	full float64 // the chance that a bar of the whole height stands for
}

func newChart() *chart {
	c := &chart{axis: kit.Small("").Sized(0.85).Centered().Wrapped(), full: 1}
	c.bars = kit.NewRows(kit.Row(0.15), c.newBar)
	c.Container = kit.Column(0, c.bars.Container, c.axis)
	return c
}

// Chart is the same, for whatever trial it is shown.
func Chart() (object kit.Object, show func(rules.Trial)) {
	c := newChart()
	return c.Container, func(trial rules.Trial) { c.show(trial.Axis, trial.Curve) }
}

// showFilling lets the likeliest bar fill the height.
func (c *chart) showFilling(axis string, curve []rules.Odds) {
	c.full = slices.MaxFunc(curve, func(a, b rules.Odds) int { return cmp.Compare(a.Chance, b.Chance) }).Chance
	c.show(axis, curve)
}

func (c *chart) show(axis string, curve []rules.Odds) {
	c.bars.Set(curve)
	if axis != "" {
		axis = "The chance (%) for each " + strings.ToLower(axis)
	}
	c.axis.Set(axis)
}

// barLayout lays a bar out at a share of its room's height, with its number on top of it.
type barLayout struct{ share float32 }

func (*barLayout) MinSize([]kit.Object) fyne.Size { return fyne.NewSize(0, kit.Em(4.7)) }

func (r *barLayout) Layout(objects []kit.Object, size fyne.Size) {
	number := objects[1].MinSize().Height
	height := max((size.Height-number)*r.share, 1)
	objects[1].Move(fyne.NewPos(0, float32(int(size.Height-height-number))))
	objects[1].Resize(fyne.NewSize(size.Width, number))
	objects[0].Move(fyne.NewPos(0, size.Height-height))
	objects[0].Resize(fyne.NewSize(size.Width, height))
}

func (c *chart) newBar() (kit.Object, func(rules.Odds)) {
	height := &barLayout{}
	bar := kit.NewBox("", kit.Spacer())

	percent := kit.Small("").Sized(0.75).Centered()
	room := container.New(height, bar, percent)
	label := kit.Body("").Sized(0.85).Centered()
	return kit.Grow(kit.Column(0, room, label)), func(odds rules.Odds) {
		height.share = float32(odds.Chance / c.full)
		kit.Fill(room, bar, percent)
		percent.Set(fmt.Sprintf("%.0f", odds.Chance*100))
		label.Set(odds.Label)
		if odds.Current {
			bar.Paint(theme.ColorNamePrimary, theme.ColorNameForeground, 1.5)
		} else {
			bar.Paint(theme.ColorNameInputBorder, "", 0)
		}
	}
}
