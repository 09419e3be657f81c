package raster

import (
	"image"
	"image/color"
	"testing"

	"github.com/stretchr/testify/assert"

	"traitsmith/export/internal/page"
)

var white = color.RGBA{0xff, 0xff, 0xff, 0xff}

// inked is the box around all that is not white.
func inked(picture image.Image) (box image.Rectangle) {
	for y := range picture.Bounds().Dy() {
		for x := range picture.Bounds().Dx() {
			if picture.At(x, y) != white {
				box = box.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	return box
}

func drawn(d page.Drawing) image.Image { return Draw(&page.Page{Drawing: d, Width: 50, Height: 40}, 2) }

func TestAnOutlineIsHollowAndACircleHasNoCorners(t *testing.T) {
	picture := drawn(page.Drawing{Shapes: []page.Shape{
		{Kind: page.Box, X: 5, Y: 5, W: 10, H: 10, Stroke: page.Ink, Weight: 2},
		{Kind: page.Circle, X: 25, Y: 5, W: 20, H: 20, Fill: page.Accent}}})
	assert.Equal(t, image.Rect(0, 0, 100, 80), picture.Bounds())
	assert.Equal(t, page.Ink.Color(), picture.At(10, 20))
	assert.Equal(t, white, picture.At(20, 20))
	assert.Equal(t, page.Accent.Color(), picture.At(70, 30))
	assert.Equal(t, white, picture.At(51, 11))
}

func TestLinesAndPicturesFillTheirBoxesAndEndAtTheEdge(t *testing.T) {
	var line page.Drawing
	line.Line(10, 10, 500, 0, page.Ink, 2)
	assert.Equal(t, image.Rect(20, 18, 100, 22), inked(drawn(line)))
	black := page.Picture{X: 5, Y: 10, W: 10, H: 20, Image: image.NewGray(image.Rect(0, 0, 2, 2))}
	assert.Equal(t, image.Rect(10, 20, 30, 60), inked(drawn(page.Drawing{Pictures: []page.Picture{black}})))
}

func TestATextStandsOnItsBaselineAndIsAsWideAsItMeasures(t *testing.T) {
	var d page.Drawing
	style := page.Style{Size: 10, Tone: page.Ink}
	d.Write(5, 20, style, "HHH")
	box := inked(drawn(d))
	assert.InDelta(t, 10, box.Min.X, 2)
	assert.InDelta(t, 10+2*style.Width("HHH"), box.Max.X, 2)
	assert.InDelta(t, 40, box.Max.Y, 1)
}

func TestAShapedWordIsInkedLikeAPlainOne(t *testing.T) {
	ink := func(text string) (sum float64) {
		p := &page.Page{Width: 60, Height: 30}
		p.Write(5, 20, page.Style{Font: page.Bold, Size: 14, Tone: page.Ink}, text)
		for _, level := range Draw(p, 3).(*image.RGBA).Pix {
			sum += float64(0xff - level)
		}
		return sum
	}
	assert.InDelta(t, 1.05, ink("Ods\u1ecd\u0301")/ink("Ods\u1ecd"), 0.04)
}
