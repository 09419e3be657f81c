package page

import (
	"strings"
	"sync"

	"golang.org/x/image/font"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"

	"traitsmith/resources"
)

// Font is one of the embedded fonts.
type Font uint8

const (
	Regular Font = iota
	Bold
	Italic
	Heading
	FontCount
)

// Data is the font as TrueType.
func (f Font) Data() []byte {
	return [...][]byte{resources.TextFont, resources.BoldFont, resources.ItalicFont, resources.HeadingFont}[f]
}

// Outlines is the parsed font.
func (f Font) Outlines() *sfnt.Font { return faces()[f].outlines }

type face struct {
	outlines *sfnt.Font
	latin    [0x180]float64 // advances, since most text is these
}

var faces = sync.OnceValue(func() *[FontCount]face {
	var all [FontCount]face
	for f := range FontCount {
		outlines, err := sfnt.Parse(f.Data())
		if err != nil {
			panic("an embedded font is damaged: " + err.Error())
		}
		all[f].outlines = outlines
		var buffer sfnt.Buffer
		for r := range all[f].latin {
			all[f].latin[r] = all[f].lookUp(&buffer, rune(r))
		}
	}
	return &all
})

const noGlyph = -1

// advance is the width of a letter at size 1, or noGlyph.
func (f *face) advance(r rune) float64 {
	if int(r) < len(f.latin) {
		return f.latin[r]
	}
	buffer := buffers.Get().(*sfnt.Buffer)
	defer buffers.Put(buffer)
	return f.lookUp(buffer, r)
}

var buffers = sync.Pool{New: func() any { return new(sfnt.Buffer) }}

func (f *face) lookUp(buffer *sfnt.Buffer, r rune) float64 {
	const em = 1000
	glyph, err := f.outlines.GlyphIndex(buffer, r)
	if err != nil || glyph == 0 || r > 0xffff { // gofpdf panics beyond 16 bits
		return noGlyph
	}
	advance, err := f.outlines.GlyphAdvance(buffer, glyph, fixed.I(em), font.HintingNone)
	if err != nil {
		return noGlyph
	}
	return float64(advance.Round()) / em // as the PDF rounds it
}

// Style is how a text looks.
type Style struct {
	Font Font
	Size float64
	Tone Tone
}

// Width measures a clean text.
func (s Style) Width(text string) float64 {
	f, width := &faces()[s.Font], 0.0
	for _, r := range text {
		width += max(f.advance(r), 0)
	}
	return width * s.Size
}

// For gives the style in a font that has every letter of a clean text. The heading font has fewer than the others.
func (s Style) For(text string) Style {
	if s.Font == Heading && strings.ContainsFunc(text, func(r rune) bool { return r != '\n' && faces()[Heading].advance(r) == noGlyph }) {
		s.Font = Bold
	}
	return s
}
