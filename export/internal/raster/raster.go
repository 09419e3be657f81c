// Package raster draws a page as an image, for the preview.
package raster

import (
	"image"
	"math"
	"slices"

	"golang.org/x/image/draw"
	"golang.org/x/image/font"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
	"golang.org/x/image/vector"

	"traitsmith/export/internal/page"
)

type painter struct {
	canvas *image.RGBA
	scale  float64
	path   vector.Rasterizer
}

// Draw paints a page at so many pixels to the point.
func Draw(p *page.Page, scale float64) image.Image {
	r := &painter{canvas: image.NewRGBA(image.Rect(0, 0, int(p.Width*scale), int(p.Height*scale))), scale: scale}
	draw.Draw(r.canvas, r.canvas.Rect, image.White, image.Point{}, draw.Src)
	for _, shape := range p.Shapes {
		r.shape(shape)
	}
	for _, c := range p.Pictures {
		box := image.Rect(int(c.X*scale), int(c.Y*scale), int((c.X+c.W)*scale), int((c.Y+c.H)*scale))
		draw.BiLinear.Scale(r.canvas, box, c.Image, c.Image.Bounds(), draw.Src, nil)
	}
	r.texts(p.Texts)
	return r.canvas
}

func (r *painter) texts(texts []page.Text) {
	var runs []page.Run
	for _, text := range texts {
		runs = text.Runs(runs)
	}
	faces := map[page.Style]font.Face{}
	for _, run := range runs {
		if run.Shaped {
			r.outline(run)
			continue
		}
		if faces[run.Style] == nil {
			options := &opentype.FaceOptions{Size: run.Size * r.scale, DPI: 72}
			faces[run.Style], _ = opentype.NewFace(run.Font.Outlines(), options) // it never fails
		}
		drawer := font.Drawer{Dst: r.canvas, Src: image.NewUniform(run.Tone.Color()), Face: faces[run.Style]}
		x := run.X
		style := page.Style{Font: run.Font.Latin(), Size: run.Size}
		for _, letter := range run.String { // one at a time, since the PDF does not kern
			drawer.Dot = fixed.Point26_6{
				X: fixed.Int26_6(x * r.scale * 64),
				Y: fixed.I(int(math.Round(run.Y * r.scale))),
			}
			drawer.DrawString(string(letter))
			x += style.Width(string(letter))
		}
	}
}

func (r *painter) outline(run page.Run) {
	var points []page.Point
	for _, s := range run.Outline {
		points = append(points, s.To)
	}
	box := r.pixelsOf(points).Inset(-2).Intersect(r.canvas.Rect) // a curve may bulge beyond its ends
	snap := math.Round(run.Y*r.scale) - run.Y*r.scale            // to the baseline of the plain letters
	local := r.beginPath(box, snap)
	for _, s := range run.Outline {
		x, y := local(s.To)
		switch s.Pen {
		case page.Move:
			r.path.ClosePath()
			r.path.MoveTo(x, y)
		case page.Straight:
			r.path.LineTo(x, y)
		case page.Curve:
			x1, y1 := local(s.Via[0])
			x2, y2 := local(s.Via[1])
			r.path.CubeTo(x1, y1, x2, y2, x, y)
		}
	}
	r.path.ClosePath()
	r.path.Draw(r.canvas, box, image.NewUniform(run.Tone.Color()), image.Point{})
}

// beginPath starts a path within some pixels, and gives the function that places a point among them.
func (r *painter) beginPath(box image.Rectangle, lower float64) func(page.Point) (x, y float32) {
	r.path.Reset(box.Dx(), box.Dy())
	return func(p page.Point) (x, y float32) {
		return float32(p.X*r.scale) - float32(box.Min.X), float32(p.Y*r.scale+lower) - float32(box.Min.Y)
	}
}

// pixelsOf is the pixels that some points lie in.
func (r *painter) pixelsOf(points []page.Point) (box image.Rectangle) {
	for _, p := range points {
		x, y := int(p.X*r.scale), int(p.Y*r.scale)
		box = box.Union(image.Rect(x, y, x+1, y+1))
	}
	return box
}

func (r *painter) shape(s page.Shape) {
	if s.Fill != page.None {
		r.fill(s.Fill, outline(s, 0))
	}
	if s.Stroke == page.None {
		return
	}
	if s.Kind == page.Line {
		r.fill(s.Stroke, outline(s, s.Weight/2))
		return
	}
	hole := outline(s, -s.Weight/2)
	slices.Reverse(hole)
	r.fill(s.Stroke, outline(s, s.Weight/2), hole)
}

// outline is the edge of a shape, grown by a margin.
func outline(s page.Shape, grow float64) []page.Point {
	switch s.Kind {
	case page.Line:
		length := max(math.Hypot(s.W, s.H), 1e-9)
		dx, dy := -s.H/length*grow, s.W/length*grow
		return []page.Point{
			{X: s.X + dx, Y: s.Y + dy},
			{X: s.X + s.W + dx, Y: s.Y + s.H + dy},
			{X: s.X + s.W - dx, Y: s.Y + s.H - dy},
			{X: s.X - dx, Y: s.Y - dy},
		}
	case page.Box:
		left := s.X - grow
		top := s.Y - grow
		right := s.X + s.W + grow
		bottom := s.Y + s.H + grow
		return []page.Point{{X: left, Y: top}, {X: right, Y: top}, {X: right, Y: bottom}, {X: left, Y: bottom}}
	}
	points := make([]page.Point, 32)
	for i := range points {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / float64(len(points)))
		points[i] = page.Point{X: s.X + s.W/2 + (s.W/2+grow)*cos, Y: s.Y + s.H/2 + (s.H/2+grow)*sin}
	}
	return points
}

// fill paints polygons. The first holds the others.
func (r *painter) fill(tone page.Tone, polygons ...[]page.Point) {
	box := r.pixelsOf(polygons[0]).Intersect(r.canvas.Rect)
	local := r.beginPath(box, 0)
	for _, polygon := range polygons {
		r.path.MoveTo(local(polygon[0]))
		for _, p := range polygon[1:] {
			r.path.LineTo(local(p))
		}
		r.path.ClosePath()
	}
	r.path.Draw(r.canvas, box, image.NewUniform(tone.Color()), image.Point{})
}
