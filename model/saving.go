package model

import (
	"errors"
	"io/fs"

	"traitsmith/model/internal/disk"
	"traitsmith/rules"
	"traitsmith/rules/character"
)

// Save writes a document to its file, unless there is [Editable.Trouble] with that, which it then returns.
// One that has no file gives [ErrFileGone], unless its kind names a file by itself.
func (f *Files) Save(document AnyDocument) error {
	defer f.rescan()
	return document.save(f)
}

// SaveAs writes a document to a file that the GM has chosen, whatever is there.
func (f *Files) SaveAs(document AnyDocument, path string) error {
	defer f.rescan()
	return document.saveAs(f, path)
}

var errOpenInATab = errors.New("this file is open in a tab; choose another name")

// prepareOverwrite prepares to write over a file. What a campaign's file holds goes to the trash, unless the writer,
// which may be nil, has seen it. It refuses a file that cannot be read, or that another document has open.
func (f *Files) prepareOverwrite(path string, writer *fileState) error {
	if holder := f.holder(path).document; holder != nil && holder.state() != writer {
		return fileError(path, errOpenInATab)
	}
	return f.trashIfUnseen(path, writer)
}

func (f *Files) trashIfUnseen(path string, writer *fileState) error {
	data, err := disk.Read(path)
	switch library := f.Library(); {
	case errors.Is(err, fs.ErrNotExist):
		return nil
	case err != nil:
		return fileError(path, err)
	case library.Holds(path) && (writer == nil || digest(data) != writer.onDisk):
		return keepInTrash(library.Folder, path, data)
	}
	return nil
}

// Create saves a character in a new file of a folder. Any goroutine may call it.
func (f *Files) Create(folder *Folder, b *character.Build) (string, error) {
	defer f.rescan()
	return folder.Add(b)
}

// SaveInCampaign gives an open character that has no file yet one of its own, in the campaign's main folder.
func (f *Files) SaveInCampaign(document *Document) error {
	folder, err := OpenFolder(f.Library().Folder)
	if err != nil {
		return err
	}
	return f.SaveAs(document, folder.freePath(SafeName(document.FileName()), Extension))
}

// Change changes the newest version of the character in a file, or after a failure, nothing.
// A file whose edition changes leaves its old version in the trash, since no move leads back.
// One that is open changes as one undo step, and is saved unless it had unsaved work. Any goroutine may change one that
// is not.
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
	defer f.rescan()
	return Save(path, sheet.Build)
}

func (f *Files) keepOldEdition(path string, old, changed *rules.Sheet) error {
	if old.Rules.Edition == changed.Rules.Edition {
		return nil
	}
	return f.trashIfUnseen(path, nil)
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
	defer f.rescan()
	return document.write(document.path, sheet)
}
