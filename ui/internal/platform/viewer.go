package platform

import (
	"path/filepath"

	"traitsmith/ui/internal/kit"
)

// Launch hands a path to the system. Tests replace it, so that no viewer starts.
var Launch = open

// View opens a file in the system's viewer, or a folder in its file manager. The path must be absolute.
func View(path string) {
	launch := Launch
	kit.Background(func() func() {
		err := launch(path)
		return func() {
			if err != nil {
				const advice = "Traitsmith could not start a viewer. You can open it yourself from here:\n\n"
				kit.Tell("Cannot open "+filepath.Base(path), advice+path)
			}
		}
	})
}
