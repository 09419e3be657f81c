// Bare is the Fyne window that the benchmarks measure against.
package main

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/app"
	"fyne.io/fyne/v2/widget"
)

func main() {
	app.SetMetadata(fyne.AppMetadata{ID: "app.bare", Migrations: map[string]bool{"fyneDo": true}})
	window := app.NewWithID("app.bare").NewWindow("Bare")
	window.SetContent(widget.NewLabel("One label"))
	window.Resize(fyne.NewSize(1270, 670))
	window.ShowAndRun()
}
