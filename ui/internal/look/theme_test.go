package look

import (
	"image/color"
	"math"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"github.com/stretchr/testify/assert"
)

// luminance is as WCAG 2 defines it.
func luminance(c color.Color) (total float64) {
	r, g, b, _ := c.RGBA()
	for i, channel := range []uint32{r, g, b} {
		linear := float64(channel) / 0xffff / 12.92
		if share := float64(channel) / 0xffff; share > 0.04045 {
			linear = math.Pow((share+0.055)/1.055, 2.4)
		}
		total += linear * []float64{0.2126, 0.7152, 0.0722}[i]
	}
	return total
}

func TestAllTextHasAContrastOfAtLeastFourAndAHalf(t *testing.T) {
	for _, mode := range []Mode{Light, Dark} {
		check := func(ink, ground fyne.ThemeColorName) {
			a, b := luminance(Theme{Mode: mode}.Color(ink, 0))+0.05, luminance(Theme{Mode: mode}.Color(ground, 0))+0.05
			assert.GreaterOrEqual(t, max(a/b, b/a), 4.5, "%s on %s in the %s theme", ink, ground, mode)
		}
		for _, ground := range []fyne.ThemeColorName{theme.ColorNameBackground, Panel, Card, theme.ColorNameButton} {
			for _, ink := range []fyne.ThemeColorName{theme.ColorNameForeground, Muted, theme.ColorNamePrimary,
				Link, theme.ColorNameError, theme.ColorNameWarning, theme.ColorNameSuccess} {
				check(ink, ground)
			}
		}
		check(theme.ColorNameForegroundOnPrimary, theme.ColorNamePrimary)
	}
}
