//go:build cgo && !ci

package platform

import (
	"runtime"

	"github.com/go-gl/glfw/v3.4/glfw"
)

// nameWindows sets the class by which X11 finds the desktop entry.
// It would otherwise be the first title, with a character's name.
func nameWindows(name string) {
	glfw.WindowHintString(glfw.X11ClassName, name)
	glfw.WindowHintString(glfw.X11InstanceName, name)
}

func primaryScreen() (s screen) {
	monitor := glfw.GetPrimaryMonitor()
	if monitor == nil {
		return s
	}
	s.x, s.y, s.width, s.height = monitor.GetWorkarea()
	s.density, _ = monitor.GetContentScale()
	s.positionsWindows = glfw.GetPlatform() == glfw.PlatformWayland
	if s.positionsWindows { // it measures monitors in pixels, and windows not
		s.width, s.height = int(float32(s.width)/s.density), int(float32(s.height)/s.density)
	}
	if s.positionsWindows || runtime.GOOS == "darwin" {
		s.density = 1
	}
	return s
}

// FrenchKeyboard reports the layout that has − on the key of 6, and / over a colon.
func FrenchKeyboard() bool { return glfw.GetKeyName(glfw.KeyPeriod, 0) == ":" }
