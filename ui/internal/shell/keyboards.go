package shell

import (
	"fyne.io/fyne/v2"

	"traitsmith/ui/internal/kit"
	"traitsmith/ui/internal/platform"
)

// otherKeys lists how the key of a shortcut arrives from other keyboards. Fyne names a key by what it gives without
// Shift, a key of the digits' row always by its digit, and a sign that English keyboards have no key for not at all.
var otherKeys = map[fyne.KeyName][]fyne.Shortcut{
	// English and French.
	fyne.KeyPlus: {key(command, fyne.KeyEqual), key(shifted, fyne.KeyEqual), key(shifted, fyne.KeyPlus)},
	// German.
	fyne.KeySlash: {key(shifted, fyne.Key7), key(shifted, fyne.KeySlash)},
	// Fyne's menu takes no key without a modifier.
	fyne.KeyF1: {key(0, fyne.KeyF1)},
}

// frenchKeys would be the wrong ones on any other keyboard.
var frenchKeys = map[fyne.KeyName][]fyne.Shortcut{
	fyne.KeyMinus: {key(command, fyne.Key6)},
	fyne.KeySlash: {key(shifted, fyne.KeyUnknown)},
	fyne.Key0:     {key(shifted, fyne.Key0)},
	fyne.Key1:     {key(shifted, fyne.Key1)},
	fyne.Key2:     {key(shifted, fyne.Key2)},
	fyne.Key3:     {key(shifted, fyne.Key3)},
	fyne.Key4:     {key(shifted, fyne.Key4)},
}

// forField gives a menu's shortcut as a text field knows it. A Mac's Redo is on a key that means nothing to a field.
func forField(shortcut fyne.Shortcut) fyne.Shortcut {
	if shortcut.ShortcutName() == key(shifted, fyne.KeyZ).ShortcutName() {
		return &fyne.ShortcutRedo{}
	}
	return shortcut
}

func bindOtherKeys() {
	bind := func(item *fyne.MenuItem, keys []fyne.Shortcut, apply func() bool) {
		for _, other := range keys {
			kit.OnShortcut(other, func() {
				if apply() && !kit.DialogOpen() { // in a dialog, the item would send its shortcut back to the field
					item.Action()
				}
			})
		}
	}
	for _, item := range commands() {
		if shortcut, ok := item.Shortcut.(fyne.KeyboardShortcut); ok {
			bind(item, otherKeys[shortcut.Key()], func() bool { return true })
			bind(item, frenchKeys[shortcut.Key()], platform.FrenchKeyboard)
		}
	}
}
