package paper

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"strings"

	"traitsmith/export"
	"traitsmith/model"
	"traitsmith/rules"
	"traitsmith/ui/internal/kit"
	"traitsmith/ui/internal/platform"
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
		written()
		if warnings != "" {
			kit.Tell("About this printout", warnings)
		}
		platform.View(path)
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
