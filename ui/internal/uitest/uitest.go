// Package uitest works a window that has no display, by what it shows.
package uitest

import (
	"cmp"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/test"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"traitsmith/ui/internal/kit"
	"traitsmith/ui/internal/look"
)

const patience = 30 * time.Second

// User has a keyboard and a mouse.
type User struct {
	T     testing.TB
	Queue chan func() // what waits for the window's goroutine
}

// New takes over the window's queue. What an earlier window still sends is lost.
func New(t testing.TB) *User {
	queue := make(chan func(), 1000)
	kit.Dispatch = func(do func()) { queue <- do }
	return &User{T: t, Queue: queue}
}

// Show opens a window of 800 × 600 with some content.
func Show(t testing.TB, content func() kit.Object) *User {
	u := New(t)
	app := test.NewApp()
	look.Theme{Zoom: 1}.Apply()
	window := app.NewWindow("")
	window.SetPadded(false)
	window.SetContent(kit.Hinted(content()))
	window.Canvas().SetOnTypedKey(kit.StrayKey)
	window.Resize(fyne.NewSize(800, 600))
	u.Settle()
	return u
}

// Until runs the window's queue until something has happened.
func (u *User) Until(what string, happened func() bool) {
	u.T.Helper()
	deadline := time.After(patience)
	for !happened() {
		select {
		case do := <-u.Queue:
			do()
		case <-time.After(20 * time.Millisecond):
		case <-deadline:
			u.T.Fatalf("waited in vain for %s; the window shows:\n%s", what, Shown(kit.Front()))
		}
	}
}

// Settle runs what is in the queue now, and lays the window out, as Fyne does over the next few frames.
func (u *User) Settle() {
	for range 3 {
		for len(u.Queue) > 0 {
			(<-u.Queue)()
		}
		Walk(kit.Front(), func(o kit.Object) { o.MinSize() })
		kit.LayOutAll(kit.Front())
	}
}

// Walk visits what is in view in an object.
func Walk(object kit.Object, visit func(kit.Object)) {
	if object.Visible() {
		visit(object)
		for _, child := range kit.Children(object) {
			Walk(child, visit)
		}
	}
}

// Shown is all the text in an object, with a bar after each piece.
func Shown(object kit.Object) string {
	var all strings.Builder
	Walk(object, func(o kit.Object) {
		if text, ok := o.(*kit.Text); ok {
			all.WriteString(text.String() + "|")
		}
	})
	return all.String()
}

// Sees waits for a text.
func (u *User) Sees(text string) {
	u.T.Helper()
	u.Until(text, func() bool { return strings.Contains(Shown(kit.Front()), text) })
}

// Shows asserts what is in front now.
func (u *User) Shows(text string) {
	u.T.Helper()
	assert.Contains(u.T, Shown(kit.Front()), text)
}

// Idle waits until no dialog is open.
func (u *User) Idle() { u.Until("the dialog to close", func() bool { return !kit.DialogOpen() }) }

func firstPressable(within kit.Object, label string) (found *kit.Pressable) {
	Walk(within, func(o kit.Object) {
		if p, ok := o.(*kit.Pressable); ok && found == nil && p.Action != nil && strings.HasPrefix(Shown(p), label) {
			found = p
		}
	})
	return found
}

// Find waits for the first thing to press whose text begins so.
func (u *User) Find(label string) (found *kit.Pressable) {
	u.T.Helper()
	u.Until(label, func() bool {
		found = firstPressable(kit.Front(), label)
		return found != nil
	})
	return found
}

// Press presses what Find finds, as the keyboard would.
func (u *User) Press(label string) {
	u.T.Helper()
	found := u.Find(label)
	kit.Window().Canvas().Focus(found)
	found.Tapped(nil)
}

// PressBeside presses a thing in the innermost row that begins with a label.
func (u *User) PressBeside(label, text string) {
	var found *kit.Pressable
	Walk(kit.Front(), func(row kit.Object) {
		if strings.HasPrefix(Shown(row), label+"|") {
			found = cmp.Or(firstPressable(row, text), found)
		}
	})
	require.NotNil(u.T, found, "%s beside %s in %s", text, label, Shown(kit.Front()))
	found.Tapped(nil)
}

var namedKeys = map[rune]fyne.KeyName{
	'\n': fyne.KeyReturn,
	'↑':  fyne.KeyUp,
	'↓':  fyne.KeyDown,
	'⎋':  fyne.KeyEscape,
	'☰':  desktop.KeyMenu,
}

// Types sends keys to the focus: \n is Enter, \t is Tab, ↑ and ↓ are the arrows, ⎋ is Escape and ☰ the menu key.
func (u *User) Types(keys string) {
	u.T.Helper()
	canvas := kit.Window().Canvas()
	focused := func() fyne.Focusable {
		require.NotNil(u.T, canvas.Focused(), "nothing has the focus for %q", keys)
		return canvas.Focused()
	}
	for _, key := range keys {
		switch {
		case namedKeys[key] != "":
			focused().TypedKey(&fyne.KeyEvent{Name: namedKeys[key]})
		case key == '\t':
			canvas.FocusNext()
		case key == ' ': // Fyne sends it as a key, and then as a letter to whatever has the focus by then
			focused().TypedKey(&fyne.KeyEvent{Name: fyne.KeySpace})
			if canvas.Focused() != nil {
				canvas.Focused().TypedRune(key)
			}
		default:
			focused().TypedRune(key)
		}
	}
}

// Under gives the keyboard to the first field or choice after a label that begins so, or before one
// that follows its field.
func (u *User) Under(label string) {
	u.T.Helper()
	u.Until(label, func() bool {
		u.Settle()
		var innermost kit.Object
		Walk(kit.Front(), func(o kit.Object) {
			if strings.HasPrefix(Shown(o), label) && takesKeys(o) {
				innermost = o
			}
		})
		return innermost != nil && kit.Focus(innermost)
	})
}

func takesKeys(object kit.Object) (takes bool) {
	Walk(object, func(o kit.Object) {
		_, focusable := o.(fyne.Focusable)
		takes = takes || focusable && o != object
	})
	return takes
}

// Fills types over what the field under a label holds.
func (u *User) Fills(label, text string) {
	u.T.Helper()
	u.Under(label)
	field, ok := kit.Window().Canvas().Focused().(*kit.Field)
	require.True(u.T, ok, "%s is no field", label)
	field.SelectAll()
	field.TypedKey(&fyne.KeyEvent{Name: fyne.KeyBackspace})
	u.Types(text)
}

// Pastes puts a text into the field that has the focus, from the clipboard.
func (u *User) Pastes(text string) {
	clipboard := test.NewClipboard()
	clipboard.SetContent(text)
	kit.Window().Canvas().Focused().(fyne.Shortcutable).TypedShortcut(&fyne.ShortcutPaste{Clipboard: clipboard})
}
