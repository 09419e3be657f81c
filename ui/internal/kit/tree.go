package kit

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
)

// Window is the window that the user works in.
func Window() fyne.Window {
	windows := fyne.CurrentApp().Driver().AllWindows()
	last := len(windows) - 1
	for last > 0 && isDisplay(windows[last]) {
		last--
	}
	return windows[last]
}

// display is the content of a window that only shows things.
type display struct{ *Box }

// NewDisplay opens a further window, which gets no dialogs and no focus from this package.
func NewDisplay(title string, content Object) fyne.Window {
	shown := &display{&Box{content: content}}
	shown.ExtendBaseWidget(shown)
	window := fyne.CurrentApp().NewWindow(title)
	window.SetContent(shown)
	return window
}

func isDisplay(window fyne.Window) bool {
	_, is := window.Content().(*display)
	return is
}

// Children lists what an object holds, as far as screens are put together from it.
func Children(object Object) []Object {
	switch parent := object.(type) {
	case *fyne.Container:
		return parent.Objects
	case *container.Scroll:
		return []Object{parent.Content}
	case interface{ holds() Object }:
		return []Object{parent.holds()}
	}
	return nil
}

// pathTo lists the objects from a target up to a root, or nil if it is not in view below that root.
func pathTo(root, target Object) []Object {
	if root == target {
		return []Object{root}
	}
	if !root.Visible() {
		return nil
	}

	for _, child := range Children(root) {
		if path := pathTo(child, target); path != nil {
			return append(path, root)
		}
	}
	return nil
}

// Front is the open dialog, or else the window's content.
func Front() Object {
	if top := Window().Canvas().Overlays().Top(); top != nil {
		return top
	}
	return Window().Content()
}

func walk(object Object, visit func(Object)) {
	visit(object)
	for _, child := range Children(object) {
		walk(child, visit)
	}
}
