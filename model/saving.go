package model

import (
	"errors"
	"io/fs"

	"traitsmith/model/internal/disk"
	"traitsmith/rules"
	"traitsmith/rules/character"
)

// Save writes a document to its file, unless there is [Document.Trouble] with that, which it then returns.
func (f *Files) Save(document *Document) error {
	defer f.wake()
	return document.saveIfUntroubled(f.registry)
}

// SaveAs writes a document to a file that the GM has chosen, whatever is there.
// A character that has a new name, and leaves its old file behind, is another character from then on.
func (f *Files) SaveAs(document *Document, path string) error {
	if err := f.makeRoom(path, document); err != nil {
		return err
	}
	defer f.wake()
	identity := document.current.Build.Identity
	old, err := Load(f.registry, document.path)
	if err != nil || identity == "" || disk.Same(document.path, path) || old.Build.Name == document.current.Build.Name {
		return document.SaveAs(path)
	}
	renewed := Identified(document.current)
	data, err := save(path, renewed.Build)
	if err == nil {
		document.path = path
		document.identify(renewed.Build.Identity)
		document.adopt(renewed, data)
	}
	return err
}

// makeRoom prepares to write over a file. It refuses one that another document has open.
func (f *Files) makeRoom(path string, writer *Document) error {
	if other := f.At(path); other != nil && other != writer || f.otherAt(path) != nil {
		return fileError(path, errOpenInATab)
	}
	if writer == nil {
		return f.keepUnseen(path, "")
	}
	return f.keepUnseen(path, writer.onDisk)
}

// keepUnseen puts what a campaign's file holds into its trash, unless that has the digest that the writer has seen.
// It refuses a file that cannot be read.
func (f *Files) keepUnseen(path, seen string) error {
	data, err := disk.Read(path)
	switch library := f.Library(); {
	case errors.Is(err, fs.ErrNotExist):
		return nil
	case err != nil:
		return fileError(path, err)
	case library.Holds(path) && digest(data) != seen:
		return keepInTrash(library.Folder, path, data)
	}
	return nil
}

// Create saves a character in a new file of a folder. Any goroutine may call it.
func (f *Files) Create(folder *Folder, b *character.Build) (string, error) {
	defer f.wake()
	return folder.Add(b)
}

// Change changes the newest version of the character in a file, or after a failure, nothing.
// A file whose edition changes leaves its old version in the trash, since no move leads back.
// One that is open changes as one undo step, and is saved unless it had unsaved work. Any goroutine may change one that is not.
func (f *Files) Change(path string, change func(*rules.Sheet) (*rules.Sheet, error)) error {
	if document := f.At(path); document != nil {
		return f.changeOpen(document, change)
	}
	old, err := Load(f.registry, path)
	if err != nil {
		return err
	}
	sheet, err := change(old)
	if err != nil {
		return err
	}
	if err := f.keepOldEdition(path, old, sheet); err != nil {
		return err
	}
	defer f.wake()
	return Save(path, sheet.Build)
}

func (f *Files) keepOldEdition(path string, old, changed *rules.Sheet) error {
	if old.Rules.Edition == changed.Rules.Edition || !f.Library().Holds(path) {
		return nil
	}
	data, err := disk.Read(path)
	if err != nil {
		return fileError(path, err)
	}
	return keepInTrash(f.Library().Folder, path, data)
}

func (f *Files) changeOpen(document *Document, change func(*rules.Sheet) (*rules.Sheet, error)) error {
	document.follow(f.registry)
	sheet, err := change(document.current)
	if err != nil {
		return err
	}
	if document.path == "" || document.Modified() {
		document.Replace(sheet)
		return nil
	}
	if err := f.keepOldEdition(document.path, document.current, sheet); err != nil {
		return err
	}
	defer f.wake()
	return document.write(document.path, sheet)
}
