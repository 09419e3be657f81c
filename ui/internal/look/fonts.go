package look

import (
	"strings"
	"sync"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"golang.org/x/image/font/sfnt"

	"traitsmith/resources"
)

var (
	headingFont   = fyne.NewStaticResource("Alegreya-Bold.ttf", resources.HeadingFont)
	signsFont     = fyne.NewStaticResource("Signs-Regular.otf", resources.SignsFont)
	boldSignsFont = fyne.NewStaticResource("Signs-Bold.otf", resources.BoldSignsFont)
)

// Font gives for ordinary text only the signs that Fyne's font lacks, such as − and →.
// Fyne takes the letters from its own.
func (Theme) Font(style fyne.TextStyle) fyne.Resource {
	switch {
	case style.Monospace || style.Symbol:
		return theme.DefaultTheme().Font(style)
	case style.Bold && style.Italic:
		return headingFont
	case style.Bold:
		return boldSignsFont
	}
	return signsFont
}

// Lettering is how one text is best drawn.
type Lettering struct {
	Text   string
	Style  fyne.TextStyle
	Source fyne.Resource // the one font that it needs, or nil for the style's family
}

// Letter picks a single font for a text that is not plain, if that has all its letters.
// A family would cost 8 MB, since Fyne reads its emoji anew for each style, even for an underlined one.
func Letter(text string, style fyne.TextStyle) Lettering {
	shape := fyne.TextStyle{Bold: style.Bold, Italic: style.Italic, Monospace: style.Monospace, Symbol: style.Symbol}
	single := singleFonts()[shape]
	if single.resource == nil || style == (fyne.TextStyle{}) { // Fyne's own widgets need the plain family anyway
		return Lettering{text, style, nil}
	}
	drawn := text
	if shape != Heading && !style.Monospace {
		drawn = strings.ReplaceAll(text, "−", "\u2012") // Noto Sans has no minus, and its figure dash looks the same
	}
	for _, letter := range drawn {
		if letter > '~' && !single.has(letter) {
			return Lettering{text, style, nil}
		}
	}
	return Lettering{drawn, style, single.resource}
}

// Size measures the text.
func (l Lettering) Size(points float32) fyne.Size {
	size, _ := fyne.CurrentApp().Driver().RenderedTextSize(l.Text, points, l.Style, l.Source)
	return size
}

type singleFont struct {
	resource fyne.Resource
	letters  *sfnt.Font
}

func (f singleFont) has(letter rune) bool {
	glyph, _ := f.letters.GlyphIndex(nil, letter) // a failure reads as none
	return glyph != 0
}

var singleFonts = sync.OnceValue(func() map[fyne.TextStyle]singleFont {
	read := func(resource fyne.Resource) singleFont {
		letters, _ := sfnt.Parse(resource.Content()) // a test reads each
		return singleFont{resource, letters}
	}
	return map[fyne.TextStyle]singleFont{
		{}:                read(theme.DefaultTextFont()),
		{Bold: true}:      read(theme.DefaultTextBoldFont()),
		{Italic: true}:    read(theme.DefaultTextItalicFont()),
		{Monospace: true}: read(theme.DefaultTextMonospaceFont()),
		Heading:           read(headingFont),
	}
})

// LoadFonts has Fyne read the fonts that every screen uses. Nothing else may measure or draw text meanwhile.
func LoadFonts() {
	for _, style := range []fyne.TextStyle{{}, {Bold: true}, Heading} {
		Letter("M", style).Size(TextSize)
	}
}
