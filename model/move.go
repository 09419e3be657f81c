package model

import (
	"errors"
	"path/filepath"
	"slices"
	"strings"

	"traitsmith/model/internal/disk"
)

// Stem is a file's name without its extension.
func Stem(path string) string { return strings.TrimSuffix(filepath.Base(path), filepath.Ext(path)) }

// Take moves a document's file into the folder, under a safe form of a name that no other file has.
func (f *Folder) Take(path, name string) (string, error) {
	stem := SafeName(name)
	extension := kindFor(path).Extension
	target := filepath.Join(f.path, stem+extension)
	here := disk.Same(filepath.Dir(path), f.path)
	switch key := nameKey(stem + extension); {
	case here && Stem(path) == stem:
		return path, nil
	case here && nameKey(filepath.Base(path)) == key && f.taken[key] <= 1: // only its own old spelling has the name
	default:
		target = f.freePath(stem, extension)
	}
	return target, fileError(path, disk.Move(path, target))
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
	defer f.rescan()
	if document != nil && !openedByLink {
		document.state().moved(moved)
	}
	err = f.keepPlace(path, moved)
	for _, link := range links {
		err = errors.Join(err, fileError(link, disk.Repoint(link, moved)))
	}
	return moved, err
}
