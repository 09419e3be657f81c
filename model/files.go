package model

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"time"

	"traitsmith/model/internal/disk"
	"traitsmith/rules"
)

// Files owns a program's files. For each it knows what is on the disk, which document has it open, and which is newer.
// Use it from the documents' goroutine, but for the methods that say otherwise.
type Files struct {
	registry *rules.Registry
	journals string // the folder in which a step over several files is noted while it is made

	mutex   sync.Mutex // guards the rest
	open    []openFile
	others  []openOther
	library *Library
	watcher *Watcher
}

// openFile is what any goroutine may know of a document.
type openFile struct {
	document *Document
	path     string
	sheet    *rules.Sheet
	edited   bool
	onDisk   string
	stamp    disk.Stamp // of the file, when the two were last found to agree
}

// NewFiles starts with nothing open.
func NewFiles(registry *rules.Registry) *Files {
	return &Files{registry: registry, library: &Library{}}
}

// Open gives the document of a file, and reads the file if none has it open.
func (f *Files) Open(path string) (*Document, error) {
	f.Refresh()
	document := f.At(path)
	if document == nil {
		document, err := OpenDocument(f.registry, path)
		if err == nil {
			f.Add(document)
		}
		return document, err
	}
	if absolute, err := filepath.Abs(path); err == nil && !document.edited() && !disk.Same(document.path, path) {
		document.Moved(absolute) // with edits it waits for Save to ask, since this may be a backup
	}
	return document, nil
}

// Add takes charge of a document.
func (f *Files) Add(document *Document) {
	f.mutex.Lock()
	f.open = append(f.open, openFile{document: document})
	f.mutex.Unlock()
	f.note(document, disk.Stamp{})
	document.OnChange(func() { f.note(document, disk.Stamp{}) })
}

func (f *Files) note(d *Document, stamp disk.Stamp) {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	for i := range f.open {
		if f.open[i].document == d {
			f.open[i] = openFile{d, d.path, d.current, d.edited(), d.onDisk, stamp}
		}
	}
}

// Close forgets a document, saved or not.
func (f *Files) Close(document *Document) {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	f.open = slices.DeleteFunc(f.open, func(open openFile) bool { return open.document == document })
}

func (f *Files) opened() []openFile {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	return slices.Clone(f.open)
}

// At is the document that has a file open, however its path is spelt and wherever another program has moved it, or nil.
// Any goroutine may ask.
func (f *Files) At(path string) *Document { return f.holder(path).document }

func (f *Files) holder(path string) openFile {
	opened := f.opened()
	for _, open := range opened {
		if disk.Same(open.path, path) {
			return open
		}
	}
	for _, open := range opened {
		if _, err := os.Stat(open.path); open.path != "" && errors.Is(err, fs.ErrNotExist) {
			if data, err := disk.Read(path); err == nil && digest(data) == open.onDisk && (!open.edited || f.Library().Holds(path)) {
				return open
			}
		}
	}
	return openFile{}
}

// Refresh looks at every document's file. One without edits follows its file; the rest learn of any [Document.Trouble].
func (f *Files) Refresh() {
	for _, open := range f.opened() {
		stamp := disk.StampOf(open.path)
		open.document.follow(f.registry)
		if open.document.trouble == nil {
			f.note(open.document, stamp)
		}
	}
	for _, open := range f.openOthers() {
		stamp := disk.StampOf(open.path)
		open.document.follow(f.registry)
		if open.document.Trouble() == nil {
			f.noteOther(open.document, stamp)
		}
	}
}

// Poll calls stale from a goroutine of its own, each second in which a Refresh might find something, until it is stopped.
func (f *Files) Poll(stale func()) (stop func()) {
	ctx, stop := context.WithCancel(context.Background())
	moved := func(path string, stamp disk.Stamp) bool {
		return path != "" && !stamp.SurelyMatches(disk.StampOf(path))
	}
	go func() {
		for ticks := time.Tick(time.Second); ; {
			select {
			case <-ctx.Done():
				return
			case <-ticks:
				if slices.ContainsFunc(f.opened(), func(open openFile) bool { return moved(open.path, open.stamp) }) ||
					slices.ContainsFunc(f.openOthers(), func(open openOther) bool { return moved(open.path, open.stamp) }) {
					stale()
				}
			}
		}
	}()
	return stop
}

// Newest is the character of a file as it is now: in its document if that has edits, and else on the disk.
// A document also stands in for a file that is gone or unreadable. Any goroutine may ask.
func (f *Files) Newest(path string) (*rules.Sheet, error) { return f.NewestOfMany()(path) }

// NewestOfMany is [Files.Newest] for one job over many files, which reads their campaign's rules only once.
func (f *Files) NewestOfMany() func(path string) (*rules.Sheet, error) {
	reader := NewReader(f.registry)
	return func(path string) (*rules.Sheet, error) {
		sheet, err := reader.Load(path)
		if err != nil || slices.ContainsFunc(f.opened(), func(open openFile) bool { return open.edited }) {
			if open := f.holder(path); open.edited || open.document != nil && err != nil {
				return open.sheet, nil
			}
		}
		return sheet, err
	}
}

// MovedTo looks in the campaign for the file that a document has lost. It returns "" if that is not there, unchanged.
func (f *Files) MovedTo(document *Document) string {
	paths, _ := CharacterFiles(f.Library().Folder) // without a campaign there are none
	if at := slices.IndexFunc(paths, func(path string) bool { return f.At(path) == document }); at >= 0 {
		return paths[at]
	}
	return ""
}
