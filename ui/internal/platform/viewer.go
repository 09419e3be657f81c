package platform

import "traitsmith/ui/internal/kit"

// View opens a file in the system's viewer, or a folder in its file manager. The path must be absolute.
func View(path string) {
	kit.Background(func() func() {
		err := open(path)
		return func() {
			if err != nil {
				kit.Tell("No viewer could be started", "Open it yourself. It is here:\n\n"+path)
			}
		}
	})
}
