// Package resources holds what is embedded in the program: catalogues, fonts and icons.
package resources

import (
	"embed"
	"fmt"
	"io/fs"
	"strings"
)

//go:embed catalogues
var catalogues embed.FS

// Catalogue returns the TOML catalogue of a system in edition 1, followed by its data for the generator.
// It is empty for an unknown system.
func Catalogue(systemID string) string {
	game, _ := catalogues.ReadFile("catalogues/" + systemID + ".toml")
	generator, _ := catalogues.ReadFile("catalogues/" + systemID + ".generator.toml")
	return string(game) + string(generator)
}

func editionFiles(systemID string, edition int) []string {
	paths, _ := fs.Glob(catalogues, fmt.Sprintf("catalogues/edition-%d/%s/*.toml", edition, systemID))
	return paths
}

// Editions is how many editions a system has.
func Editions(systemID string) (count int) {
	for count = 1; editionFiles(systemID, count+1) != nil; {
		count++
	}
	return count
}

// Edition returns what a later edition changes, as the text that would follow [Catalogue] in a game's file.
func Edition(systemID string, edition int) string {
	var text strings.Builder
	for _, path := range editionFiles(systemID, edition) { // only the first may have keys above its entries
		part, _ := catalogues.ReadFile(path)
		text.WriteString("\n" + string(part))
	}
	prefix := fmt.Sprintf("\n[edition.%d", edition)
	return prefix + "]" + strings.ReplaceAll(text.String(), "\n[", prefix+".")
}

//go:embed starters
var starters embed.FS

// Starters lists the ids of the small games that a GM's own can begin from.
var Starters = []string{"classes-and-levels", "skills-in-per-cent", "aspects-and-stress"}

// Starter returns the file of one of them, or nothing for another id.
func Starter(id string) string {
	game, _ := starters.ReadFile("starters/" + id + ".game.toml")
	return string(game)
}

// Usual holds the entries that a GM's own game has without writing them.
//
//go:embed usual.toml
var Usual string

// Common holds more such entries, which a built-in game has too from edition 2 on.
//
//go:embed common.toml
var Common string

// Ties holds the words for the ties between people.
//
//go:embed ties.toml
var Ties []byte

// What the generator makes a household, a gang or a town from.
var (
	//go:embed groups.toml
	Groups []byte
	//go:embed secrets.toml
	Secrets []byte
)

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
	//go:embed fonts/Greek-Regular.ttf
	GreekFont []byte
	//go:embed fonts/Greek-Bold.ttf
	BoldGreekFont []byte
	//go:embed fonts/Greek-Italic.ttf
	ItalicGreekFont []byte
	//go:embed fonts/Signs-Regular.otf
	SignsFont []byte
	//go:embed fonts/Signs-Bold.otf
	BoldSignsFont []byte
	//go:embed icons/traitsmith.png
	Icon []byte
)
