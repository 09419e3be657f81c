package look

import (
	"io/fs"
	"os"
	"path"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/image/font/sfnt"
)

// ourLetters is every letter and sign in the program's texts, its games, its examples and its manual.
func ourLetters(t *testing.T) map[rune]string {
	project := os.DirFS("../../..")
	found := map[rune]string{}
	require.NoError(t, fs.WalkDir(project, ".", func(name string, entry fs.DirEntry, err error) error {
		skipped := []string{".git", "testdata", "uitest", "dist"}
		if err == nil && slices.Contains(skipped, entry.Name()) && entry.IsDir() {
			return fs.SkipDir
		}
		extensions := []string{".go", ".toml", ".tsmith", ".md"}
		if slices.Contains(extensions, path.Ext(name)) && !strings.HasSuffix(name, "_test.go") {
			text, _ := fs.ReadFile(project, name)
			for _, letter := range string(text) {
				// Letters that draw boxes are only in code.
				if drawsBoxes := letter >= '─' && letter <= '╿'; letter >= ' ' && !drawsBoxes {
					found[letter] = name
				}
			}
		}
		return err
	}))
	return found
}

func lettersOf(t *testing.T, resource fyne.Resource) func(rune) bool {
	font, err := sfnt.Parse(resource.Content())
	require.NoError(t, err)
	return func(letter rune) bool {
		glyph, _ := font.GlyphIndex(nil, letter)
		return glyph != 0
	}
}

func TestNoTextOfOursNeedsAFontOfTheSystem(t *testing.T) {
	letters := ourLetters(t)
	require.Contains(t, letters, '−')
	for _, style := range []fyne.TextStyle{{}, {Bold: true}, {Italic: true}, Heading} {
		inOurs := lettersOf(t, Theme{}.Font(style))
		inFynes := lettersOf(t, theme.DefaultTheme().Font(style))
		for letter, file := range letters {
			assert.True(t, inOurs(letter) || inFynes(letter), "%c of %s, in %+v", letter, file, style)
		}
	}
}

// A space is drawn in the font of what it follows, and Fyne's font of symbols has none.
func TestNoSignIsLeftToTheFontWithoutASpace(t *testing.T) {
	inSymbols := lettersOf(t, theme.DefaultSymbolFont())
	for _, style := range []fyne.TextStyle{{}, {Bold: true}} {
		inOurs := lettersOf(t, Theme{}.Font(style))
		for letter := ' '; letter < 0x3000; letter++ {
			assert.True(t, inOurs(letter) || letter != ' ' && !inSymbols(letter), "%c", letter)
		}
	}
}

func TestABoldTextNeedsItsFamilyOnlyForALetterThatItsFontLacks(t *testing.T) {
	bold := fyne.TextStyle{Bold: true}
	assert.Equal(t, Lettering{"Pedhétl \u20122", bold, theme.DefaultTextBoldFont()}, Letter("Pedhétl −2", bold))
	assert.Equal(t, Lettering{"Ork −2", Heading, headingFont}, Letter("Ork −2", Heading))
	for _, style := range []fyne.TextStyle{{}, bold, Heading} {
		assert.Equal(t, Lettering{"Ork −2 🐉", style, nil}, Letter("Ork −2 🐉", style))
	}
}

func TestNoStyleButThePlainOneNeedsAFamilyForOrdinaryLetters(t *testing.T) {
	styles := []fyne.TextStyle{{Underline: true}, {Italic: true}, {Monospace: true}, {Bold: true, Underline: true}}
	for _, style := range styles {
		assert.NotNil(t, Letter("Tékumel", style).Source, "%+v", style)
		assert.Nil(t, Letter("龍", style).Source, "%+v", style)
	}
}
