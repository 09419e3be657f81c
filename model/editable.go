package model

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"traitsmith/rules"
)

const mostUndoSteps = 500

// fileState is the part of a document that does not depend on its kind.
type fileState struct {
	path      string
	onDisk    string // a digest of the file as last read or written
	savedAs   []byte // the encoding of the content at that time
	encoding  []byte // of the content as it is now
	trouble   error  // with the file, when it was last looked at
	typingIn  string // the field of the last edit, if that was typing
	listeners []func()
}

// Editable is an open document: some content, its file, and a history of edits.
type Editable[T any] struct {
	fileState
	kind         *KindOf[T]
	current      T
	saved        T // as last read or written; the zero value if it exists nowhere else
	undo, redo   []T
	beforeTyping []byte // the encoding when the typing began
}

func (k *KindOf[T]) unsaved(content T) *Editable[T] {
	d := &Editable[T]{kind: k, current: content}
	d.encoding = d.encode(content)
	return d
}

func (k *KindOf[T]) opened(registry *rules.Registry, path string) (*Editable[T], error) {
	path = absolute(path)
	content, data, err := k.load(registry, path)
	if err != nil {
		return nil, err
	}
	d := k.unsaved(content)
	d.path = path
	d.onDisk = digest(data)
	d.saved = content
	d.savedAs = d.encoding
	return d, nil
}

// encode is for comparing. Content that cannot be encoded says so when it is saved.
func (d *Editable[T]) encode(content T) []byte {
	data, _ := d.kind.Encode(content)
	return data
}

func (d *fileState) state() *fileState { return d }

// Kind is the document's kind.
func (d *Editable[T]) Kind() *Kind { return &d.kind.Kind }

// Noun is what a message calls the document.
func (d *Editable[T]) Noun() string { return d.kind.Noun }

// Title is the document's name, or else that of its file.
func (d *Editable[T]) Title() string {
	_, file := filepath.Split(d.path)
	return cmp.Or(d.kind.Title(d.current), strings.TrimSuffix(file, d.kind.Extension))
}

// About is a line to go under the title.
func (d *Editable[T]) About() string { return optional(d.kind.About, d.current) }

// System is the id of the document's game, or empty.
func (d *Editable[T]) System() string { return optional(d.kind.System, d.current) }

// FileName is the name to propose for a new file, without an extension.
func (d *Editable[T]) FileName() string { return d.Title() }

// Content is the document as it is now.
func (d *Editable[T]) Content() T { return d.current }

// Replace puts another state of the content in place, as one undo step.
func (d *Editable[T]) Replace(content T) { d.push("", content) }

// Type is Replace, but shares its undo step with the edits of the same field just before it.
func (d *Editable[T]) Type(field string, content T) { d.push(field, content) }

func (d *Editable[T]) work() Work {
	work := Work{Kind: d.kind.ID, Title: d.Title(), Path: d.path, Basis: d.onDisk, Text: d.encoding}
	if d.encoding == nil {
		_, work.failure = d.kind.Encode(d.current)
	}
	return work
}

func digest(data []byte) string { return fmt.Sprintf("%x", sha256.Sum256(data)) }

// Path is the document's file, or empty.
func (d *fileState) Path() string { return d.path }

// Modified reports whether closing the document would lose anything: an edit, or the only readable copy.
func (d *fileState) Modified() bool { return d.edited() || d.trouble != nil }

func (d *fileState) edited() bool { return !bytes.Equal(d.encoding, d.savedAs) }

// OnChange calls the listener after every edit, undo, redo and save.
func (d *fileState) OnChange(listener func()) { d.listeners = append(d.listeners, listener) }

// Typing reports whether the last change was made by typing in a field.
func (d *fileState) Typing() bool { return d.typingIn != "" }

func (d *Editable[T]) push(field string, next T) {
	encoding := d.encode(next)
	if bytes.Equal(encoding, d.encoding) {
		return
	}
	if field == "" || field != d.typingIn {
		d.undo = append(d.undo[max(0, len(d.undo)+1-mostUndoSteps):], d.current)
		d.beforeTyping = d.encoding
	} else if last := len(d.undo) - 1; bytes.Equal(encoding, d.beforeTyping) {
		d.undo = d.undo[:last]
		field = "" // the typing has come back to where it began, so there is nothing to undo
	}
	d.redo = nil
	d.show(next, encoding, field)
}

// Undo takes back the last edit, if there is one.
func (d *Editable[T]) Undo() { d.restore(&d.undo, &d.redo) }

// Redo makes the last undone edit again, if there is one.
func (d *Editable[T]) Redo() { d.restore(&d.redo, &d.undo) }

func (d *Editable[T]) restore(from, to *[]T) {
	last := len(*from) - 1
	if last < 0 {
		return
	}
	next := (*from)[last]
	*from = (*from)[:last]
	*to = append(*to, d.current)
	d.show(next, d.encode(next), "")
}

// CatchUp shows a state that only follows from other files. It is no undo step, and leaves a saved document saved.
func (d *Editable[T]) CatchUp(content T) {
	encoding := d.encode(content)
	if !d.edited() {
		d.saved = content
		d.savedAs = encoding
	}
	d.show(content, encoding, d.typingIn)
}

// rewrite makes a change in every state that Undo and Redo lead to, since it is no edit to take back.
// They then stop short of any state that it does not fit.
func (d *Editable[T]) rewrite(change func(T) (T, error)) {
	for _, steps := range []*[]T{&d.undo, &d.redo} {
		for i, state := range slices.Backward(*steps) {
			changed, err := change(state)
			if err != nil {
				*steps = (*steps)[i+1:]
				break
			}
			(*steps)[i] = changed
		}
	}
}

// wrote notes that the file now holds some content.
func (d *Editable[T]) wrote(content T, data []byte) {
	d.onDisk = digest(data)
	d.trouble = nil
	d.saved = content
	d.savedAs = d.encode(content)
}

// announce tells the listeners of a change to the file, and not to the content.
func (d *fileState) announce() { d.notify("") }

func (d *Editable[T]) show(content T, encoding []byte, typingIn string) {
	d.current = content
	d.encoding = encoding
	d.notify(typingIn)
}

func (d *fileState) notify(typingIn string) {
	d.typingIn = typingIn
	for _, listener := range d.listeners {
		listener()
	}
}

// amend makes a change that is no undo step, in the content and in all the states that Undo and Redo lead to.
func (d *Editable[T]) amend(change func(T) T) {
	d.rewrite(func(state T) (T, error) { return change(state), nil })
	amended := change(d.current)
	d.show(amended, d.encode(amended), "")
}
