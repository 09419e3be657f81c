package model

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"slices"
	"sync"
	"time"

	"traitsmith/model/internal/disk"
	"traitsmith/rules"
)

// Files owns a program's files. For each it knows what is on the disk, which document has it open, and which is newer.
// Use it from the documents' goroutine, but for the methods that say otherwise.
type Files struct {
	// OnFailure, if set, is told of what goes wrong beside a step that succeeds.
	OnFailure func(error)

	registry  *rules.Registry
	stepPlans string // the folder in which a step over several files is noted while it is made

	mutex   sync.Mutex // guards the rest
	open    []openFile
	library *Library
	watcher *watcher
}

// openFile is what any goroutine may know of a document.
type openFile struct {
	document AnyDocument
	path     string
	sheet    *rules.Sheet // if it is a character
	edited   bool
	onDisk   string
	stamp    disk.Stamp // of the file, when the two were last found to agree
}

// NewFiles starts with nothing open.
func NewFiles(registry *rules.Registry) *Files {
	return &Files{registry: registry, library: &Library{}}
}

// Open gives the document of a file, and reads the file if none has it open.
func (f *Files) Open(path string) (AnyDocument, error) {
	f.Refresh()
	if document := f.holder(path).document; document != nil {
		// One with edits waits for Save to ask, since this file may be a backup.
		if state := document.state(); !state.edited() && !disk.Same(state.path, path) {
			state.moved(absolute(path))
		}
		return document, nil
	}
	document, err := kindFor(path).handler.open(f, path)
	if err == nil {
		f.Add(document)
	}
	return document, err
}

// Add takes charge of a document.
func (f *Files) Add(document AnyDocument) {
	f.mutex.Lock()
	f.open = append(f.open, openFile{document: document})
	f.mutex.Unlock()
	f.updateOpenFile(document, disk.Stamp{})
	document.OnChange(func() { f.updateOpenFile(document, disk.Stamp{}) })
}

func (f *Files) updateOpenFile(document AnyDocument, stamp disk.Stamp) {
	state := document.state()
	noted := openFile{document: document, path: state.path, edited: state.edited(), onDisk: state.onDisk, stamp: stamp}
	if character, isCharacter := document.(*Document); isCharacter {
		noted.sheet = character.current
	}
	f.mutex.Lock()
	defer f.mutex.Unlock()
	for i := range f.open {
		if f.open[i].document == document {
			f.open[i] = noted
		}
	}
}

// Close forgets a document, saved or not.
func (f *Files) Close(document AnyDocument) {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	f.open = slices.DeleteFunc(f.open, func(open openFile) bool { return open.document == document })
}

// Documents lists the open documents, the oldest first.
func (f *Files) Documents() (documents []AnyDocument) {
	for _, open := range f.opened() {
		documents = append(documents, open.document)
	}
	return documents
}

// OpenCharacters lists those of the documents that are characters.
func (f *Files) OpenCharacters() (characters []*Document) {
	for _, document := range f.Documents() {
		if character, isCharacter := document.(*Document); isCharacter {
			characters = append(characters, character)
		}
	}
	return characters
}

func (f *Files) opened() []openFile {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	return slices.Clone(f.open)
}

// At is the open character of a file, or nil. Any goroutine may ask.
func (f *Files) At(path string) *Document {
	document, _ := f.holder(path).document.(*Document)
	return document
}

// holder finds who has a file open, however its path is spelt, and wherever another program has moved it.
func (f *Files) holder(path string) openFile {
	opened := f.opened()
	for _, open := range opened {
		if disk.Same(open.path, path) {
			return open
		}
	}
	for _, open := range opened {
		if open.path == "" || !open.document.Kind().FollowsMoves {
			continue
		}
		if _, err := os.Stat(open.path); errors.Is(err, fs.ErrNotExist) {
			mayBeBackup := open.edited && !f.Library().Holds(path)
			if data, err := disk.Read(path); err == nil && digest(data) == open.onDisk && !mayBeBackup {
				return open
			}
		}
	}
	return openFile{}
}

// Refresh looks at every document's file. One without edits follows its file; the rest learn of any [Editable.Trouble].
func (f *Files) Refresh() {
	for _, open := range f.opened() {
		stamp := disk.StampOf(open.path)
		open.document.follow(f.registry)
		if open.document.Trouble() == nil {
			f.updateOpenFile(open.document, stamp)
		}
	}
}

// Poll calls stale from a goroutine of its own, each second in which a Refresh might find something, until it is
// stopped.
func (f *Files) Poll(stale func()) (stop func()) {
	ctx, stop := context.WithCancel(context.Background())
	mayDiffer := func(open openFile) bool {
		return open.path != "" && !open.stamp.SurelyMatches(disk.StampOf(open.path))
	}
	go func() {
		for ticks := time.Tick(time.Second); ; {
			select {
			case <-ctx.Done():
				return
			case <-ticks:
				if slices.ContainsFunc(f.opened(), mayDiffer) {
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
		isEditedCharacter := func(open openFile) bool { return open.sheet != nil && open.edited }
		if err != nil || slices.ContainsFunc(f.opened(), isEditedCharacter) {
			if open := f.holder(path); open.sheet != nil && (open.edited || err != nil) {
				return open.sheet, nil
			}
		}
		return sheet, err
	}
}

// MovedTo looks in the campaign for the file that a document has lost. It returns "" if that is not there, unchanged.
func (f *Files) MovedTo(document AnyDocument) string {
	paths, _ := document.Kind().filesIn(f.Library().Folder) // without a campaign there are none
	for _, path := range paths {
		if f.holder(path).document == document {
			return path
		}
	}
	return ""
}
