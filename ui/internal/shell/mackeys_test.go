package shell

import (
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"
	"github.com/stretchr/testify/assert"

	"traitsmith/ui/internal/kit"
)

func TestAMacsRedoWorksInTheFieldOfADialog(t *testing.T) {
	u := newUser(t)
	field := widget.NewEntry()
	d := kit.NewDialog("Name", field)
	d.Open(d.Cancel())
	kit.Focus(field)
	u.Types("Ann")
	item("Undo", &fyne.ShortcutUndo{}, nil).Action()
	assert.Empty(t, field.Text)
	item("Redo", key(shifted, fyne.KeyZ), nil).Action()
	assert.Equal(t, "Ann", field.Text)
}
