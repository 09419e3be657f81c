// Package ui is Traitsmith's window. It knows no game's rules.
package ui

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"runtime/debug"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/app"
	"github.com/pelletier/go-toml/v2"

	"traitsmith/rules"
	"traitsmith/ui/internal/look"
	"traitsmith/ui/internal/shell"
)

// Window is what the window needs from the program.
type Window struct {
	Systems  *rules.Registry
	Examples fs.FS  // character files for the welcome page
	Metadata []byte // FyneApp.toml, which Fyne itself reads only from beside the program
}

func (w Window) metadata() fyne.AppMetadata {
	var file struct {
		Details struct{ ID, Name, Version string }
	}
	_ = toml.Unmarshal(w.Metadata, &file) // it is embedded, and a test reads the version from it
	return fyne.AppMetadata{ID: file.Details.ID, Name: file.Details.Name, Version: file.Details.Version,
		Icon: look.Icon, Migrations: map[string]bool{"fyneDo": true}}
}

// Version is the program's version.
func (w Window) Version() string { return w.metadata().Version }

// Run opens the window, with some character files or a campaign's folder, and returns when it is closed.
func (w Window) Run(paths []string) error {
	if runtime.GOOS != "windows" && runtime.GOOS != "darwin" && os.Getenv("DISPLAY") == "" && os.Getenv("WAYLAND_DISPLAY") == "" {
		return errors.New("there is no display for the window; the commands work without one, see traitsmith --help")
	}
	settings, err := os.UserConfigDir()
	if err != nil {
		return fmt.Errorf("there is no folder for settings: %w", err)
	}
	app.SetMetadata(w.metadata())
	program := app.NewWithID(w.metadata().ID)
	window := shell.New(
		program,
		shell.Setup{Systems: w.Systems, Examples: w.Examples, RecoveryFolder: filepath.Join(settings, "Traitsmith", "recovery")},
		paths,
	)
	time.AfterFunc(2*time.Second, debug.FreeOSMemory) // reading the fonts leaves much behind, and an idle program never collects it
	window.Window().ShowAndRun()
	window.Stopped()
	return nil
}
