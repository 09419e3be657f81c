// Package page is a laid-out page: a list of texts, shapes and pictures, which the PDF and the preview both draw.
// Lengths are in points, from the top left.
package page

import (
	"image"
	"image/color"
	"strings"
)

// Tone is one of the few inks of a page. All stay distinct in grey.
type Tone uint8

const (
	None Tone = iota
	Ink
	Muted
	Accent
	Faint
	Tint
	Shade
	Mist
)

// Color is the tone as it is printed.
func (t Tone) Color() color.RGBA {
	return [...]color.RGBA{
		Ink: {0x1c, 0x18, 0x16, 0xff}, Muted: {0x5e, 0x57, 0x52, 0xff}, Accent: {0x8a, 0x2d, 0x22, 0xff},
		Faint: {0xbd, 0xb4, 0xaa, 0xff}, Tint: {0xf8, 0xf3, 0xea, 0xff},
		Shade: {0xef, 0xe6, 0xd6, 0xff}, Mist: {0xe9, 0xec, 0xee, 0xff},
	}[t]
}

// Text is a run of clean text on one line.
type Text struct {
	Style
	X, Y   float64 // of the baseline's start
	String string
}

// Kind is the form of a shape.
type Kind uint8

const (
	Line Kind = iota // across its box
	Box
	Circle
)

// Shape is a line, a box or a circle.
type Shape struct {
	Kind         Kind
	X, Y, W, H   float64
	Stroke, Fill Tone
	Weight       float64
}

// Picture is an image in a box.
type Picture struct {
	X, Y, W, H float64
	Image      image.Image
	Key        string // if set, pictures with the same key are stored once; it is not written to the PDF
}

// Anchor names a place in a document. The zero value names none.
type Anchor int

// Place is where an anchor stands. One with a title has a bookmark, which at level 1 is under the last of level 0.
type Place struct {
	Anchor Anchor
	Y      float64
	Title  string
	Level  int
}

// Link is a box that leads to an anchor when it is clicked.
type Link struct {
	X, Y, W, H float64
	To         Anchor
}

// Drawing is painted in this order: shapes, pictures, texts.
type Drawing struct {
	Shapes   []Shape
	Pictures []Picture
	Texts    []Text
	Places   []Place
	Links    []Link
}

// Page is a drawing on paper.
type Page struct {
	Drawing
	Width, Height float64
	Bookmarks     []string // the characters that begin on it
}

// Add adds a shape.
func (d *Drawing) Add(shape Shape) { d.Shapes = append(d.Shapes, shape) }

// Line adds a line from a point, by a width and a height.
func (d *Drawing) Line(x, y, w, h float64, tone Tone, weight float64) {
	d.Add(Shape{Kind: Line, X: x, Y: y, W: w, H: h, Stroke: tone, Weight: weight})
}

// Mark adds a square or a circle of that size.
func (d *Drawing) Mark(kind Kind, x, y, size float64, stroke, fill Tone) {
	d.Add(Shape{Kind: kind, X: x, Y: y, W: size, H: size, Stroke: stroke, Fill: fill, Weight: 0.6})
}

// Write adds a line of clean text.
func (d *Drawing) Write(x, baseline float64, style Style, text string) {
	if text != "" {
		drawn := strings.ReplaceAll(text, string(noBreak), " ")
		d.Texts = append(d.Texts, Text{Style: style, X: x, Y: baseline, String: drawn})
	}
}

// Insert adds another drawing, with its origin at a point.
func (d *Drawing) Insert(other *Drawing, x, y float64) {
	for _, s := range other.Shapes {
		s.X, s.Y = s.X+x, s.Y+y
		d.Shapes = append(d.Shapes, s)
	}
	for _, p := range other.Pictures {
		p.X, p.Y = p.X+x, p.Y+y
		d.Pictures = append(d.Pictures, p)
	}
	for _, t := range other.Texts {
		t.X, t.Y = t.X+x, t.Y+y
		d.Texts = append(d.Texts, t)
	}
	for _, p := range other.Places {
		p.Y += y
		d.Places = append(d.Places, p)
	}
	for _, l := range other.Links {
		l.X, l.Y = l.X+x, l.Y+y
		d.Links = append(d.Links, l)
	}
}

// Scale enlarges the page and all that is on it.
func (p *Page) Scale(by float64) {
	p.Width, p.Height = p.Width*by, p.Height*by
	p.Drawing.Scale(by)
}

// Scale enlarges the drawing about its origin.
func (d *Drawing) Scale(by float64) {
	for i := range d.Shapes {
		s := &d.Shapes[i]
		s.X *= by
		s.Y *= by
		s.W *= by
		s.H *= by
		s.Weight *= by
	}
	for i := range d.Pictures {
		c := &d.Pictures[i]
		c.X *= by
		c.Y *= by
		c.W *= by
		c.H *= by
	}
	for i := range d.Texts {
		t := &d.Texts[i]
		t.X *= by
		t.Y *= by
		t.Size *= by
	}
	for i := range d.Places {
		d.Places[i].Y *= by
	}
	for i := range d.Links {
		l := &d.Links[i]
		l.X *= by
		l.Y *= by
		l.W *= by
		l.H *= by
	}
}
