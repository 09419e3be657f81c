package shell

import (
	"fyne.io/fyne/v2"

	"traitsmith/ui/internal/kit"
)

// otherKeys lists how the key of a shortcut arrives from other keyboards. Fyne names a key by what it gives without Shift,
// a key of the digits' row always by its digit, and a sign that English keyboards have no key for not at all.
var otherKeys = map[fyne.KeyName][]fyne.Shortcut{
	fyne.KeyPlus:  {key(command, fyne.KeyEqual), key(shifted, fyne.KeyEqual), key(shifted, fyne.KeyPlus)}, // English and French
	fyne.KeyMinus: {key(command, fyne.Key6)},                                                              // French
	fyne.KeySlash: {key(shifted, fyne.Key7), key(shifted, fyne.KeyUnknown), key(shifted, fyne.KeySlash)},  // German, French
	fyne.Key0:     {key(shifted, fyne.Key0)},                                                              // French digits take Shift
	fyne.Key1:     {key(shifted, fyne.Key1)},
	fyne.Key2:     {key(shifted, fyne.Key2)},
	fyne.Key3:     {key(shifted, fyne.Key3)},
	fyne.Key4:     {key(shifted, fyne.Key4)},
	fyne.KeyF1:    {key(0, fyne.KeyF1)}, // Fyne's menu takes no key without a modifier
}

func (s *Shell) bindOtherKeys() {
	for _, item := range s.commands() {
		if shortcut, ok := item.Shortcut.(fyne.KeyboardShortcut); ok {
			for _, other := range otherKeys[shortcut.Key()] {
				kit.OnShortcut(other, func() {
					if !kit.DialogOpen() { // there the item would send its shortcut back to the field
						item.Action()
					}
				})
			}
		}
	}
}
