package model

import (
	"os"
	"path/filepath"
	"strings"
)

const trashFolder = ".trash"

// Stem is a file's name without its extension.
func Stem(path string) string { return strings.TrimSuffix(filepath.Base(path), filepath.Ext(path)) }

// Take moves a character file into the folder, under a safe form of a name that no other file has.
func (f *Folder) Take(path, name string) (string, error) {
	if filepath.Dir(path) == filepath.Clean(f.path) && Stem(path) == SafeName(name) {
		return path, nil
	}
	target := f.freePath(SafeName(name))
	return target, fileError(path, os.Rename(path, target))
}

// Trash is the hidden folder where the campaign's deleted files wait, so that a delete can be undone.
func (l *Library) Trash() (*Folder, error) { return OpenFolder(filepath.Join(l.Folder, trashFolder)) }

// Moved tells the document that its file is now at another path, or with "", that it has none any more.
func (d *Document) Moved(path string) {
	d.path, d.homeless = path, path == ""
	d.announce()
}
