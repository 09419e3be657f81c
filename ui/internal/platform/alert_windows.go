package platform

import (
	"os"
	"os/exec"

	"golang.org/x/sys/windows"
)

const alertTitle, alertText = "TRAITSMITH_ALERT_TITLE", "TRAITSMITH_ALERT_TEXT"

// Alert tells of a failure that keeps the window from opening, since a program with a window has no console here.
// A second process shows the box: a graphics driver that failed to load can leave this one unable to draw anything.
func Alert(title, text string) {
	program, _ := os.Executable() // without it, nothing is left to tell with
	messenger := exec.Command(program)
	messenger.Env = append(os.Environ(), alertTitle+"="+title, alertText+"="+text)
	_ = messenger.Run()
}

func init() {
	if text := os.Getenv(alertText); text != "" {
		const style = windows.MB_OK | windows.MB_ICONERROR | windows.MB_SETFOREGROUND
		_, _ = windows.MessageBox(0, wide(text), wide(os.Getenv(alertTitle)), style)
		os.Exit(0)
	}
}
