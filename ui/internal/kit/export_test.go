package kit

import (
	"testing"

	"fyne.io/fyne/v2"
)

// Hold holds keys down for the rest of a test.
func Hold(t *testing.T, keys fyne.KeyModifier) {
	usual := heldKeys
	heldKeys = func() fyne.KeyModifier { return keys }
	t.Cleanup(func() { heldKeys = usual })
}
