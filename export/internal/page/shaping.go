package page

import (
	"bytes"
	"sync"

	"github.com/go-text/typesetting/di"
	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"
	"github.com/go-text/typesetting/fontscan"
	"github.com/go-text/typesetting/language"
	"github.com/go-text/typesetting/shaping"
	"golang.org/x/image/math/fixed"
)

// typesetter holds all that go-text keeps, none of which two goroutines may use at once.
var typesetter = struct {
	sync.Mutex
	shaper   shaping.HarfbuzzShaper
	system   *fontscan.FontMap
	asked    styledScript // of the system's fonts, last time. Each new question has them sorted again.
	found    map[styledLetter]*font.Face
	embedded [FontCount]*font.Face
	shapes   map[word]shape
}{found: map[styledLetter]*font.Face{}, shapes: map[word]shape{}}

// shape is a word as outlines, at size 1.
type shape struct {
	width   float64
	outline []Stroke
}

func (w word) shape() shape {
	const mostKept = 4096
	t := &typesetter
	t.Lock()
	defer t.Unlock()
	s, known := t.shapes[w]
	if !known {
		if len(t.shapes) == mostKept {
			clear(t.shapes)
		}
		s = outlined(t.shaper.Shape(w.input()))
		t.shapes[w] = s
	}
	return s
}

const shapedSize = 1000

func (w word) input() shaping.Input {
	letters := []rune(w.text)
	input := shaping.Input{
		Text:   letters,
		RunEnd: len(letters),
		Face:   w.system,
		Size:   fixed.I(shapedSize),
		Script: language.LookupScript(letters[0]),
	}
	if w.rightToLeft {
		input.Direction = di.DirectionRTL
	}
	if w.system == nil {
		if typesetter.embedded[w.font] == nil {
			typesetter.embedded[w.font], _ = font.ParseTTF(bytes.NewReader(w.font.Data())) // a test shapes with each
		}
		input.Face = typesetter.embedded[w.font]
		// As in the plain text around it, by which it was measured.
		input.FontFeatures = []shaping.FontFeature{
			{Tag: opentype.MustNewTag("kern")},
			{Tag: opentype.MustNewTag("liga")},
		}
	}
	return input
}

func outlined(shaped shaping.Output) (s shape) {
	ems := func(length fixed.Int26_6) float64 { return float64(length) / 64 / shapedSize }
	unit := 1 / float64(shaped.Face.Upem())
	for _, glyph := range shaped.Glyphs {
		x, y := s.width+ems(glyph.XOffset), -ems(glyph.YOffset)
		s.width += ems(glyph.Advance)
		outline, _ := shaped.Face.GlyphData(glyph.GlyphID).(font.GlyphOutline)
		for _, segment := range outline.Segments {
			var to [3]Point
			for i, point := range segment.ArgsSlice() {
				to[i] = Point{x + float64(point.X)*unit, y - float64(point.Y)*unit}
			}
			s.outline = append(s.outline, s.stroke(segment.Op, to))
		}
	}
	return s
}

func (s shape) stroke(op opentype.SegmentOp, to [3]Point) Stroke {
	switch op {
	case opentype.SegmentOpMoveTo:
		return Stroke{Pen: Move, To: to[0]}
	case opentype.SegmentOpLineTo:
		return Stroke{Pen: Straight, To: to[0]}
	case opentype.SegmentOpQuadTo: // a PDF has only cubic curves
		towards := func(p Point) Point { return Point{p.X + (to[0].X-p.X)*2/3, p.Y + (to[0].Y-p.Y)*2/3} }
		return Stroke{Curve, [2]Point{towards(s.outline[len(s.outline)-1].To), towards(to[1])}, to[1]}
	}
	return Stroke{Curve, [2]Point{to[0], to[1]}, to[2]}
}
