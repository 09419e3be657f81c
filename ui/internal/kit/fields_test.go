package kit_test

import (
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"github.com/stretchr/testify/assert"

	"traitsmith/ui/internal/kit"
	"traitsmith/ui/internal/uitest"
)

func paste(field *kit.Field, text string) {
	clipboard := fyne.CurrentApp().Clipboard()
	clipboard.SetContent(text)
	field.SelectAll()
	field.TypedShortcut(&fyne.ShortcutPaste{Clipboard: clipboard})
}

func TestWhatIsPastedLosesItsTabsAndLineEnds(t *testing.T) {
	var typed string
	line := kit.NewField("", func(text string) { typed = text })
	area := kit.NewArea("", 2, nil)
	uitest.Show(t, func() kit.Object { return kit.Column(0, line, area) })
	for pasted, want := range map[string]string{
		"Ann\tLee\r\nJr": "Ann Lee Jr",
		"A cell\r\n":     "A cell",
		" the Bold":      " the Bold",
		"a\x00\x1bb":     "a b",
	} {
		paste(line, pasted)
		assert.Equal(t, want, typed)
	}
	paste(area, "One\r\n\r\nTwo\tcells\rThree\r\n")
	assert.Equal(t, "One\n\nTwo cells\nThree\n", area.Text)
}

func TestSettingAFieldIsNoTyping(t *testing.T) {
	var typed []string
	field := kit.NewField("", func(text string) { typed = append(typed, text) })
	u := uitest.Show(t, func() kit.Object { return field })
	field.Set("Ann")
	kit.Focus(field)
	u.Types("e")
	assert.Equal(t, []string{"Anne"}, typed)
}

func TestAFieldPassesTheWindowItsShortcuts(t *testing.T) {
	field := kit.NewField("", nil)
	fired := 0
	uitest.Show(t, func() kit.Object { return field })
	plus := &desktop.CustomShortcut{KeyName: fyne.KeyPlus, Modifier: fyne.KeyModifierControl}
	for _, shortcut := range []fyne.Shortcut{plus, &desktop.CustomShortcut{KeyName: fyne.KeyF1}} {
		kit.OnShortcut(shortcut, func() { fired++ })
	}
	field.TypedShortcut(plus)
	field.TypedKey(&fyne.KeyEvent{Name: fyne.KeyF1})
	assert.Equal(t, 2, fired)
}

// watchedField knows whether it has been told that the focus has left it, which is what stops a cursor's blinking.
type watchedField struct {
	kit.Field
	blinking bool
}

func (f *watchedField) FocusGained() { f.blinking = true }
func (f *watchedField) FocusLost()   { f.blinking = false }

func TestAFieldThatLeavesTheScreenStopsBlinking(t *testing.T) {
	for way, leave := range map[string]func(box *fyne.Container, d *kit.Dialog){
		"closed":   func(_ *fyne.Container, d *kit.Dialog) { d.Close() },
		"hidden":   func(box *fyne.Container, _ *kit.Dialog) { kit.SetVisible(box, false) },
		"replaced": func(box *fyne.Container, _ *kit.Dialog) { kit.Fill(box, kit.Body("")) },
	} {
		uitest.Show(t, kit.Spacer)
		field := &watchedField{}
		field.ExtendBaseWidget(field)
		box := kit.Column(0, field)
		d := kit.NewDialog("", box)
		d.Open(d.Cancel())
		assert.True(t, field.blinking, way)
		leave(box, d)
		assert.False(t, field.blinking, way)
	}
}
