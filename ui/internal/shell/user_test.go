package shell

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"
	"github.com/stretchr/testify/require"

	"traitsmith/model"
	"traitsmith/rules/systems"
	"traitsmith/ui/internal/kit"
	"traitsmith/ui/internal/live"
	"traitsmith/ui/internal/uitest"
)

var registry = systems.All()

func init() { live.AdviceDelay = 0 }

// user works the whole program.
type user struct {
	*Shell
	*uitest.User
	app    fyne.App
	folder string
}

func newUser(t testing.TB, paths ...string) *user {
	u := &user{User: uitest.New(t), app: test.NewApp(), folder: t.TempDir()}
	t.Setenv("XDG_DOCUMENTS_DIR", u.folder) // where a dialog begins
	t.Cleanup(u.crash)
	u.start(paths...)
	return u
}

func (u *user) start(paths ...string) {
	u.beginToStart(paths...)
	u.Shell.Shown()
}

func (u *user) beginToStart(paths ...string) {
	u.User = uitest.New(u.T)
	u.Shell = New(u.app, Setup{Systems: registry, Examples: os.DirFS("../../../examples"), Manual: os.DirFS("../../.."),
		RecoveryFolder: u.path("recovery")}, paths)
}

// crash ends the program without its last chance to write anything.
func (u *user) crash() {
	u.startup.finish()
	u.crashWhileStarting()
}

func (u *user) crashWhileStarting() {
	u.stopPolling()
	u.files.Unwatch()
	k := u.recovery
	k.mutex.Lock()
	defer k.mutex.Unlock()
	if k.copy != nil && !k.closed {
		k.copy.Release()
	}
	k.closed = true
}

// Open opens a file or a folder, as dropping it on the window does.
func (u *user) Open(path string) { u.opener.open(path) }

// Current is the character in view, or nil.
func (u *user) Current() *model.Document {
	if t := u.character(); t != nil {
		return t.Document
	}
	return nil
}

func (u *user) path(name string) string { return filepath.Join(u.folder, name) }

func (u *user) write(name, text string) string {
	require.NoError(u.T, os.MkdirAll(filepath.Dir(u.path(name)), 0o755))
	require.NoError(u.T, os.WriteFile(u.path(name), []byte(text), 0o644))
	return u.path(name)
}

func (u *user) read(name string) string {
	data, _ := os.ReadFile(u.path(name))
	return string(data)
}

func (u *user) menu(label string) {
	u.T.Helper()
	items := commands()
	at := slices.IndexFunc(items, func(item *fyne.MenuItem) bool { return strings.HasPrefix(item.Label, label) })
	require.GreaterOrEqual(u.T, at, 0, label)
	items[at].Action()
}

func (u *user) page(title string) {
	u.Press(title + "|")
	u.inView.pages.Enter(u.inView.pages.Current())
}

func (u *user) create(game, name string) {
	u.menu("New")
	u.chooseGame(game)
	u.Types(name)
}

// chooseGame answers the question for a game, which a campaign of one game does not ask.
func (u *user) chooseGame(game string) {
	if kit.DialogOpen() {
		u.Types(game + "\n")
	}
}

// campaignWith opens the campaign c, with some files, and waits for its library.
func (u *user) campaignWith(files map[string]string) {
	require.NoError(u.T, os.MkdirAll(u.path("c"), 0o755))
	characters := 0
	for name, text := range files {
		u.write("c/"+name, text)
		if strings.HasSuffix(name, ".tsmith") {
			characters++
		}
	}
	u.Open(u.path("c"))
	u.listed(characters)
	if characters == 0 {
		u.Sees("This is the library.")
	}
}

// exported finishes the export dialog as text, and returns that.
func (u *user) exported() string {
	_ = os.Remove(u.path("out.txt")) // an earlier one
	u.Press("Export…")
	u.Types(u.path("out.txt") + "\n")
	u.Press("Done")
	return u.read("out.txt")
}

func (u *user) awaitRecoveryOf(text string) {
	u.Until("the recovery copy", func() bool {
		copies, _ := filepath.Glob(u.path("recovery/*.json"))
		return len(copies) == 1 && strings.Contains(u.read("recovery/"+filepath.Base(copies[0])), text)
	})
}
