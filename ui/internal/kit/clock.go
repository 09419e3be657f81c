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

// Clock is a circle of segments that fill one by one. A click fills the next, and a right click empties the last.
type Clock struct {
	widget.BaseWidget
	filled, segments int
	size             float32 // in ems
	ticked           func(filled int)
}

// NewClock makes a clock. Without ticked, it only shows.
func NewClock(ticked func(filled int)) *Clock {
	c := &Clock{ticked: ticked}
	c.ExtendBaseWidget(c)
	return c
}

// Draw shows so many of its segments as filled, at a size in ems.
func (c *Clock) Draw(filled, segments int, size float32) {
	if filled != c.filled || segments != c.segments || size != c.size {
		c.filled = filled
		c.segments = segments
		c.size = size
		c.Refresh()
	}
}

func (c *Clock) tick(by int) {
	if c.ticked != nil {
		Guard(func() { c.ticked(min(max(c.filled+by, 0), c.segments)) })
	}
}

func (c *Clock) Tapped(*fyne.PointEvent)          { c.tick(+1) }
func (c *Clock) TappedSecondary(*fyne.PointEvent) { c.tick(-1) }
func (c *Clock) Cursor() desktop.Cursor           { return desktop.PointerCursor }
func (c *Clock) MinSize() fyne.Size               { return fyne.NewSquareSize(Em(c.size)) }

func (c *Clock) CreateRenderer() fyne.WidgetRenderer {
	return widget.NewSimpleRenderer(canvas.NewRaster(c.picture))
}

func (c *Clock) picture(width, height int) image.Image {
	picture := image.NewNRGBA(image.Rect(0, 0, width, height))
	radius := float64(min(width, height)) / 2
	wedge := 2 * math.Pi / float64(max(c.segments, 1))
	full := color.NRGBAModel.Convert(theme.Color(theme.ColorNamePrimary)).(color.NRGBA)
	empty := color.NRGBAModel.Convert(theme.Color(theme.ColorNameInputBorder)).(color.NRGBA)
	for y := range height {
		for x := range width {
			across, down := float64(x)+0.5-float64(width)/2, float64(y)+0.5-float64(height)/2
			angle := math.Mod(math.Atan2(across, -down)+2*math.Pi, 2*math.Pi) // clockwise from the top
			distance := math.Hypot(across, down)
			within := math.Mod(angle, wedge)
			fromSpoke := distance * math.Sin(min(within, wedge-within))
			colour := empty
			if int(angle/wedge) < c.filled {
				colour = full
			}
			colour.A = uint8(0xff * max(min(radius-distance, fromSpoke-radius/40, 1), 0))
			picture.SetNRGBA(x, y, colour)
		}
	}
	return picture
}
