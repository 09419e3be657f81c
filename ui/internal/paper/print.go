package paper

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"strings"

	"traitsmith/export"
	"traitsmith/model"
	"traitsmith/ui/internal/kit"
	"traitsmith/ui/internal/platform"
)

// job writes a file. It runs in the background.
type job func(ctx context.Context, path string, report func(share float64)) (warnings []string, err error)

func (source Source) job(options func(Reading) export.Options) job {
	return func(ctx context.Context, path string, report func(float64)) ([]string, error) {
		reading := source.Read()
		request := export.Request{Options: options(reading), Path: path, Others: reading.Others}
		request.Progress = func(count int) { report(float64(count) / float64(len(reading.Sheets))) }
		warnings, err := request.Write(ctx, reading.Sheets)
		if reading.LeftOut != nil {
			warnings = append(warnings, "Not included: "+reading.LeftOut.Error())
		}
		return warnings, err
	}
}

// Print hands the sheets to the system's PDF viewer, with the choices of the last export.
func Print(source Source) {
	source.job(sheetOptions()).print(source.FileName, func() {})
}

func (j job) print(name string, written func()) {
	folder, err := os.MkdirTemp("", "traitsmith-") // the viewer needs the file after the program ends, so it stays
	if kit.Failed("Printing failed", err) {
		return
	}
	path := filepath.Join(folder, model.SafeName(name)+".pdf")
	j.write(path, func(warnings string) {
		written()
		if warnings != "" {
			kit.Tell("About this printout", warnings)
		}
		platform.View(path)
	})
}

func (j job) export(files *model.Files, path string, written func()) {
	if kit.Failed("Cannot export", files.PrepareExport(path)) {
		return
	}
	j.write(path, func(warnings string) {
		written()
		kit.Offer("Exported", strings.TrimSpace("The file was saved as "+path+"\n\n"+warnings),
			kit.Answer{Label: "Open the file", Action: func() { platform.View(path) }}, kit.Answer{Label: "Done"})
	})
}

func (j job) write(path string, done func(warnings string)) {
	kit.Progress("Exporting", func(ctx context.Context, report func(float64)) func() {
		warnings, err := j(ctx, path, report)
		return func() {
			if !errors.Is(err, context.Canceled) && !kit.Failed("The export failed", err) {
				done(strings.Join(warnings, "\n"))
			}
		}
	})
}
