package kit

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
)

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
		scrollByPage(+1)
	case event.Name == fyne.KeyPageUp:
		scrollByPage(-1)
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
