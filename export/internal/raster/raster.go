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
	faces := map[page.Style]font.Face{}
	for _, t := range texts {
		if faces[t.Style] == nil {
			faces[t.Style], _ = opentype.NewFace(t.Font.Outlines(), &opentype.FaceOptions{Size: t.Size * r.scale, DPI: 72}) // never fails
		}
		drawer := font.Drawer{Dst: r.canvas, Src: image.NewUniform(t.Tone.Color()), Face: faces[t.Style]}
		x := t.X
		for _, letter := range t.String { // one at a time, since the PDF does not kern
			drawer.Dot = fixed.Point26_6{X: fixed.Int26_6(x * r.scale * 64), Y: fixed.I(int(math.Round(t.Y * r.scale)))}
			drawer.DrawString(string(letter))
			x += t.Width(string(letter))
		}
	}
}

type point struct{ x, y float64 }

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
func outline(s page.Shape, grow float64) []point {
	switch s.Kind {
	case page.Line:
		length := max(math.Hypot(s.W, s.H), 1e-9)
		dx, dy := -s.H/length*grow, s.W/length*grow
		return []point{{s.X + dx, s.Y + dy}, {s.X + s.W + dx, s.Y + s.H + dy}, {s.X + s.W - dx, s.Y + s.H - dy}, {s.X - dx, s.Y - dy}}
	case page.Box:
		left, top, right, bottom := s.X-grow, s.Y-grow, s.X+s.W+grow, s.Y+s.H+grow
		return []point{{left, top}, {right, top}, {right, bottom}, {left, bottom}}
	}
	points := make([]point, 32)
	for i := range points {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / float64(len(points)))
		points[i] = point{s.X + s.W/2 + (s.W/2+grow)*cos, s.Y + s.H/2 + (s.H/2+grow)*sin}
	}
	return points
}

// fill paints polygons. The first holds the others.
func (r *painter) fill(tone page.Tone, polygons ...[]point) {
	var box image.Rectangle
	for _, p := range polygons[0] {
		x, y := int(p.x*r.scale), int(p.y*r.scale)
		box = box.Union(image.Rect(x, y, x+1, y+1))
	}
	box = box.Intersect(r.canvas.Rect)
	r.path.Reset(box.Dx(), box.Dy())
	local := func(p point) (x, y float32) {
		return float32(p.x*r.scale) - float32(box.Min.X), float32(p.y*r.scale) - float32(box.Min.Y)
	}
	for _, polygon := range polygons {
		r.path.MoveTo(local(polygon[0]))
		for _, p := range polygon[1:] {
			r.path.LineTo(local(p))
		}
		r.path.ClosePath()
	}
	r.path.Draw(r.canvas, box, image.NewUniform(tone.Color()), image.Point{})
}
