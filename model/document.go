package model

import (
	"bytes"
	"crypto/rand"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"strings"
	"time"

	"traitsmith/model/internal/disk"
	"traitsmith/rules"
)

// ErrChangedOnDisk is returned by [Document.Save] when another program has changed the file.
var ErrChangedOnDisk = errors.New("another program has changed the file since it was opened")

const mostUndoSteps = 500

// Document is an open character, with its own history of edits. Use it from one goroutine.
type Document struct {
	path         string
	onDisk       string // a digest of the file as last read or written
	saved        []byte // the encoding of the character at that time
	current      *rules.Sheet
	encoding     []byte // of current, once it has been needed
	undo         []*rules.Sheet
	redo         []*rules.Sheet
	typingIn     string // the field of the last edit, if that was typing
	beforeTyping []byte // the encoding when that began
	modified     bool
	homeless     bool // its file was deleted
	listeners    []func()
}

// NewDocument opens a character that has no file yet. It counts as modified once it is edited.
func NewDocument(sheet *rules.Sheet) *Document {
	return &Document{current: sheet, saved: encoded(sheet)}
}

// UnsavedDocument opens a character that exists nowhere else, and so counts as modified from the start.
func UnsavedDocument(sheet *rules.Sheet) *Document { return &Document{current: sheet, modified: true} }

// OpenDocument opens a character file.
func OpenDocument(registry *rules.Registry, path string) (*Document, error) {
	if absolute, err := filepath.Abs(path); err == nil {
		path = absolute
	}
	sheet, data, err := load(registry, path)
	if err != nil {
		return nil, err
	}
	return &Document{path: path, onDisk: digest(data), current: sheet, saved: encoded(sheet)}, nil
}

// Identified gives a character an identity of its own.
func Identified(sheet *rules.Sheet) *rules.Sheet {
	return sheet.Try(func(b *rules.Build) { b.Identity = strings.ToLower(rand.Text()[:16]) })
}

// Duplicate returns a separate character with the same choices.
func Duplicate(sheet *rules.Sheet) *rules.Sheet {
	return Identified(sheet.Try(func(b *rules.Build) { b.Name = b.Title() + " (copy)" }))
}

// encoded is for comparing characters. One that cannot be encoded says so when it is saved.
func encoded(sheet *rules.Sheet) []byte {
	data, _ := Encode(sheet.Build)
	return data
}

func digest(data []byte) string { return fmt.Sprintf("%x", sha256.Sum256(data)) }

// Sheet is the character as it is now.
func (d *Document) Sheet() *rules.Sheet { return d.current }

// Path is the character's file, or empty.
func (d *Document) Path() string { return d.path }

// Modified reports whether the character differs from what was saved.
func (d *Document) Modified() bool { return d.modified }

// OnChange calls the listener after every edit, undo, redo and save.
func (d *Document) OnChange(listener func()) { d.listeners = append(d.listeners, listener) }

// Edit changes the character, as one undo step.
func (d *Document) Edit(edit func(*rules.Build)) { d.Type("", edit) }

// Type is an edit that shares its undo step with the edits of the same field just before it.
func (d *Document) Type(field string, edit func(*rules.Build)) {
	d.push(field, d.current.Try(edit).Chronicled(d.current, Today()))
}

// Today is the date, as a history writes it.
func Today() string { return time.Now().Format(time.DateOnly) }

// Replace puts another state of the character in place, as one undo step.
func (d *Document) Replace(sheet *rules.Sheet) { d.push("", sheet) }

func (d *Document) push(field string, next *rules.Sheet) {
	encoding := encoded(next)
	if d.encoding == nil {
		d.encoding = encoded(d.current)
	}
	if bytes.Equal(encoding, d.encoding) {
		return
	}
	if field == "" || field != d.typingIn {
		d.undo = append(d.undo[max(0, len(d.undo)+1-mostUndoSteps):], d.current)
		d.beforeTyping = d.encoding
	} else if last := len(d.undo) - 1; bytes.Equal(encoding, d.beforeTyping) {
		d.undo, field = d.undo[:last], "" // the typing has come back to where it began, so there is nothing to undo
	}
	d.redo = nil
	d.show(next, encoding, field)
}

// Undo takes back the last edit, if there is one.
func (d *Document) Undo() { d.travel(&d.undo, &d.redo) }

// Redo makes the last undone edit again, if there is one.
func (d *Document) Redo() { d.travel(&d.redo, &d.undo) }

func (d *Document) travel(from, to *[]*rules.Sheet) {
	last := len(*from) - 1
	if last < 0 {
		return
	}
	next := (*from)[last]
	*from, *to = (*from)[:last], append(*to, d.current)
	d.show(next, encoded(next), "")
}

// announce tells the listeners of a change to the file, and not to the character.
func (d *Document) announce() { d.show(d.current, encoded(d.current), "") }

func (d *Document) show(sheet *rules.Sheet, encoding []byte, typingIn string) {
	d.current, d.encoding, d.typingIn = sheet, encoding, typingIn
	d.modified = d.homeless || !bytes.Equal(encoding, d.saved)
	for _, listener := range d.listeners {
		listener()
	}
}

// changedOnDisk reports whether another program has changed the file. A file that is gone has not been changed.
func (d *Document) changedOnDisk() bool {
	data, err := disk.Read(d.path)
	return !errors.Is(err, fs.ErrNotExist) && (errors.Is(err, disk.ErrTooLarge) || err == nil && digest(data) != d.onDisk)
}

// Save writes the character to its file, unless that would lose another program's changes.
func (d *Document) Save() error {
	if d.changedOnDisk() {
		return ErrChangedOnDisk
	}
	return d.SaveAs(d.path)
}

// SaveAs writes the character to a file, which becomes its own. After a failure the document is as it was.
func (d *Document) SaveAs(path string) error {
	data, err := save(path, d.current.Build)
	if err != nil {
		return err
	}
	d.path, d.onDisk, d.saved, d.homeless = path, digest(data), data, false
	d.announce()
	return nil
}

// Reload takes the character from its file again, as one undo step.
func (d *Document) Reload(registry *rules.Registry) error {
	sheet, data, err := load(registry, d.path)
	if err != nil {
		return err
	}
	d.onDisk, d.saved = digest(data), encoded(sheet)
	d.push("", sheet)
	d.announce()
	return nil
}
