package shell

import (
	"cmp"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"traitsmith/rules/systems"
	"traitsmith/ui/internal/kit"
)

var registry = systems.All()

const patience = 30 * time.Second

// user works a window that has no display, by what it shows.
type user struct {
	*Shell
	t      testing.TB
	app    fyne.App
	folder string
	queue  chan func()
}

func newUser(t testing.TB, paths ...string) *user {
	u := &user{t: t, app: test.NewApp(), folder: t.TempDir()}
	t.Cleanup(u.crash)
	u.start(paths...)
	return u
}

func (u *user) start(paths ...string) {
	queue := make(chan func(), 1000)
	u.queue, kit.Dispatch = queue, func(do func()) { queue <- do }
	u.Shell = New(u.app, Setup{Systems: registry, Examples: os.DirFS("../../../examples"), RecoveryFolder: u.path("recovery")}, paths)
}

// crash ends the program without its last chance to write anything.
func (u *user) crash() {
	u.stopWatching()
	k := u.safekeeper
	k.mutex.Lock()
	defer k.mutex.Unlock()
	if k.copy != nil && !k.closed {
		k.copy.Release()
	}
	k.closed = true
}

func (u *user) path(name string) string { return filepath.Join(u.folder, name) }

func (u *user) write(name, text string) string {
	require.NoError(u.t, os.MkdirAll(filepath.Dir(u.path(name)), 0o755))
	require.NoError(u.t, os.WriteFile(u.path(name), []byte(text), 0o644))
	return u.path(name)
}

func (u *user) read(name string) string {
	data, _ := os.ReadFile(u.path(name))
	return string(data)
}

// until runs the window's queue until something has happened.
func (u *user) until(what string, happened func() bool) {
	u.t.Helper()
	deadline := time.After(patience)
	for !happened() {
		select {
		case do := <-u.queue:
			do()
		case <-time.After(20 * time.Millisecond):
		case <-deadline:
			u.t.Fatalf("waited in vain for %s; the window shows:\n%s", what, shown(kit.Front()))
		}
	}
}

func walk(object kit.Object, visit func(kit.Object)) {
	if object.Visible() {
		visit(object)
		for _, child := range kit.Children(object) {
			walk(child, visit)
		}
	}
}

// shown is all the text in an object, with a bar after each piece.
func shown(object kit.Object) string {
	var all strings.Builder
	walk(object, func(o kit.Object) {
		if text, ok := o.(*kit.Text); ok {
			all.WriteString(text.String() + "|")
		}
	})
	return all.String()
}

func (u *user) sees(text string) {
	u.t.Helper()
	u.until(text, func() bool { return strings.Contains(shown(kit.Front()), text) })
}

// press presses the first thing whose text begins so.
func (u *user) press(label string) {
	u.t.Helper()
	var found *kit.Pressable
	u.until(label, func() bool {
		walk(kit.Front(), func(o kit.Object) {
			if p, ok := o.(*kit.Pressable); ok && found == nil && strings.HasPrefix(shown(p), label) {
				found = p
			}
		})
		return found != nil
	})
	u.window.Canvas().Focus(found)
	found.Tapped(nil)
}

func (u *user) menu(label string) {
	u.t.Helper()
	items := u.commands()
	at := slices.IndexFunc(items, func(item *fyne.MenuItem) bool { return strings.HasPrefix(item.Label, label) })
	require.GreaterOrEqual(u.t, at, 0, label)
	items[at].Action()
}

// types sends keys to the focus: \n is Enter, \t is Tab, and ↑ and ↓ are the arrows.
func (u *user) types(keys string) {
	u.t.Helper()
	for _, key := range keys {
		focused := u.window.Canvas().Focused()
		require.NotNil(u.t, focused, "nothing has the focus for %q", keys)
		if name, special := map[rune]fyne.KeyName{'\n': fyne.KeyReturn, '↑': fyne.KeyUp, '↓': fyne.KeyDown}[key]; special {
			focused.TypedKey(&fyne.KeyEvent{Name: name})
		} else if key == '\t' {
			u.window.Canvas().FocusNext()
		} else {
			focused.TypedRune(key)
		}
	}
}

func (u *user) page(title string) {
	u.press(title + "|")
	u.current.editor.Pages.Enter(u.current.editor.Pages.Current())
}

func (u *user) create(game, name string) {
	u.menu("New")
	u.types(game + "\n" + name)
}

func (u *user) idle() { u.until("the dialog to close", func() bool { return !kit.DialogOpen() }) }

// shows asserts what is in front now.
func (u *user) shows(text string) {
	u.t.Helper()
	assert.Contains(u.t, shown(kit.Front()), text)
}

// campaignWith opens the campaign c, with some files, and waits for its library.
func (u *user) campaignWith(files map[string]string) {
	require.NoError(u.t, os.MkdirAll(u.path("c"), 0o755))
	characters := 0
	for name, text := range files {
		if u.write("c/"+name, text); strings.HasSuffix(name, ".tsmith") {
			characters++
		}
	}
	u.Open(u.path("c"))
	u.listed(characters)
	if characters == 0 {
		u.sees("Nobody is here yet.")
	}
}

// exported finishes the export dialog as text, and returns that.
func (u *user) exported() string {
	_ = os.Remove(u.path("out.txt")) // an earlier one
	u.press("Export…")
	u.types(u.path("out.txt") + "\n")
	u.press("Done")
	return u.read("out.txt")
}

// pressBeside presses a thing in the innermost row that begins with a label.
func (u *user) pressBeside(label, text string) {
	var found *kit.Pressable
	walk(kit.Front(), func(row kit.Object) {
		if strings.HasPrefix(shown(row), label+"|") {
			var first *kit.Pressable
			walk(row, func(o kit.Object) {
				if p, ok := o.(*kit.Pressable); ok && first == nil && strings.HasPrefix(shown(p), text) {
					first = p
				}
			})
			found = cmp.Or(first, found)
		}
	})
	require.NotNil(u.t, found, "%s beside %s in %s", text, label, shown(kit.Front()))
	found.Tapped(nil)
}
