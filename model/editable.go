package model

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"path/filepath"
	"slices"

	"traitsmith/rules"
)

const mostUndoSteps = 500

// fileKind is how one kind of content is compared, read and written.
type fileKind[T any] struct {
	encode func(T) []byte
	load   func(registry *rules.Registry, path string) (content T, data []byte, err error)
	save   func(path string, content T) (data []byte, err error)
}

// editable is what a character and a scene have in common while they are open: a file, and a history of edits.
type editable[T any] struct {
	kind    fileKind[T]
	path    string
	onDisk  string // a digest of the file as last read or written
	saved   T      // the content at that time; nil if it exists nowhere else
	savedAs []byte // and its encoding
	trouble error  // with the file, when it was last looked at

	current      T
	encoding     []byte // of current
	undo, redo   []T
	typingIn     string // the field of the last edit, if that was typing
	beforeTyping []byte // the encoding when that began
	listeners    []func()
}

func unsaved[T any](kind fileKind[T], content T) editable[T] {
	return editable[T]{kind: kind, current: content, encoding: kind.encode(content)}
}

func open[T any](kind fileKind[T], registry *rules.Registry, path string) (d editable[T], err error) {
	if absolute, err := filepath.Abs(path); err == nil {
		path = absolute
	}
	content, data, err := kind.load(registry, path)
	if err != nil {
		return d, err
	}
	d = unsaved(kind, content)
	d.path, d.onDisk, d.saved, d.savedAs = path, digest(data), content, d.encoding
	return d, nil
}

func digest(data []byte) string { return fmt.Sprintf("%x", sha256.Sum256(data)) }

// Path is the document's file, or empty.
func (d *editable[T]) Path() string { return d.path }

// Modified reports whether closing the document would lose anything: an edit, or the only readable copy.
func (d *editable[T]) Modified() bool { return d.edited() || d.trouble != nil }

func (d *editable[T]) edited() bool { return !bytes.Equal(d.encoding, d.savedAs) }

// OnChange calls the listener after every edit, undo, redo and save.
func (d *editable[T]) OnChange(listener func()) { d.listeners = append(d.listeners, listener) }

// Typing reports whether the last change was made by typing in a field.
func (d *editable[T]) Typing() bool { return d.typingIn != "" }

func (d *editable[T]) push(field string, next T) {
	encoding := d.kind.encode(next)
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
func (d *editable[T]) Undo() { d.restore(&d.undo, &d.redo) }

// Redo makes the last undone edit again, if there is one.
func (d *editable[T]) Redo() { d.restore(&d.redo, &d.undo) }

func (d *editable[T]) restore(from, to *[]T) {
	last := len(*from) - 1
	if last < 0 {
		return
	}
	next := (*from)[last]
	*from, *to = (*from)[:last], append(*to, d.current)
	d.show(next, d.kind.encode(next), "")
}

// CatchUp shows a state that only follows from other files. It is no undo step, and leaves a saved document saved.
func (d *editable[T]) CatchUp(content T) {
	encoding := d.kind.encode(content)
	if !d.edited() {
		d.saved, d.savedAs = content, encoding
	}
	d.show(content, encoding, d.typingIn)
}

// rewrite makes a change in every state that Undo and Redo lead to, since it is no edit to take back.
// They then stop short of any state that it does not fit.
func (d *editable[T]) rewrite(change func(T) (T, error)) {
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
func (d *editable[T]) wrote(content T, data []byte) {
	d.onDisk, d.trouble = digest(data), nil
	d.saved, d.savedAs = content, d.kind.encode(content)
}

// announce tells the listeners of a change to the file, and not to the content.
func (d *editable[T]) announce() { d.show(d.current, d.encoding, "") }

func (d *editable[T]) show(content T, encoding []byte, typingIn string) {
	d.current, d.encoding, d.typingIn = content, encoding, typingIn
	for _, listener := range d.listeners {
		listener()
	}
}
