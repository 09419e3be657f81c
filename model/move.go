package model

import (
	"errors"
	"path/filepath"
	"slices"
	"strings"

	"traitsmith/model/internal/disk"
)

// trashFolder is where a campaign's deleted files wait, so that a delete can be undone.
const trashFolder = ".trash"

// Stem is a file's name without its extension.
func Stem(path string) string { return strings.TrimSuffix(filepath.Base(path), filepath.Ext(path)) }

// Take moves a document's file into the folder, under a safe form of a name that no other file has.
func (f *Folder) Take(path, name string) (string, error) {
	stem := SafeName(name)
	extension := KindFor(path).Extension
	target := filepath.Join(f.path, stem+extension)
	switch here, key := disk.Same(filepath.Dir(path), f.path), nameKey(stem+extension); {
	case here && Stem(path) == stem:
		return path, nil
	case here && nameKey(filepath.Base(path)) == key && f.taken[key] <= 1: // only its own old spelling has the name
	default:
		target = f.freePath(stem, extension)
	}
	return target, fileError(path, disk.Move(path, target))
}

// keepInTrash puts what a file held into a campaign's trash, under that file's name.
func keepInTrash(campaign, path string, data []byte) error {
	trash, err := OpenFolder(filepath.Join(campaign, trashFolder))
	if err != nil {
		return err
	}
	return WriteFile(trash.freePath(SafeName(Stem(path)), filepath.Ext(path)), data)
}

// Move moves a file into a folder, under a name. Its document follows it, and so do the campaign's links to it.
func (f *Files) Move(path string, into *Folder, name string) (string, error) {
	var links []string
	for _, listing := range f.Library().Listings {
		if listing.isLink && !disk.IsLink(path) && disk.Same(listing.Path, path) {
			links = append(links, listing.Path)
		}
	}
	document := f.holder(path).document
	openedByLink := document != nil && slices.Contains(links, document.Path())
	moved, err := into.Take(path, name)
	if err != nil || moved == path {
		return path, err
	}
	defer f.wake()
	if document != nil && !openedByLink {
		document.state().moved(moved)
	}
	for _, link := range links {
		err = errors.Join(err, fileError(link, disk.Repoint(link, moved)))
	}
	return moved, err
}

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
	defer f.wake()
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
	defer f.wake()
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
