package model

import (
	"errors"
	"maps"
	"path"
	"path/filepath"
	"slices"

	"traitsmith/rules"
	"traitsmith/rules/character"
	"traitsmith/rules/note"
	"traitsmith/rules/scene"
	"traitsmith/rules/words"
)

// Rename gives a document and its file a new name, and mends the links to it. It gives the file's new path.
func (f *Files) Rename(path, name string) (string, error) {
	if words.IsBlank(name) {
		return path, errors.New("the name is empty; type a name")
	}
	before := f.Library().Index()
	folder, err := OpenFolder(filepath.Dir(path))
	if err != nil {
		return path, err
	}
	kind := kindFor(path)
	if kind == &Notes.Kind {
		name = note.Linkable(name)
	}
	moved, err := f.Move(path, folder, name)
	if err != nil {
		return moved, err
	}
	switch kind {
	case &Notes.Kind:
		name = Stem(moved)
	case &Scenes.Kind:
		err = Scenes.change(f, moved, func(s *scene.Scene) *scene.Scene {
			return s.Try(func(s *scene.Scene) { s.Title = name })
		})
	case &Characters.Kind:
		err = f.Change(moved, func(s *rules.Sheet) (*rules.Sheet, error) {
			return s.Try(func(b *character.Build) { b.Name = name }), nil
		})
	}
	if err != nil {
		return moved, err
	}
	return moved, f.mendLinks(before, renaming{was: path, is: moved, names: map[scene.ID]string{0: name}})
}

// renaming is a file that has a new name, or in whose scene someone has.
type renaming struct {
	was, is string              // its paths
	names   map[scene.ID]string // the new ones, by the member; 0 is the document itself
}

// renamedIn finds the names in a document that differ from those that the library has for its file.
func (x *Index) renamedIn(document AnyDocument) renaming {
	r := renaming{was: document.Path(), is: document.Path(), names: map[scene.ID]string{}}
	for _, target := range x.targets {
		if target.Path != r.was || target.Err != nil {
			continue
		}
		name := document.Title()
		if played, isScene := document.(*SceneDocument); isScene && target.Member != 0 {
			name = target.Name
			if m, stays := played.current.Member(target.Member); stays && isSamePerson(m.Sheet, target.Person()) {
				name = m.Name()
			}
		}
		if name != target.Name {
			r.names[target.Member] = name
		}
	}
	return r
}

// isSamePerson tells a member with a new name from one that was rolled anew, which keeps only its id.
func isSamePerson(a, b *rules.Sheet) bool {
	return maps.Equal(a.Build.Scores, b.Build.Scores) || maps.Equal(a.Build.Details, b.Build.Details)
}

// mendLinks rewrites the links that led to something before it was renamed, in the library and in the open documents.
func (f *Files) mendLinks(before *Index, r renaming) (failures error) {
	if len(r.names) == 0 {
		return nil
	}
	for _, from := range f.filesThatLink(before) {
		now := from.path
		if now == r.was {
			now = r.is
		}
		mend := func(text string) string { return r.mended(before, text, from.path) }
		if changesAny(from.prose, mend) {
			failures = errors.Join(failures, from.reword(now, mend))
		}
	}
	return failures
}

func (r renaming) mended(before *Index, text, from string) string {
	return note.Relinked(text, func(link note.Link) string { return r.newName(before, link, from) })
}

func changesAny(texts []string, change func(string) string) bool {
	return slices.ContainsFunc(texts, func(text string) bool { return change(text) != text })
}

// newName keeps the folders and the extension that a link is written with. It is empty for a link to anything else.
func (r renaming) newName(before *Index, link note.Link, from string) string {
	target, found := before.Find(link, from)
	name := note.Linkable(r.names[target.Member])
	if !found || target.Path != r.was || name == "" || link.Name == "" {
		return ""
	}
	if target.hasExtensionOf(link.Name) {
		name = filepath.Base(r.is)
	}
	if folders, _ := path.Split(link.Name); linkKey(link.Name) != linkKey(target.Name) {
		return folders + name
	}
	return name
}

// linker is a file or an open document that may hold links.
type linker struct {
	path   string
	prose  []string
	reword func(path string, change func(string) string) error
}

func (f *Files) filesThatLink(x *Index) (all []linker) {
	isOpen := map[string]bool{}
	for _, document := range f.Documents() {
		if document.Path() == "" || x.library.Holds(document.Path()) {
			isOpen[document.Path()] = true
			all = append(all, document.linker(f))
		}
	}
	for _, listing := range slices.Concat(x.library.Listings, x.library.Others) {
		if !isOpen[listing.Path] && listing.prose != nil {
			reword := func(path string, change func(string) string) error {
				return listing.Kind.reword(f, path, change)
			}
			all = append(all, linker{listing.Path, listing.prose, reword})
		}
	}
	return all
}

func (d *Editable[T]) linker(f *Files) linker {
	return linker{d.path, optional(d.kind.Prose, d.current), func(path string, change func(string) string) error {
		if path == "" {
			d.Replace(d.kind.Reworded(d.current, change))
			return nil
		}
		return d.kind.reword(f, path, change)
	}}
}

// unsavedRenamings takes note of the names that have been typed over in tabs. The function that it gives says what a
// library's files would hold once the links to those were mended.
func (f *Files) unsavedRenamings() func(*Library) map[string][]byte {
	before := f.Library().Index()
	var all []renaming
	for _, document := range f.Documents() {
		if r := before.renamedIn(document); len(r.names) > 0 {
			all = append(all, r)
		}
	}
	return func(library *Library) map[string][]byte {
		mended := map[string][]byte{}
		for _, listing := range slices.Concat(library.Listings, library.Others) {
			mend := func(text string) string {
				for _, r := range all {
					text = r.mended(before, text, listing.Path)
				}
				return text
			}
			if changesAny(listing.prose, mend) {
				mended[listing.Path] = listing.Kind.rewordedFile(listing, mend)
			}
		}
		return mended
	}
}
