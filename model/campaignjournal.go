package model

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"traitsmith/rules/journal"
)

// JournalPath is the file of the campaign's journal, which need not exist yet. Without a campaign it is empty.
func (l *Library) JournalPath() string {
	if at := slices.IndexFunc(l.Others, (*Listing).IsJournal); at >= 0 {
		return l.Others[at].Path
	}
	if l.Folder == "" {
		return ""
	}
	return filepath.Join(l.Folder, JournalName)
}

// Journal is the newest text of the campaign's journal, which is empty if there is none yet.
func (f *Files) Journal() (string, error) {
	n, err := f.NewestNote(f.Library().JournalPath())
	if errors.Is(err, fs.ErrNotExist) {
		return "", nil
	} else if err != nil {
		return "", err
	}
	return n.Text(), nil
}

// BeginJournal gives the campaign a journal unless it has one, and gives its path.
func (f *Files) BeginJournal() (string, error) {
	path := f.Library().JournalPath()
	if _, err := os.Lstat(path); !errors.Is(err, fs.ErrNotExist) {
		return path, nil
	}
	defer f.rescan()
	return path, WriteFile(path, []byte(journal.Opening))
}

// AddToJournal writes an entry into the campaign's journal.
func (f *Files) AddToJournal(entry journal.Entry) error { return f.changeJournal(entry.AddedTo) }

// changeJournal changes the file as well as a tab with unsaved edits, so that discarding those loses no entry.
func (f *Files) changeJournal(change func(string) string) error {
	path, err := f.BeginJournal()
	if err != nil {
		return err
	}
	return Notes.amendFile(f, path, func(n *Note) *Note { return rewordedNote(n, change) })
}

// record writes a step into the journal once it has been made, or takes it out again.
// The step stands even if that fails, so the failure goes to [Files.OnFailure].
func (f *Files) record(entry journal.Entry, isTakenBack bool) {
	if f.Library().Folder == "" || entry.ForGM == nil && entry.ForPlayers == nil {
		return
	}
	change := entry.AddedTo
	if isTakenBack {
		change = entry.RemovedFrom
	}
	if err := f.changeJournal(change); err != nil && f.OnFailure != nil {
		f.OnFailure(fmt.Errorf("the change was made, but could not be written in the journal: %w", err))
	}
}
