package chooser

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"fyne.io/fyne/v2/theme"

	"traitsmith/model"
	"traitsmith/ui/internal/kit"
)

// dialog is our own chooser.
type dialog struct {
	Request
	folder    string
	typedName string   // the name that stays while the user goes from folder to folder
	ticked    []string // paths

	window       *kit.Dialog
	usual, files *kit.List[entry]
	name         *kit.Field
	where        *kit.Text
	problem      *kit.Text
}

var placeholders = map[Kind]string{
	Folder:       "Leave this empty to choose the folder shown above",
	OpenAnything: "Leave this empty to choose all the files in this folder",
}

func (r Request) nameLabel() string {
	switch {
	case r.Kind == Folder && r.Name != "":
		return "Create or use a folder called"
	case r.Kind == Folder:
		return "Folder name (optional)"
	}
	return "File name"
}

func (r Request) showOurs() {
	d := &dialog{Request: r, typedName: r.Name, where: kit.Strong("").Limited(1), problem: kit.Warning("").Fixed(1)}
	d.usual = kit.NewList(d.row)
	d.files = kit.NewList(d.row)
	d.usual.Set(usualFolders(r.Start))
	d.usual.OnPress = d.press
	d.files.OnPress = d.press
	d.files.OnCurrent = func(e entry) {
		if d.ticked == nil {
			d.name.Set(e.name)
		}
	}
	if r.several {
		d.files.OnTick = d.tick
		d.files.OnSweep = d.sweep
	}
	d.name = kit.NewField(placeholders[r.Kind], func(typed string) {
		d.typedName = typed
		d.ticked = nil
		d.files.Set(d.files.Items())
	})
	d.name.OnEnter = d.accept
	d.name.OnArrow = d.files.Step

	top := kit.Row(0.4, kit.Grow(d.where), kit.Button("Up one folder", func() { d.enter(filepath.Dir(d.folder)) }))
	if r.Kind == Save || r.Kind == Folder {
		top.Add(kit.Button("New folder…", d.newFolder))
	}
	lists := kit.Panes(0.4, kit.Sized(11, 0, d.usual.Pressable), kit.Grow(kit.Card(d.files.Pressable)))
	body := kit.Column(0.4, top, kit.Grow(lists), kit.Labelled(r.nameLabel(), d.name))
	d.window = kit.NewDialog(r.Title, body)
	d.window.Width, d.window.Height = 56, 40
	d.window.Open(kit.Grow(d.problem), d.window.Cancel(), kit.Primary(r.Verb, d.accept))
	d.enter(r.firstFolder())
	d.name.Set(r.Name)
	d.name.SelectAll()
}

func (d *dialog) row() (kit.Object, func(entry)) {
	picture := kit.Icon(nil)
	name := kit.Body("").Limited(1)
	return kit.Row(0.4, picture, kit.Grow(name)), func(e entry) {
		icon := e.icon
		switch {
		case icon != nil:
		case slices.Contains(d.ticked, e.path):
			icon = theme.CheckButtonCheckedIcon()
		case d.several:
			icon = theme.CheckButtonIcon()
		default:
			icon = theme.FileIcon()
		}
		name.Set(e.name)
		if picture.Resource != icon {
			picture.SetResource(icon)
		}
	}
}

func (d *dialog) enter(folder string) {
	folder, _ = filepath.Abs(folder)
	found, err := model.Visible(folder)
	if err != nil {
		d.problem.Set(kit.Sentence(err))
		return
	}
	folders := foldersAbove(folder)
	files := []entry(nil)
	for _, file := range found {
		name := file.Name()
		path := filepath.Join(folder, name)
		switch {
		case file.IsDir() || !file.Type().IsRegular() && isFolder(path):
			folders = append(folders, entry{name, path, theme.FolderIcon()})
		case d.hasExtension(name):
			files = append(files, entry{name, path, nil})
		}
	}
	d.folder = folder
	d.ticked = nil
	d.where.Set(kit.ShortenedPath(folder, 56))
	d.problem.Set("")
	d.usual.Mark(slices.IndexFunc(d.usual.Items(), func(e entry) bool { return e.path == folder }))
	d.files.Set(append(folders, files...))
	d.files.MoveTo(0)
	d.name.Set("")
	if d.Kind == Save {
		d.name.Set(d.typedName)
	}
	kit.Focus(d.name)
	d.name.SelectAll()
}

func (d *dialog) press(e entry) {
	switch {
	case e.icon != nil:
		d.enter(e.path)
	case d.ticked != nil && !slices.Contains(d.ticked, e.path):
		d.tick(e)
	case d.Kind != Save:
		if d.ticked == nil {
			d.name.Set(e.name)
		}
		d.accept()
	}
}

func (d *dialog) tick(e entry) {
	switch at := slices.Index(d.ticked, e.path); {
	case e.icon != nil:
		d.enter(e.path)
	case at < 0:
		d.showTicked(append(d.ticked, e.path))
	default:
		d.showTicked(slices.Delete(d.ticked, at, at+1))
	}
}

func (d *dialog) sweep(entries []entry) {
	for _, e := range entries {
		if e.icon == nil && !slices.Contains(d.ticked, e.path) {
			d.ticked = append(d.ticked, e.path)
		}
	}
	d.showTicked(d.ticked)
}

func (d *dialog) showTicked(paths []string) {
	var names []string
	d.ticked = nil
	for _, path := range paths {
		d.ticked = append(d.ticked, path)
		names = append(names, `"`+filepath.Base(path)+`"`)
	}
	d.name.Set(strings.Join(names, " "))
	d.files.Set(d.files.Items())
}

func (d *dialog) newFolder() {
	kit.Focus(d.name) // for when the question closes
	kit.Prompt("New folder", fmt.Sprintf("Type a name for the folder. "+
		"It will be created in %s.", d.folder), "", "Create folder", func(name string) error {
		if name == "" {
			return errors.New("type a name for the folder")
		}
		folder := filepath.Join(d.folder, model.SafeName(name))
		_, err := model.OpenFolder(folder)
		if err == nil {
			d.enter(folder)
		}
		return err
	})
}

func (d *dialog) accept() {
	paths := []string{resolve(d.folder, d.name.Text)}
	if d.ticked != nil {
		paths = d.ticked
	} else if d.several {
		paths = resolveAll(d.folder, d.name.Text)
	}
	path := paths[0]
	missing := slices.IndexFunc(paths, func(path string) bool {
		_, err := os.Stat(path)
		return err != nil
	})
	takesFolder := d.Kind == Folder || d.Kind == OpenAnything
	switch {
	case len(paths) == 1 && isFolder(path) && (!takesFolder || strings.TrimSpace(d.name.Text) == ".."):
		if d.typedName == d.name.Text { // what was typed was the way, and no name
			d.typedName = d.Name
		}
		d.enter(path)
	case d.Kind == Save && !isFolder(filepath.Dir(path)):
		d.problem.Set(fmt.Sprintf("The folder %s does not exist.", filepath.Dir(path)))
	case d.Kind == Save:
		d.confirmSave(path, d.close, nil)
	case d.Kind == Folder && missing < 0 && !isFolder(path):
		d.problem.Set("That is a file. Choose a folder instead.")
	case d.Kind != Folder && missing >= 0:
		d.problem.Set(fmt.Sprintf("The file %s does not exist.", filepath.Base(paths[missing])))
	default:
		d.close(paths...)
	}
}

func (d *dialog) close(paths ...string) {
	d.window.Close()
	d.finish(paths...)
}
