package platform

import (
	"os/exec"
	"runtime"

	"traitsmith/ui/internal/kit"
)

// View opens a file in the system's viewer, or a folder in its file manager. No shell is involved, and an absolute path cannot pass for a flag.
func View(path string) {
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
				kit.Tell("No viewer could be started", "Open it yourself. It is here:\n\n"+path)
			}
		}
	})
}
