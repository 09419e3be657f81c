package platform

import (
	"golang.org/x/sys/windows"
)

var (
	user32                   = windows.NewLazySystemDLL("user32.dll")
	showWindow               = user32.NewProc("ShowWindow")
	isIconic                 = user32.NewProc("IsIconic")
	allowSetForegroundWindow = user32.NewProc("AllowSetForegroundWindow")
)

// YieldFront lets the running window come to the front, which only the program that the user has
// just started may allow.
func YieldFront() {
	const anyProgram = 0xffffffff
	_, _, _ = allowSetForegroundWindow.Call(anyProgram) // if refused, its button flashes on the taskbar
}

func restore(window uintptr) {
	if minimised, _, _ := isIconic.Call(window); minimised != 0 {
		_, _, _ = showWindow.Call(window, windows.SW_RESTORE) // it tells only how the window was
	}
}

// wide is a text as Windows takes it. One with a NUL in it comes out as none.
func wide(text string) *uint16 {
	pointer, _ := windows.UTF16PtrFromString(text)
	return pointer
}

// Volumes lists the drives.
func Volumes() (volumes []string) {
	present, _ := windows.GetLogicalDrives() // none, if that fails
	for letter := 'A'; letter <= 'Z'; letter++ {
		if present&(1<<(letter-'A')) != 0 {
			volumes = append(volumes, string(letter)+`:\`)
		}
	}
	return volumes
}
