package kit

import (
	"fmt"
	"log"
	"runtime/debug"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/desktop"
)

// Window is the program's one window.
func Window() fyne.Window {
	windows := fyne.CurrentApp().Driver().AllWindows()
	return windows[len(windows)-1]
}

// Guard runs an action, and reports a panic in place of ending the program.
func Guard(action func()) {
	defer func() {
		if cause := recover(); cause != nil {
			reportPanic(fmt.Sprint(cause), debug.Stack())
		}
	}()
	action()
}

func reportPanic(cause string, stack []byte) {
	log.Printf("panic: %s\n%s", cause, stack)
	Tell("That action failed", "This is a fault in Traitsmith. Your work is kept, and can be saved as usual.\n\nThe cause: "+cause)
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

// Focus gives the keyboard to the first thing in an object that can take it.
func Focus(object Object) bool { return focusWhere(object, func(Object) bool { return true }) }

// FocusUnanswered gives the keyboard to the first empty field, or choice not yet made, in an object.
func FocusUnanswered(object Object) bool {
	return focusWhere(object, func(o Object) bool {
		field, isField := o.(*Field)
		choice, isPressable := o.(*Pressable)
		return isField && field.Text == "" || isPressable && choice.unanswered
	})
}

func focusWhere(object Object, wanted func(Object) bool) bool {
	if object == nil || !object.Visible() {
		return false
	}
	if focusable, ok := object.(fyne.Focusable); ok && wanted(object) {
		Window().Canvas().Focus(focusable)
		return true
	}
	return slices.ContainsFunc(Children(object), func(child Object) bool { return focusWhere(child, wanted) })
}

// release takes the focus and any hint from a part that is leaving the screen. A field that kept the focus would go on blinking, unseen.
func release(part Object) {
	dropHint(part)
	if focused, ok := Window().Canvas().Focused().(Object); ok && pathTo(part, focused) != nil {
		Window().Canvas().Unfocus()
	}
}

var shortcuts fyne.ShortcutHandler

// OnShortcut gives the window a shortcut that is on no menu. It works in a field too.
func OnShortcut(shortcut fyne.Shortcut, action func()) {
	shortcuts.AddShortcut(shortcut, func(fyne.Shortcut) { action() })
	Window().Canvas().AddShortcut(shortcut, shortcuts.TypedShortcut)
}

// StrayKey handles a key that no widget wanted.
func StrayKey(event *fyne.KeyEvent) {
	switch dialog, open := Front().(*Dialog); {
	case event.Name == fyne.KeyEscape && open:
		Guard(dialog.Dismiss)
	case event.Name == fyne.KeyF1: // Fyne takes no key without a modifier for a shortcut
		shortcuts.TypedShortcut(&desktop.CustomShortcut{KeyName: event.Name})
	case event.Name == fyne.KeyPageDown:
		page(+1)
	case event.Name == fyne.KeyPageUp:
		page(-1)
	}
}

// usesKey offers a key to a widget's callback, which may be nil.
func usesKey(onKey func(fyne.KeyName) bool, name fyne.KeyName) (used bool) {
	if onKey != nil {
		Guard(func() { used = onKey(name) })
	}
	return used
}

func isEnter(name fyne.KeyName) bool { return name == fyne.KeyReturn || name == fyne.KeyEnter }

func turnsPage(name fyne.KeyName) bool { return name == fyne.KeyPageUp || name == fyne.KeyPageDown }

// opensMenu is true of F10 with Shift or without, since Fyne does not tell which.
func opensMenu(name fyne.KeyName) bool { return name == desktop.KeyMenu || name == fyne.KeyF10 }
