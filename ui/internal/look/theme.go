// Package look is the window's theme: parchment and ink. Brick red marks headings and what is chosen, blue marks
// links, and labels are grey.
package look

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"traitsmith/resources"
)

// The colours that Fyne has no name for.
const (
	Muted                     = theme.ColorNamePlaceHolder
	Panel                     = theme.ColorNameHeaderBackground
	Card                      = theme.ColorNameInputBackground
	Link                      = theme.ColorNameHyperlink
	Veil  fyne.ThemeColorName = "veil"
)

// TextSize is the usual size of text.
const TextSize = 13

// Heading is the text style that the theme sets in its heading font.
var Heading = fyne.TextStyle{Bold: true, Italic: true}

// Mode says which colours are used.
type Mode string

const (
	System Mode = ""
	Light  Mode = "light"
	Dark   Mode = "dark"
)

// Theme implements [fyne.Theme].
type Theme struct {
	Mode Mode
	Zoom float32 // of text and spacing; 1 is usual
}

// em is the size of text in the theme that is in use.
// Every layout asks for it, and asking Fyne took a fifth of a frame.
var em float32 = TextSize

// Em is the size of text.
func Em() float32 { return em }

// Apply makes it the program's theme.
func (t Theme) Apply() {
	em = t.Size(theme.SizeNameText)
	fyne.CurrentApp().Settings().SetTheme(t)
}

// shade is a colour in the light theme and in the dark, as RGBA.
type shade struct{ light, dark uint32 }

var shades = map[fyne.ThemeColorName]shade{
	theme.ColorNameBackground:          {0xfaf6eeff, 0x201c1aff},
	Panel:                              {0xf0e9dbff, 0x181514ff},
	Card:                               {0xfffefbff, 0x2b2623ff},
	Veil:                               {0x2a201a80, 0x000000a8},
	theme.ColorNameMenuBackground:      {0xfffefbff, 0x2b2623ff},
	theme.ColorNameOverlayBackground:   {0xfaf6eeff, 0x201c1aff},
	theme.ColorNameButton:              {0xe9dfccff, 0x3b3430ff},
	theme.ColorNameForeground:          {0x261f1bff, 0xf0e8dcff},
	Muted:                              {0x63594fff, 0xb5a99aff},
	theme.ColorNameDisabled:            {0x857a6eff, 0x8f8477ff},
	theme.ColorNamePrimary:             {0x8a2d22ff, 0xe8a06fff},
	theme.ColorNameForegroundOnPrimary: {0xfffaf0ff, 0x201c1aff},
	Link:                               {0x17558cff, 0x92c4f0ff},
	theme.ColorNameError:               {0xa8190fff, 0xff9a8fff},
	theme.ColorNameWarning:             {0x7d5000ff, 0xe9c46aff},
	theme.ColorNameSuccess:             {0x2c6333ff, 0x98cf94ff},
	theme.ColorNameSeparator:           {0xd9cdb8ff, 0x433b36ff},
	theme.ColorNameInputBorder:         {0xb3a58eff, 0x6b6057ff},
	theme.ColorNameHover:               {0x8a2d2214, 0xe8a06f1c},
	theme.ColorNameSelection:           {0x8a2d2226, 0xe8a06f30},
	theme.ColorNameFocus:               {0x8a2d2255, 0xe8a06f60},
}

func (t Theme) Color(name fyne.ThemeColorName, variant fyne.ThemeVariant) color.Color {
	switch t.Mode {
	case Light:
		variant = theme.VariantLight
	case Dark:
		variant = theme.VariantDark
	}
	pair, own := shades[name]
	if !own {
		return theme.DefaultTheme().Color(name, variant)
	}
	rgba := pair.light
	if variant == theme.VariantDark {
		rgba = pair.dark
	}
	return color.NRGBA{R: uint8(rgba >> 24), G: uint8(rgba >> 16), B: uint8(rgba >> 8), A: uint8(rgba)}
}

// Icon is the program's icon.
var Icon = fyne.NewStaticResource("traitsmith.png", resources.Icon)

func (Theme) Icon(name fyne.ThemeIconName) fyne.Resource { return theme.DefaultTheme().Icon(name) }

func (t Theme) Size(name fyne.ThemeSizeName) float32 {
	size := theme.DefaultTheme().Size(name)
	switch name {
	case theme.SizeNameText:
		size = TextSize
	case theme.SizeNameInnerPadding:
		size = 6
	case theme.SizeNameInlineIcon:
		size = 17
	case theme.SizeNameInputRadius, theme.SizeNameSelectionRadius:
		return 4
	case theme.SizeNameInputBorder, theme.SizeNameSeparatorThickness:
		return size
	}
	return float32(int(size*t.Zoom + 0.5))
}

// OfShare is the colour for how much is left of a track, such as Health.
func OfShare(share float64) fyne.ThemeColorName {
	switch {
	case share <= 0.25:
		return theme.ColorNameError
	case share <= 0.5:
		return theme.ColorNameWarning
	}
	return theme.ColorNameSuccess
}
