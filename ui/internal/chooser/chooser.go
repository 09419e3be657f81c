// Package chooser asks for a file or a folder. Unlike Fyne's dialogs it works from the keyboard,
// and it only gives a path, so that choosing a file to save to never empties it.
package chooser

import (
	"os"
	"path/filepath"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"traitsmith/model"
	"traitsmith/ui/internal/kit"
)

// Kind is what is asked for.
type Kind int

const (
	Open         Kind = iota
	OpenAnything      // a file, or a folder for all that is in it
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
}

const lastFolderKey = "folder"

type entry struct {
	name   string
	folder bool
}

type chooser struct {
	Request
	chosen  func(path string)
	folder  string
	dialog  *kit.Dialog
	list    *kit.List[entry]
	name    *kit.Field
	where   *kit.Text
	problem *kit.Text
}

// Show asks, and calls chosen unless the user cancels.
func (r Request) Show(chosen func(path string)) {
	c := &chooser{Request: r, chosen: chosen, where: kit.Strong("").Limited(2), problem: kit.Warning("")}
	c.list = kit.NewList(func() (kit.Object, func(entry)) {
		icon, name := kit.Icon(theme.FileIcon()), kit.Body("").Limited(1)
		return kit.Row(0.4, icon, kit.Grow(name)), func(e entry) {
			name.Set(e.name)
			if icon.SetResource(theme.FileIcon()); e.folder {
				icon.SetResource(theme.FolderIcon())
			}
		}
	})
	c.list.OnCurrent, c.list.OnPress = func(e entry) { c.name.Set(e.name) }, c.press
	c.name = kit.NewField(
		map[Kind]string{Folder: "Empty for the folder above, or a new name", OpenAnything: "Empty for the whole folder above"}[r.Kind],
		nil,
	)
	c.name.OnEnter, c.name.OnArrow = c.accept, c.list.Step
	home, _ := os.UserHomeDir()
	places := kit.Row(0.4, kit.Grow(c.where),
		kit.Button("Up", func() { c.enter(filepath.Dir(c.folder)) }), kit.Button("Home", func() { c.enter(home) }))
	c.dialog = kit.NewDialog(
		r.Title,
		kit.Column(0.5, places, kit.Grow(kit.Card(c.list.Pressable)), kit.Labelled("Name, or a whole path", c.name), c.problem),
	)
	c.dialog.Width, c.dialog.Height = 50, 40
	c.dialog.Open(c.dialog.Cancel(), kit.Primary(r.Verb, c.accept))

	c.enter(r.firstFolder(home))
	c.name.Set(r.Name)
	c.name.SelectAll()
}

func (r Request) firstFolder(home string) string {
	for _, folder := range []string{r.Start, fyne.CurrentApp().Preferences().String(lastFolderKey), filepath.Join(home, "Documents"), home, os.TempDir()} {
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

func (c *chooser) wanted(name string) bool {
	return slices.Contains(c.Extensions, strings.ToLower(filepath.Ext(name)))
}

func (c *chooser) enter(folder string) {
	folder, _ = filepath.Abs(folder)
	found, err := os.ReadDir(folder)
	if err != nil {
		c.problem.Set(kit.Sentence(&model.FileError{Path: folder, Cause: err}))
		return
	}
	var folders, files []entry
	for _, file := range found {
		switch name := file.Name(); {
		case strings.HasPrefix(name, "."):
		case file.IsDir() || !file.Type().IsRegular() && isFolder(filepath.Join(folder, name)):
			folders = append(folders, entry{name, true})
		case c.wanted(name):
			files = append(files, entry{name, false})
		}
	}
	model.SortByName(folders, func(e entry) string { return e.name })
	model.SortByName(files, func(e entry) string { return e.name })
	c.folder = folder
	c.where.Set(folder)
	c.problem.Set("")
	c.list.Set(slices.Concat([]entry{{"..", true}}, folders, files))
	c.list.MoveTo(0)
	if c.name.Set(""); c.Kind == Save {
		c.name.Set(c.Name)
	}
	kit.Focus(c.name)
}

func (c *chooser) press(e entry) {
	if e.folder {
		c.enter(filepath.Join(c.folder, e.name))
	} else if c.name.Set(e.name); c.Kind != Save {
		c.accept()
	}
}

func (c *chooser) accept() {
	typed := strings.Trim(c.name.Text, ` "`) // Windows copies a path in quotes
	path := filepath.Clean(typed)
	if rest, atHome := strings.CutPrefix(filepath.ToSlash(typed), "~/"); atHome {
		home, _ := os.UserHomeDir()
		path = filepath.Join(home, rest)
	} else if !filepath.IsAbs(path) {
		path = filepath.Join(c.folder, path)
	}
	_, missing := os.Stat(path)
	takesFolder := c.Kind == Folder || c.Kind == OpenAnything
	switch {
	case isFolder(path) && (!takesFolder || typed == ".."):
		c.enter(path)
	case c.Kind == Save:
		c.save(path)
	case c.Kind == Folder && missing == nil && !isFolder(path):
		c.problem.Set("That is a file, and a folder is needed.")
	case c.Kind != Folder && missing != nil:
		c.problem.Set("There is no such file.")
	default:
		c.finish(path)
	}
}

func (c *chooser) save(path string) {
	if !c.wanted(path) {
		path += c.Extensions[0]
	}
	if _, err := os.Stat(path); err != nil {
		c.finish(path)
		return
	}
	kit.Offer("Replace "+filepath.Base(path)+"?", "A file of that name is already there.",
		kit.Answer{Label: "Replace it", Action: func() { c.finish(path) }}, kit.Answer{Label: "Choose another name"})
}

func (c *chooser) finish(path string) {
	fyne.CurrentApp().Preferences().SetString(lastFolderKey, filepath.Dir(path))
	c.dialog.Close()
	c.chosen(path)
}
