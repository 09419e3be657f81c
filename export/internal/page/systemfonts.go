package page

import (
	"os"
	"unicode"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/fontscan"
	"github.com/go-text/typesetting/language"
)

type styledLetter struct {
	font   Font
	letter rune
}

type styledScript struct {
	font   Font
	script language.Script
}

// systemFace finds the system's font with an outline for a letter, as like an embedded font as it has, or nil.
func systemFace(like Font, letter rune) *font.Face {
	t := &typesetter
	t.Lock()
	defer t.Unlock()
	face, known := t.found[styledLetter{like, letter}]
	if known {
		return face
	}
	if t.system == nil {
		t.system = systemFonts()
	}
	if asked := (styledScript{like, language.LookupScript(letter)}); asked != t.asked {
		aspect := font.Aspect{Weight: font.WeightNormal}
		if like == Bold || like == Heading {
			aspect.Weight = font.WeightBold
		}
		t.system.SetQuery(fontscan.Query{Families: []string{fontscan.Serif}, Aspect: aspect})
		t.system.SetScript(asked.script)
		t.asked = asked
	}
	if unicode.Is(chineseStops, letter) { // which fonts of other scripts have too, in other widths
		face = t.system.ResolveFace('\u4e00')
	}
	if !hasOutline(face, letter) {
		face = t.system.ResolveFace(letter)
	}
	if !hasOutline(face, letter) {
		face = nil
	}
	t.found[styledLetter{like, letter}] = face
	return face
}

func systemFonts() *fontscan.FontMap {
	GuardSystemFonts()
	fonts := fontscan.NewFontMap(quiet)
	cache, _ := os.UserCacheDir()   // if there is none, the guard has found the fonts already
	_ = fonts.UseSystemFonts(cache) // without them, each letter gets the stand-in and its warning
	return fonts
}

var chineseStops = &unicode.RangeTable{R16: []unicode.Range16{
	{Lo: 0x3001, Hi: 0x30ff, Stride: 1},
	{Lo: 0xff01, Hi: 0xff65, Stride: 1},
}}

func hasOutline(face *font.Face, letter rune) bool {
	if face == nil {
		return false
	}
	glyph, has := face.NominalGlyph(letter)
	_, outlined := face.GlyphData(glyph).(font.GlyphOutline) // an emoji in colour is a picture
	return has && outlined
}
