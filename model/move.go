package model

import (
	"path/filepath"
	"strings"

	"traitsmith/model/internal/disk"
)

const trashFolder = ".trash"

// Stem is a file's name without its extension.
func Stem(path string) string { return strings.TrimSuffix(filepath.Base(path), filepath.Ext(path)) }

// Take moves a character file into the folder, under a safe form of a name that no other file has.
func (f *Folder) Take(path, name string) (string, error) {
	stem := SafeName(name)
	target := filepath.Join(f.path, stem+Extension)
	switch here, key := disk.Same(filepath.Dir(path), f.path), nameKey(stem+Extension); {
	case here && Stem(path) == stem:
		return path, nil
	case here && nameKey(filepath.Base(path)) == key && f.taken[key] <= 1: // only its own old spelling has the name
	default:
		target = f.freePath(stem, Extension)
	}
	return target, fileError(path, disk.Move(path, target))
}

// Trash is the hidden folder where the campaign's deleted files wait, so that a delete can be undone.
func (l *Library) Trash() (*Folder, error) { return OpenFolder(filepath.Join(l.Folder, trashFolder)) }

// Moved tells the document that its file is now at another path, or with "", that it has none any more.
func (d *Document) Moved(path string) {
	d.path, d.homeless = path, path == ""
	d.announce()
}
