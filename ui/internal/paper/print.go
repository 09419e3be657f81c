package paper

import (
	"context"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"

	"traitsmith/export"
	"traitsmith/model"
	"traitsmith/rules"
	"traitsmith/ui/internal/kit"
)

// Print hands the sheets to the system's PDF viewer, with the choices of the last export.
func Print(source Source) { printWith(sheetOptions(), source, func() {}) }

func printWith(options func([]*rules.Sheet) export.Options, source Source, written func()) {
	folder, err := os.MkdirTemp("", "traitsmith-") // the viewer needs the file after the program ends, so it stays
	if kit.Failed("Printing failed", err) {
		return
	}
	path := filepath.Join(folder, model.SafeName(source.FileName)+".pdf")
	write(path, source, options, func(warnings string) {
		if written(); warnings != "" {
			kit.Tell("About this printout", warnings)
		}
		view(path)
	})
}

func write(path string, source Source, options func([]*rules.Sheet) export.Options, done func(warnings string)) {
	kit.Progress("Exporting", func(ctx context.Context, report func(float64)) func() {
		sheets, leftOut := source.Read()
		request := export.Request{Options: options(sheets), Path: path, Progress: func(count int) { report(float64(count) / float64(len(sheets))) }}
		warnings, err := request.Write(ctx, sheets)
		if leftOut != nil {
			warnings = append(warnings, "Left out: "+leftOut.Error())
		}
		return func() {
			if !errors.Is(err, context.Canceled) && !kit.Failed("The export failed", err) {
				done(strings.Join(warnings, "\n"))
			}
		}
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
