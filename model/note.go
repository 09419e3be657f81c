package model

import (
	"cmp"
	"errors"
	"path/filepath"

	"traitsmith/rules/note"
)

// NoteExtension ends the name of a note's file.
const NoteExtension = ".md"

const mostNoteBytes = 1 << 20

var errNoteTooLong = errors.New("the note is longer than the limit of 1 MiB; split it into several notes")

// Note is a note as it is stored. Its name is that of its file.
type Note struct {
	*note.Note
	stored []byte // its file, while it is unedited, so that saving it changes no byte
}

// NewNote makes a note of some Markdown.
func NewNote(text string) *Note { return &Note{Note: note.New(text)} }

// NoteDocument is an open note.
type NoteDocument struct{ *Editable[*Note] }

func noteKind() KindOf[*Note] {
	textOf := func(n *Note) []string { return []string{n.Text()} }
	return KindOf[*Note]{
		Kind:   Kind{ID: "note", Noun: "note", Extension: NoteExtension},
		Encode: encodeNote,
		Decode: decodeNote,
		Title:  func(*Note) string { return "" },

		About:     func(*Note) string { return "Note" },
		Words:     textOf,
		Recovered: func(n *Note) string { return "A note that begins “" + n.Opening() + "”." },
		Prose:     textOf,
		Reworded:  rewordedNote,

		Check:    func(_ string, data []byte) error { return checkNote(data) },
		Document: func(d *Editable[*Note]) AnyDocument { return &NoteDocument{d} },
	}
}

func encodeNote(n *Note) ([]byte, error) {
	if n.stored != nil {
		return n.stored, nil
	}
	return []byte(n.Text()), nil
}

// decodeNote takes a recovery copy of any length, so that work which is too long to save is still not lost.
func decodeNote(_ *Reader, path string, data []byte) (*Note, error) {
	if path != "" && len(data) > mostNoteBytes {
		return nil, errNoteTooLong
	}
	text, err := toText(data)
	if err != nil {
		return nil, err
	}
	return &Note{Note: note.New(string(text)), stored: data}, nil
}

func checkNote(data []byte) error {
	if len(data) > mostNoteBytes {
		return errNoteTooLong
	}
	_, err := toText(data)
	return err
}

func rewordedNote(n *Note, change func(string) string) *Note {
	if changed := change(n.Text()); changed != n.Text() {
		return NewNote(changed)
	}
	return n
}

// LoadNote reads a note's file.
func LoadNote(path string) (*Note, error) {
	n, _, err := Notes.read(nil, path)
	return n, err
}

// Title is the name of the note's file, or while it has none, the note's first words.
func (d *NoteDocument) Title() string {
	if d.path == "" {
		return cmp.Or(d.current.Opening(), "Untitled note")
	}
	return Stem(d.path)
}

// FileName is the name to propose for a new file, without an extension.
func (d *NoteDocument) FileName() string { return d.Title() }

// CreateNote saves a note in a new file of a folder, under a safe form of a name that no other file has.
func (f *Files) CreateNote(folder *Folder, name, text string) (path string, err error) {
	defer f.rescan()
	path = folder.freePath(SafeName(note.Linkable(name)), NoteExtension)
	_, err = Notes.save(path, NewNote(text))
	return path, err
}

// NewestNote is the note of a file as it is now: in its document if it has one, and else on the disk.
func (f *Files) NewestNote(path string) (*Note, error) { return Notes.newest(f, path) }

// ChangeNote changes the text of the newest version of a note, as [Files.Change] does a character.
func (f *Files) ChangeNote(path string, change func(text string) string) error {
	return Notes.reword(f, path, change)
}

// IsNote reports whether a file's name is that of a note.
func IsNote(path string) bool { return Notes.claims(filepath.Base(path)) }
