package kit

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
)

// Pips is a row of dots, filled from zero to a level. A tap on a dot picks its level.
type Pips struct {
	*Rows[pip]
}

type pip struct {
	level          int
	filled, origin bool
}

// NewPips makes pips. Add it to a screen as its Container.
func NewPips(picked func(level int)) Pips {
	return Pips{NewRows(Row(0), func() (Object, func(pip)) {
		var shown pip
		dot := NewBox("", Sized(0.95, 0.95, Spacer()))
		dot.radius = 20
		return Spot(Pad(0.15, 0.4, dot), func(fyne.Position) { picked(shown.level) }), func(p pip) {
			shown = p
			switch {
			case p.origin:
				dot.Paint("", theme.ColorNameForeground, 2)
			case p.filled:
				dot.Paint(theme.ColorNamePrimary, "", 0)
			default:
				dot.Paint("", theme.ColorNameInputBorder, 1)
			}
		}
	})}
}

// Show draws the levels from low to high. Too many to count are not drawn.
func (p Pips) Show(low, high, level int) {
	const most = 15
	var pips []pip
	for n := low; n <= high && high-low < most; n++ {
		pips = append(pips, pip{n, n > 0 && n <= level || n < 0 && n >= level, n == 0})
	}
	p.Set(pips)
}
