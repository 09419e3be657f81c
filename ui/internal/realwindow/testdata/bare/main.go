// Bare is the Fyne window that the benchmarks measure against.
// It has one label, or with an argument, an entry that holds it.
package main

import (
	"os"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/app"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"
)

func main() {
	app.SetMetadata(fyne.AppMetadata{ID: "app.bare", Migrations: map[string]bool{"fyneDo": true}})
	window := app.NewWithID("app.bare").NewWindow("Bare")
	window.SetContent(widget.NewLabel("One label"))
	if len(os.Args) > 1 {
		entry := widget.NewEntry()
		if strings.Contains(os.Args[1], " ") { // prose, in an area like that of the notes
			entry.MultiLine, entry.Wrapping = true, fyne.TextWrapWord
			entry.SetMinRowsVisible(4)
		}
		entry.SetText(os.Args[1])
		window.SetContent(container.NewVBox(container.NewGridWrap(fyne.NewSize(900, entry.MinSize().Height), entry)))
		window.Canvas().Focus(entry)
	}
	window.Resize(fyne.NewSize(1270, 670))
	window.ShowAndRun()
}
