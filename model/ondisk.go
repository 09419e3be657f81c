package model

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"

	"traitsmith/model/internal/disk"
	"traitsmith/rules"
)

// What another program can do to an open document's file, besides making it unreadable.
var (
	ErrChangedOnDisk = errors.New("another program has changed the file since it was opened")
	ErrFileGone      = errors.New("the file has been moved or deleted")
)

// Trouble is what [Files] last found wrong with the document's file: nothing, [ErrChangedOnDisk] while there are edits
// on both sides, [ErrFileGone], or why the file cannot be read.
func (d *fileState) Trouble() error { return d.trouble }

// changeOnDisk says how the file differs from what the document last read or wrote, if it does.
func (d *fileState) changeOnDisk() error {
	data, err := disk.Read(d.path)
	switch {
	case errors.Is(err, fs.ErrNotExist) && d.onDisk == "": // it has its place, but has never been written
		return nil
	case errors.Is(err, fs.ErrNotExist):
		return ErrFileGone
	case errors.Is(err, disk.ErrTooLarge) || err == nil && digest(data) != d.onDisk:
		return ErrChangedOnDisk
	}
	return fileError(d.path, err)
}

// follow looks at the file, and takes another program's version of it unless there are edits here.
func (d *Editable[T]) follow(registry *rules.Registry) {
	if d.path == "" {
		return
	}
	trouble := d.changeOnDisk()
	if trouble == ErrChangedOnDisk {
		content, data, err := d.kind.load(registry, d.path)
		if err == nil && !d.edited() {
			d.adopt(content, data)
			return
		}
		trouble = cmp.Or(err, trouble)
	}
	if fmt.Sprint(trouble) != fmt.Sprint(d.trouble) {
		d.trouble = trouble
		d.announce()
	}
}

func (d *Editable[T]) save(f *Files) error {
	campaign := f.Library().Folder
	switch {
	case d.path != "":
		d.follow(f.registry)
		if d.trouble != nil {
			return d.trouble
		}
		return d.write(d.path, d.current)
	case d.trouble != nil || campaign == "" || !optional(d.kind.NamesItsFile, d.current):
		return ErrFileGone
	}
	folder, err := OpenFolder(campaign)
	if err != nil {
		return err
	}
	return d.write(folder.freePath(SafeName(d.Title()), d.kind.Extension), d.current)
}

func (d *Editable[T]) saveAs(f *Files, path string) error {
	if err := f.prepareOverwrite(path, d.state()); err != nil {
		return err
	}
	return d.write(path, d.current)
}

// write saves a state of the content, and only then shows it. After a failure the document is as it was.
func (d *Editable[T]) write(path string, content T) error {
	data, err := d.kind.save(path, content)
	if err == nil {
		d.path = path
		d.adopt(content, data)
	}
	return err
}

// Reload takes the content from its file again, as one undo step.
func (d *Editable[T]) Reload(registry *rules.Registry) error {
	content, data, err := d.kind.load(registry, d.path)
	if err == nil {
		d.adopt(content, data)
	}
	return err
}

// adopt shows what the file now holds.
func (d *Editable[T]) adopt(content T, data []byte) {
	d.wrote(content, data)
	d.push("", content)
	d.announce()
}

// moved tells the document that its file is now at another path, or with "", that it has none any more.
func (d *fileState) moved(path string) {
	d.path = path
	d.trouble = nil
	if path == "" {
		d.trouble = ErrFileGone
	}
	d.announce()
}
