package model

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"traitsmith/model/internal/disk"
	"traitsmith/rules"
	"traitsmith/rules/scene"
	"traitsmith/rules/words"
)

// NewestOutline is [Library.Outline] for a folder of the campaign as it is now, with the unsaved edits of open tabs,
// so that no change of its order rests on a library that lags. It reads only the files that the library has not seen.
func (f *Files) NewestOutline(folder string) (Outline, error) {
	entries, err := os.ReadDir(folder)
	if err != nil {
		return Outline{}, fileError(folder, err)
	}
	w := &watcher{current: f.Library()}
	place := w.place(folder)
	known := map[string]*Listing{}
	for _, listing := range w.current.Others {
		known[listing.Path] = listing
	}
	one := Library{Folder: w.current.Folder, orders: map[string]storedOrder{place: readOrder(folder)}}
	reader := NewReader(f.registry)
	for _, entry := range entries {
		if path := filepath.Join(folder, entry.Name()); !entry.IsDir() && !disk.Hidden(entry) && isOther(path) {
			one.Others = append(one.Others, w.list(reader, path, known[path]))
		}
	}
	f.takeInEdits(&one, f.unsavedEdits())
	one.arrange()
	return one.Outline(place), nil
}

// IndexOf is the place of a file among the parts, or −1.
func (o Outline) IndexOf(path string) int {
	return slices.IndexFunc(o.Parts, func(p Part) bool { return !p.IsRest() && p.Path == path })
}

// reorder changes the newest order of a folder, and writes nothing if that stays as it is.
func (f *Files) reorder(folder string, change func(*Outline)) error {
	outline, err := f.NewestOutline(folder)
	if err != nil {
		return err
	}
	before := slices.Clone(outline.Parts)
	change(&outline)
	if slices.EqualFunc(before, outline.Parts, func(a, b Part) bool { return a.Listing == b.Listing }) {
		return nil
	}
	return f.SetOrder(folder, outline.Parts)
}

// PutLast puts some scenes and notes of one folder at the end of its order.
func (f *Files) PutLast(paths ...string) error {
	return f.reorder(filepath.Dir(paths[0]), func(o *Outline) {
		for _, path := range paths {
			if at := o.IndexOf(path); at >= 0 {
				part := o.Parts[at]
				o.Parts = append(slices.Delete(o.Parts, at, at+1), part)
			}
		}
	})
}

// Shift moves some scenes and notes of one folder past their neighbours: up with −1, and down with +1.
// The rests stay where they are.
func (f *Files) Shift(paths []string, by int) error {
	return f.reorder(filepath.Dir(paths[0]), func(o *Outline) {
		each := slices.All(o.Parts)
		if by > 0 {
			each = slices.Backward(o.Parts)
		}
		neighbour := -1 // the last that was met and is not to move
		for at, part := range each {
			switch {
			case part.IsRest():
			case !slices.Contains(paths, part.Path):
				neighbour = at
			case neighbour >= 0:
				o.Parts[at], o.Parts[neighbour] = o.Parts[neighbour], o.Parts[at]
				neighbour = at
			}
		}
	})
}

// CreateScene saves a new scene in a folder of the campaign. The party is on its first side, unless any of it is of
// another edition.
func (f *Files) CreateScene(folder *Folder, rs *rules.RuleSet, title string) (path string, err error) {
	defer f.rescan()
	document := NewSceneDocument(scene.New(rs).Try(func(s *scene.Scene) { s.Title = title }))
	var party []scene.Member
	for _, m := range f.Party(rs.ID) {
		party = append(party, scene.Member{Sheet: m.Sheet, File: f.LinkFor(document, m.File)}.Placed())
	}
	if withParty, err := document.Scene().Add(party...); err == nil {
		document.Replace(withParty)
		f.IdentifyCast(document)
	}
	path = folder.freePath(SafeName(title), SceneExtension)
	_, err = Scenes.save(path, document.Scene())
	return path, err
}

// DuplicatePart copies the newest version of a scene or a note, and puts the copy after it. The copy of a scene has
// not been played.
func (f *Files) DuplicatePart(path string) error {
	const mark = " (copy)"
	defer f.rescan()
	folder, err := OpenFolder(filepath.Dir(path))
	if err != nil {
		return err
	}
	copied := folder.freePath(SafeName(Stem(path)+mark), kindFor(path).Extension)
	if IsSceneFile(path) {
		err = f.copyScene(path, copied, strings.TrimPrefix(Stem(copied), Stem(path)))
	} else {
		err = f.copyFile(path, copied)
	}
	if err != nil {
		return err
	}
	return f.reorder(folder.path, func(o *Outline) {
		if at := o.IndexOf(copied); at >= 0 && o.IndexOf(path) >= 0 {
			part := o.Parts[at]
			o.Parts = slices.Delete(o.Parts, at, at+1)
			o.Parts = slices.Insert(o.Parts, o.IndexOf(path)+1, part)
		}
	})
}

func (f *Files) copyScene(from, to, mark string) error {
	s, err := Scenes.newest(f, from)
	if err == nil {
		_, err = Scenes.save(to, s.Restart().Try(func(s *scene.Scene) { s.Title = s.Name() + mark }))
	}
	return err
}

func (f *Files) copyFile(from, to string) error {
	data, err := disk.Read(from)
	if document := f.holder(from).document; document != nil && document.Modified() {
		data = unsavedText(document)
	}
	if err != nil {
		return fileError(from, err)
	}
	return WriteFile(to, data)
}

// RenameAdventure renames a folder of the campaign, whose open documents follow it, and gives its new path.
// The top of the campaign only gets a title, and so does a folder whose name cannot hold all of the new one.
func (f *Files) RenameAdventure(folder, name string) (string, error) {
	if words.IsBlank(name) {
		return folder, errors.New("the name is empty; type a name")
	}
	renamed := filepath.Join(filepath.Dir(folder), SafeName(name))
	if disk.Same(folder, f.Library().Folder) {
		renamed = folder
	} else if err := f.moveFolder(folder, renamed); err != nil {
		return folder, err
	}
	if name == filepath.Base(renamed) {
		name = ""
	}
	if name == readOrder(renamed).Title {
		return renamed, nil
	}
	return renamed, f.SetTitle(renamed, name)
}

func (f *Files) moveFolder(from, to string) error {
	if _, err := os.Lstat(to); err == nil && !disk.Same(from, to) {
		return fmt.Errorf("the name “%s” is already in use there; choose another name", filepath.Base(to))
	} else if from == to {
		return nil
	}
	if err := disk.Move(from, to); err != nil {
		return fileError(from, err)
	}
	defer f.rescan()
	for _, document := range f.Documents() {
		if within, isInside := strings.CutPrefix(document.Path(), from+string(filepath.Separator)); isInside {
			document.state().moved(filepath.Join(to, within))
		}
	}
	return nil
}
