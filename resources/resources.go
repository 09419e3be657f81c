// Package resources holds what is embedded in the program: catalogues, fonts and icons.
package resources

import (
	"embed"
)

//go:embed catalogues/*.toml
var catalogues embed.FS

// Catalogue returns the TOML catalogue of a system, followed by its data for the generator and its later editions.
// It is empty for an unknown system.
func Catalogue(systemID string) string {
	game, _ := catalogues.ReadFile("catalogues/" + systemID + ".toml")
	generator, _ := catalogues.ReadFile("catalogues/" + systemID + ".generator.toml")
	editions, _ := catalogues.ReadFile("catalogues/" + systemID + ".editions.toml")
	return string(game) + string(generator) + string(editions)
}

// Usual holds the entries that a GM's own game has without writing them.
//
//go:embed usual.toml
var Usual string

// The fonts and the icon. Callers must not change them.
var (
	//go:embed fonts/CharisSIL-Regular.ttf
	TextFont []byte
	//go:embed fonts/CharisSIL-Bold.ttf
	BoldFont []byte
	//go:embed fonts/CharisSIL-Italic.ttf
	ItalicFont []byte
	//go:embed fonts/Alegreya-Bold.ttf
	HeadingFont []byte
	//go:embed fonts/Signs-Regular.otf
	SignsFont []byte
	//go:embed fonts/Signs-Bold.otf
	BoldSignsFont []byte
	//go:embed icons/traitsmith.png
	Icon []byte
)
