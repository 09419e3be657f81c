package page

import (
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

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
	greekRegular
	greekBold
	greekItalic
	FontCount
)

// Data is the font as TrueType.
func (f Font) Data() []byte {
	return [...][]byte{resources.TextFont, resources.BoldFont, resources.ItalicFont, resources.HeadingFont,
		resources.GreekFont, resources.BoldGreekFont, resources.ItalicGreekFont}[f]
}

// Outlines is the parsed font.
func (f Font) Outlines() *sfnt.Font { return faces()[f].outlines }

type face struct {
	font     Font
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
		all[f].font = f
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

// Latin is the font that a Greek one stands in for, and any other itself.
func (f Font) Latin() Font { return f % greekRegular }

// forLetter is the embedded font that prints a letter of a text in this font, if any does.
func (f Font) forLetter(r rune) (_ Font, found bool) {
	if f != Heading && unicode.Is(unicode.Greek, r) && faces()[f+greekRegular].advance(r) != noGlyph {
		return f + greekRegular, true
	}
	return f, faces()[f].advance(r) != noGlyph
}

// Style is how a text looks.
type Style struct {
	Font Font
	Size float64
	Tone Tone
}

// Width measures a clean text.
func (s Style) Width(text string) (width float64) {
	f := &faces()[s.Font]
	for text != "" {
		size, advance := f.next(text)
		text = text[size:]
		width += advance
	}
	return width * s.Size
}

// next measures the start of a clean text, at size 1: a letter with its accents, or a word that must be shaped whole.
func (f *face) next(text string) (size int, advance float64) {
	if text[0] < utf8.RuneSelf && (len(text) == 1 || text[1] < utf8.RuneSelf) {
		return 1, max(f.latin[text[0]], 0)
	}
	first, _ := utf8.DecodeRuneInString(text)
	if own, found := f.font.forLetter(first); found {
		return letterSize(text), faces()[own].advance(first)
	}
	word := f.font.firstWord(text)
	return len(word.text), word.shape().width
}

// For gives the style in a font that has every letter of a clean text. The heading font has fewer than the others.
func (s Style) For(text string) Style {
	headingLacks := func(r rune) bool { return r != '\n' && faces()[Heading].advance(r) == noGlyph }
	if s.Font == Heading && strings.ContainsFunc(text, headingLacks) {
		s.Font = Bold
	}
	return s
}
