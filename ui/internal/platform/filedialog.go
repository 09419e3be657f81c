package platform

import "fyne.io/fyne/v2"

// FileDialog is a question for paths, in the system's own dialog. Only Windows has one that we use.
type FileDialog struct {
	Title, Verb  string
	Folder, Name string   // to begin with
	Extensions   []string // of the files to list; a save adds the first to a name without any

	Save, PicksFolder, Several bool
}

// Over gives the function that puts the dialog in front of a window, and waits for it, or nil if
// the system has no such dialog.
// Call that in the background. It gives no paths if the user cancels.
func (d FileDialog) Over(window fyne.Window) func() ([]string, error) {
	owner := handleOf(window)
	if !hasFileDialog || owner == 0 {
		return nil
	}
	return func() ([]string, error) { return d.show(owner) }
}
