package model

import (
	"slices"

	"traitsmith/model/internal/disk"
	"traitsmith/rules"
)

// otherDocument is one that is no character: a scene, a game or house rules.
type otherDocument interface {
	Path() string
	Trouble() error
	OnChange(func())
	follow(*rules.Registry)
}

// openOther is what any goroutine may know of one.
type openOther struct {
	document otherDocument
	path     string
	stamp    disk.Stamp // of the file, when the two were last found to agree
}

func (f *Files) addOther(document otherDocument) {
	f.mutex.Lock()
	f.others = append(f.others, openOther{document: document, path: document.Path()})
	f.mutex.Unlock()
	document.OnChange(func() { f.noteOther(document, disk.Stamp{}) })
}

func (f *Files) noteOther(document otherDocument, stamp disk.Stamp) {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	if at := slices.IndexFunc(f.others, func(open openOther) bool { return open.document == document }); at >= 0 {
		f.others[at] = openOther{document, document.Path(), stamp}
	}
}

func (f *Files) closeOther(document otherDocument) {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	f.others = slices.DeleteFunc(f.others, func(open openOther) bool { return open.document == document })
}

func (f *Files) openOthers() []openOther {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	return slices.Clone(f.others)
}

func (f *Files) otherAt(path string) otherDocument {
	for _, open := range f.openOthers() {
		if open.path != "" && open.path == path || disk.Same(open.path, path) { // it may be still to be written
			return open.document
		}
	}
	return nil
}
