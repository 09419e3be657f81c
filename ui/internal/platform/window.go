// Package platform is what the window needs from the operating system, and does not get from Fyne.
package platform

import (
	"errors"
	"runtime"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver"
	"fyne.io/fyne/v2/driver/desktop"
)

var errNoWindow = errors.New("the window cannot be opened: it needs a display with OpenGL 2.1. " +
	"Install the graphics driver, " +
	"or in a virtual machine, turn on 3D graphics. The commands work without it; see traitsmith-console --help")

// Show brings a window onto the screen, at a size that fits it. Where that fails, Fyne itself would wait for ever.
func Show(window fyne.Window) (err error) {
	defer func() {
		if handleOf(window) == 0 {
			_ = recover()
			err = errNoWindow // GLFW panics if it could not reach the display
		}
	}()
	nameWindows(fyne.CurrentApp().Metadata().Name)
	window.Show()
	if handleOf(window) != 0 {
		fit(window, primaryScreen())
	}
	return nil
}

// handleOf is the system's own name for a window. It is 0 for one that is not on a screen, as in a test.
func handleOf(window fyne.Window) (handle uintptr) {
	if native, ok := window.(driver.NativeWindow); ok {
		native.RunNative(func(context any) {
			switch context := context.(type) {
			case driver.WindowsWindowContext:
				handle = context.HWND
			case driver.MacWindowContext:
				handle = context.NSWindow
			case driver.X11WindowContext:
				handle = context.WindowHandle
			case driver.WaylandWindowContext:
				handle = context.WaylandSurface
			}
		})
	}
	return handle
}

// screen is the part of a monitor that the desktop leaves to windows, in the system's units.
type screen struct {
	x, y, width, height int
	density             float32 // how much larger than usual the system draws a title bar
	positionsWindows    bool    // Wayland lets no program do that
}

// fitted gives the size and the position of a window's content, in the system's units, that keep it
// and its frame on the screen.
func (s screen) fitted(wanted fyne.Size) (size fyne.Size, x, y int) {
	const title, border = 32, 5
	frame := fyne.NewSize(2*border*s.density, (title+2*border)*s.density)
	size = wanted.Min(fyne.NewSize(float32(s.width), float32(s.height)).Subtract(frame))
	return size, s.x + (s.width-int(size.Width))/2, s.y + (s.height-int(size.Height)+int(title*s.density))/2
}

func fit(window fyne.Window, on screen) {
	if on.width == 0 {
		return
	}
	scale := window.Canvas().Scale()
	now := window.Canvas().Size()
	wanted := fyne.NewSize(now.Width*scale, now.Height*scale)
	size, x, y := on.fitted(wanted)
	if size != wanted {
		window.Resize(fyne.NewSize(size.Width/scale, size.Height/scale))
		// Fyne paints at once, before X11 has made the window smaller, and that frame is out of place.
		time.AfterFunc(300*time.Millisecond, func() { fyne.Do(window.Content().Refresh) })
	}
	misplaced := size != wanted || runtime.GOOS == "windows" // which staggers new windows, whatever their size
	if movable, ok := window.(desktop.Window); ok && misplaced && !on.positionsWindows {
		movable.RequestPosition(x, y)
	}
}

// Raise brings a window to the front.
func Raise(window fyne.Window) {
	restore(handleOf(window))
	window.RequestFocus()
}
