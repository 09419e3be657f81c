// Package chooser asks for files or a folder: on Windows in the system's dialog, and elsewhere in one of our own.
// Unlike Fyne's, that works from the keyboard, and only gives a path, so that choosing a file to
// save to never empties it.
package chooser

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"github.com/adrg/xdg"

	"traitsmith/ui/internal/kit"
	"traitsmith/ui/internal/platform"
)

// Kind is what is asked for.
type Kind int

const (
	Open         Kind = iota
	OpenAnything      // files, or where the dialog is ours, a folder for all that is in it
	Save
	Folder // which need not exist yet
)

// Request is a question for a path.
type Request struct {
	Kind        Kind
	Title, Verb string
	Start       string                   // the folder to begin in; by default, the last one used
	Avoid       func(folder string) bool // if set, the folders not to begin in
	Name        string                   // the name to suggest
	Extensions  []string                 // of the files to list; Save adds the first to a name that has none of them

	several bool
	chosen  func(paths []string)
}

const lastFolderKey = "folder"

// Show asks, and calls chosen unless the user cancels.
func (r Request) Show(chosen func(path string)) {
	r.chosen = func(paths []string) { chosen(paths[0]) }
	r.show()
}

// ShowSeveral is Show for any number of files.
func (r Request) ShowSeveral(chosen func(paths []string)) {
	r.several = true
	r.chosen = chosen
	r.show()
}

func (r Request) show() {
	xdg.Reload() // the user may have moved their folders since the start
	native := platform.FileDialog{
		Title:       r.Title,
		Verb:        r.Verb,
		Folder:      r.firstFolder(),
		Name:        r.Name,
		Extensions:  r.Extensions,
		Save:        r.Kind == Save,
		PicksFolder: r.Kind == Folder,
		Several:     r.several,
	}
	ask := native.Over(kit.Window())
	suggested := filepath.Join(native.Folder, r.Name)
	if ask == nil {
		r.showOurs()
		return
	}
	// The system's dialog picks only a folder that is there.
	made := r.Kind == Folder && os.Mkdir(suggested, 0o777) == nil
	lift := kit.Veil()
	kit.Background(func() func() {
		paths, err := ask()
		if made {
			_ = os.Remove(suggested) // unless the user has put something in it; a caller makes its folder anyway
		}
		return func() {
			lift()
			switch {
			case err != nil:
				r.showOurs()
			case r.Kind == Save && paths != nil && !r.hasExtension(paths[0]):
				// The system takes the end of a name such as "Dr. No" for an extension.
				r.confirmSave(paths[0], r.finish, r.show)
			case paths != nil:
				r.finish(paths...)
			}
		}
	})
}

// Documents is where a user keeps their files.
func Documents() string {
	xdg.Reload()
	return Request{Start: xdg.UserDirs.Documents}.firstUsableFolder()
}

func (r Request) firstFolder() string {
	return r.firstUsableFolder(fyne.CurrentApp().Preferences().String(lastFolderKey), xdg.UserDirs.Documents)
}

// firstUsableFolder gives the first folder that will do: the request's own, then some others, and then the user's home.
func (r Request) firstUsableFolder(others ...string) string {
	for _, folder := range slices.Concat([]string{r.Start}, others, []string{xdg.Home, os.TempDir()}) {
		if isFolder(folder) && (r.Avoid == nil || !r.Avoid(folder)) {
			return folder
		}
	}
	return "."
}

func isFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

func (r Request) hasExtension(name string) bool {
	return slices.Contains(r.Extensions, strings.ToLower(filepath.Ext(name)))
}

// confirmSave completes a name, and asks before a file of that name is replaced.
func (r Request) confirmSave(path string, confirmed func(...string), declined func()) {
	if !r.hasExtension(path) {
		path += r.Extensions[0]
	}
	if _, err := os.Stat(path); err != nil {
		confirmed(path)
		return
	}
	kit.Offer(fmt.Sprintf("Replace %s?", filepath.Base(path)),
		"A file with that name already exists. If you replace it, its contents will be lost.",
		kit.Answer{Label: "Replace file", Action: func() { confirmed(path) }},
		kit.Answer{Label: "Choose another name", Action: declined})
}

func (r Request) finish(paths ...string) {
	fyne.CurrentApp().Preferences().SetString(lastFolderKey, filepath.Dir(paths[0]))
	r.chosen(paths)
}
