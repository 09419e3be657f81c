package paper

import (
	"os"
	"os/exec"
	"path/filepath"
	"runtime"

	"traitsmith/export"
	"traitsmith/model"
	"traitsmith/ui/internal/kit"
)

// Print hands the sheets to the system's PDF viewer, with the choices of the last export.
func Print(source Source) { printWith(sheetOptions(), source, func() {}) }

func printWith(options export.Options, source Source, written func()) {
	folder, err := os.MkdirTemp("", "traitsmith-") // the viewer needs the file after the program ends, so it stays
	if kit.Failed("Printing failed", err) {
		return
	}
	path := filepath.Join(folder, model.SafeName(source.FileName)+".pdf")
	write(export.Request{Options: options, Path: path}, source.Sheets, func(warnings string) {
		if written(); warnings != "" {
			kit.Tell("About this printout", warnings)
		}
		view(path)
	})
}

// view opens a file in the system's viewer. No shell is involved, and an absolute path cannot pass for a flag.
func view(path string) {
	command := exec.Command("xdg-open", path)
	switch runtime.GOOS {
	case "darwin":
		command = exec.Command("open", path)
	case "windows":
		command = exec.Command("rundll32", "url.dll,FileProtocolHandler", path)
	}
	kit.Background(func() func() {
		err := command.Run()
		return func() {
			if err != nil {
				kit.Tell("No viewer could be started", "Open the file yourself. It is here:\n\n"+path)
			}
		}
	})
}
