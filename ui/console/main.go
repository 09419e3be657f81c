// Console is Traitsmith's commands without the window. It needs no C libraries, and has a console on Windows.
package main

import (
	"os"

	"traitsmith/rules/systems"
	"traitsmith/ui/cli"
)

// version is set by the Makefile, from FyneApp.toml.
var version = "unreleased"

func main() {
	program := cli.Program{Systems: systems.All(), Version: version, Output: os.Stdout, Errors: os.Stderr}
	os.Exit(program.Run(os.Args[1:]))
}
