// Package ui is Traitsmith's window. It knows no game's rules.
package ui

import (
	"cmp"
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

	"traitsmith/export"
	"traitsmith/model"
	"traitsmith/rules"
	"traitsmith/ui/internal/handover"
	"traitsmith/ui/internal/kit"
	"traitsmith/ui/internal/look"
	"traitsmith/ui/internal/platform"
	"traitsmith/ui/internal/shell"
)

// Window is what the window needs from the program.
type Window struct {
	Systems  *rules.Registry
	Examples fs.FS  // character files for the welcome page
	Manual   fs.FS  // the project's README.md, and all that it links to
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
// If a window is running already, it gives them to that one, and returns at once.
func (w Window) Run(paths []string) error {
	err := w.run(paths)
	if err != nil {
		platform.Alert(w.metadata().Name, kit.Sentence(err))
	}
	return err
}

func (w Window) run(paths []string) error {
	if runtime.GOOS != "windows" && runtime.GOOS != "darwin" && display() == "" {
		return errors.New("there is no display for the window; the commands work without one, see traitsmith --help")
	}
	settings, err := os.UserConfigDir()
	if err != nil {
		return fmt.Errorf("there is no folder for settings: %w", err)
	}
	settings = filepath.Join(settings, "Traitsmith")
	paths = platform.Absolute(paths)
	platform.YieldFront()
	listener, taken := handover.Offer(listenerFolder(settings), paths, 10*time.Second)
	if taken {
		return nil
	}
	if listener != nil {
		defer listener.Close()
	}

	platform.ListenToFinder()
	export.GuardSystemFonts()
	usualCollection := debug.SetGCPercent(lazyCollection)
	app.SetMetadata(w.metadata())
	program := app.NewWithID(w.metadata().ID)
	setup := shell.Setup{
		Systems:        w.Systems,
		Examples:       w.Examples,
		Manual:         w.Manual,
		RecoveryFolder: filepath.Join(settings, "recovery"),
	}
	window := shell.New(program, setup, paths)
	defer window.Stopped()
	err = platform.Show(window.Window())
	debug.SetGCPercent(usualCollection)
	window.Shown()
	if err != nil {
		return err
	}
	program.Lifecycle().SetOnStarted(func() {
		window.ServeFinder()
		if listener != nil {
			window.Serve(listener)
		}
	})
	// The start leaves much behind, and an idle program never collects it.
	time.AfterFunc(2*time.Second, debug.FreeOSMemory)
	platform.Run(program)
	return nil
}

// lazyCollection holds until the first frame, which has better use for both cores. It still bounds what vast files can
// take.
const lazyCollection = 1500

func display() string { return cmp.Or(os.Getenv("WAYLAND_DISPLAY"), os.Getenv("DISPLAY")) }

// listenerFolder is apart for each computer and display, since a window on another one is of no use, and may share
// these settings.
func listenerFolder(settings string) string {
	computer, _ := os.Hostname()
	return filepath.Join(settings, "running", model.SafeName(computer+" "+display()))
}
