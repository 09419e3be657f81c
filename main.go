// Traitsmith is an offline character builder for tabletop game masters.
package main

import (
	"embed"
	"io/fs"
	"os"

	"traitsmith/rules/systems"
	"traitsmith/ui"
	"traitsmith/ui/cli"
)

var (
	//go:embed FyneApp.toml
	metadata []byte
	//go:embed README.md CHANGELOG.md LICENSE docs examples resources/fonts/*.txt
	embedded embed.FS // the manual, with all that it links to
)

func main() {
	examples, _ := fs.Sub(embedded, "examples") // the name is valid
	window := ui.Window{Systems: systems.All(), Examples: examples, Manual: embedded, Metadata: metadata}
	program := cli.Program{
		Systems:    window.Systems,
		Version:    window.Version(),
		OpenWindow: window.Run,
		Output:     os.Stdout,
		Errors:     os.Stderr,
	}
	os.Exit(program.Run(os.Args[1:]))
}
