package model

import (
	"errors"
	"path/filepath"
)

// Deleted is a file in the trash.
type Deleted struct {
	from, to string
	document AnyDocument
}

// Delete moves files to the campaign's trash. One that is open stays so, as unsaved work.
func (f *Files) Delete(paths ...string) (done []Deleted, err error) {
	trash, err := OpenFolder(filepath.Join(f.Library().Folder, trashFolder))
	if err != nil {
		return nil, err
	}
	defer f.rescan()
	for _, path := range paths {
		document := f.holder(path).document
		to, failure := trash.Take(path, Stem(path))
		if failure != nil {
			err = errors.Join(err, failure)
			continue
		}
		if document != nil && document.state().changeOnDisk() == ErrFileGone { // it is not, if only a link to it went
			document.state().moved("")
		}
		done = append(done, Deleted{path, to, document})
	}
	return done, err
}

// Undelete brings files back from the trash.
func (f *Files) Undelete(deleted []Deleted) (err error) {
	defer f.rescan()
	folders := map[string]*Folder{}
	for _, d := range deleted {
		parent := filepath.Dir(d.from)
		if folders[parent] == nil {
			folder, failure := OpenFolder(parent)
			if failure != nil {
				err = errors.Join(err, failure)
				continue
			}
			folders[parent] = folder
		}
		path, failure := folders[parent].Take(d.to, Stem(d.from))
		if failure == nil && d.document != nil && d.document.Path() == "" {
			d.document.state().moved(path)
		}
		err = errors.Join(err, failure)
	}
	return err
}

// trashFolder is where a campaign's deleted files wait, so that a delete can be undone.
const trashFolder = ".trash"

// keepInTrash puts what a file held into a campaign's trash, under that file's name.
func keepInTrash(campaign, path string, data []byte) error {
	trash, err := OpenFolder(filepath.Join(campaign, trashFolder))
	if err != nil {
		return err
	}
	return WriteFile(trash.freePath(SafeName(Stem(path)), filepath.Ext(path)), data)
}
