//go:build !windows

package platform

import (
	"os/exec"
	"runtime"
)

// open involves no shell, and an absolute path cannot pass for a flag.
func open(path string) error {
	if runtime.GOOS == "darwin" {
		return exec.Command("open", path).Run()
	}
	return exec.Command("xdg-open", path).Run()
}
