package model

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"maps"
	"path/filepath"
	"reflect"
	"slices"
	"time"

	"traitsmith/rules"
)

const mostUndoSteps = 500

// Document is an open character, with its own history of edits. Use it from one goroutine.
type Document struct {
	path    string
	onDisk  string       // a digest of the file as last read or written
	saved   *rules.Sheet // the character at that time; nil if it exists nowhere else
	savedAs []byte       // and its encoding
	trouble error        // with the file, when it was last looked at

	current      *rules.Sheet
	encoding     []byte // of current
	undo, redo   []*rules.Sheet
	typingIn     string // the field of the last edit, if that was typing
	beforeTyping []byte // the encoding when that began
	listeners    []func()
}

// NewDocument opens a character that has no file yet. It counts as modified once it is edited.
func NewDocument(sheet *rules.Sheet) *Document {
	d := UnsavedDocument(sheet)
	d.saved, d.savedAs = sheet, d.encoding
	return d
}

// UnsavedDocument opens a character that exists nowhere else, and so counts as modified from the start.
func UnsavedDocument(sheet *rules.Sheet) *Document {
	return &Document{current: sheet, encoding: encoded(sheet)}
}

// OpenDocument opens a character file.
func OpenDocument(registry *rules.Registry, path string) (*Document, error) {
	if absolute, err := filepath.Abs(path); err == nil {
		path = absolute
	}
	sheet, data, err := load(registry, path)
	if err != nil {
		return nil, err
	}
	d := NewDocument(sheet)
	d.path, d.onDisk = path, digest(data)
	return d, nil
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

// Modified reports whether closing the document would lose anything: an edit, or the only readable copy.
func (d *Document) Modified() bool { return d.edited() || d.trouble != nil }

func (d *Document) edited() bool { return !bytes.Equal(d.encoding, d.savedAs) }

// OnChange calls the listener after every edit, undo, redo and save.
func (d *Document) OnChange(listener func()) { d.listeners = append(d.listeners, listener) }

// Edit changes the character, as one undo step.
func (d *Document) Edit(edit func(*rules.Build)) { d.Type("", edit) }

// Type is an edit that shares its undo step with the edits of the same field just before it.
func (d *Document) Type(field string, edit func(*rules.Build)) {
	next := d.current.Try(edit).Chronicled(d.current, Today())
	if next.Build.InPlay() && d.saved != nil && len(next.Build.History) == len(d.saved.Build.History) {
		next = withoutSpeltOutDefaults(next, d.saved)
	}
	d.push(field, next)
}

// Typing reports whether the last change was made by [Document.Type].
func (d *Document) Typing() bool { return d.typingIn != "" }

// withoutSpeltOutDefaults drops the scores and free skills that stepping there and back has written into a build.
func withoutSpeltOutDefaults(s, saved *rules.Sheet) *rules.Sheet {
	return s.Try(func(b *rules.Build) {
		maps.DeleteFunc(b.Scores, func(id string, number int) bool {
			_, chosen := saved.Build.Scores[id]
			return !chosen && s.Rules.Scores.Get(id) != nil && number == saved.Score(id)
		})
		for _, free := range saved.Skills {
			if free.Index < 0 {
				b.Skills = slices.DeleteFunc(b.Skills, func(skill rules.Skill) bool { return reflect.DeepEqual(skill, free.Skill) })
			}
		}
	})
}

// Today is the date, as a history writes it.
func Today() string { return time.Now().Format(time.DateOnly) }

// Replace puts another state of the character in place, as one undo step.
func (d *Document) Replace(sheet *rules.Sheet) { d.push("", sheet) }

func (d *Document) push(field string, next *rules.Sheet) {
	encoding := encoded(next)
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
func (d *Document) Undo() { d.restore(&d.undo, &d.redo) }

// Redo makes the last undone edit again, if there is one.
func (d *Document) Redo() { d.restore(&d.redo, &d.undo) }

func (d *Document) restore(from, to *[]*rules.Sheet) {
	last := len(*from) - 1
	if last < 0 {
		return
	}
	next := (*from)[last]
	*from, *to = (*from)[:last], append(*to, d.current)
	d.show(next, encoded(next), "")
}

// announce tells the listeners of a change to the file, and not to the character.
func (d *Document) announce() { d.show(d.current, d.encoding, "") }

func (d *Document) show(sheet *rules.Sheet, encoding []byte, typingIn string) {
	d.current, d.encoding, d.typingIn = sheet, encoding, typingIn
	for _, listener := range d.listeners {
		listener()
	}
}
