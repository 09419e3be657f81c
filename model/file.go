// Package model keeps characters: their files, their edits and undo, recovery copies, and campaign folders.
package model

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"syscall"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"traitsmith/model/internal/carried"
	"traitsmith/model/internal/disk"
	"traitsmith/rules"
	"traitsmith/rules/character"
)

// Extension ends the name of a character file.
const Extension = ".tsmith"

// FileError is a file that could not be read or written, with a cause that a user can act on.
type FileError struct {
	Path  string
	Cause error
}

func (e *FileError) Error() string { return e.Path + ": " + e.Reason() }
func (e *FileError) Unwrap() error { return e.Cause }

// Reason is the cause alone.
func (e *FileError) Reason() string {
	switch {
	case errors.Is(e.Cause, syscall.ENOSPC):
		return "the disk is full"
	case errors.Is(e.Cause, syscall.EROFS):
		return "the disk is read-only"
	case errors.Is(e.Cause, fs.ErrPermission):
		return "permission denied; the file or its folder is read-only, or belongs to someone else"
	case errors.Is(e.Cause, fs.ErrNotExist):
		if _, err := os.Stat(filepath.Dir(e.Path)); err != nil {
			return "its folder does not exist"
		}
		return "there is no such file"
	}
	if errno, ok := errors.AsType[syscall.Errno](e.Cause); ok {
		return errno.Error() // without the name of the call, or of a temporary file
	}
	return e.Cause.Error()
}

func fileError(path string, cause error) error {
	if cause == nil {
		return nil
	}
	return &FileError{Path: path, Cause: cause}
}

// Load is [Reader.Load] for a single file.
func Load(registry *rules.Registry, path string) (*rules.Sheet, error) {
	return NewReader(registry).Load(path)
}

// LoadAll is [Reader.LoadAll] for a single file.
func LoadAll(registry *rules.Registry, path string) ([]*rules.Sheet, error) {
	return NewReader(registry).LoadAll(path)
}

// Load reads and evaluates a character file, or the PDF of one character's sheet. One of a GM's own game that carries
// no copy of it is judged by the game's file in its folder or above.
func (r *Reader) Load(path string) (*rules.Sheet, error) {
	sheets, err := r.LoadAll(path)
	if len(sheets) > 1 {
		err = fileError(path, fmt.Errorf("this PDF carries %d characters, and one is needed here", len(sheets)))
	}
	if err != nil {
		return nil, err
	}
	return sheets[0], nil
}

func (r *Reader) decodeCharacter(path string, data []byte) (*rules.Sheet, error) {
	switch kind := KindFor(path); {
	case path == "":
		return Parse(r.registry, data)
	case kind != &Characters.Kind && !kind.Unlisted:
		return nil, fmt.Errorf("this is a %s, and not a character", kind.Noun)
	case carried.IsPDF(data):
		return nil, errors.New("this is a PDF, and not a character file; it is read as a PDF if its name ends in .pdf")
	}
	return r.parse(data, filepath.Dir(path))
}

// Parse decodes and evaluates the contents of a character file.
func Parse(registry *rules.Registry, data []byte) (*rules.Sheet, error) {
	b, err := Decode(data)
	if err != nil {
		return nil, err
	}
	return registry.Evaluate(b)
}

// ReadText reads a file of text, such as a table in CSV.
func ReadText(path string) (string, error) {
	data, err := disk.Read(path)
	if err == nil {
		data, err = toText(data)
	}
	return string(data), fileError(path, err)
}

// toText gives UTF-8 from UTF-8, or from UTF-16 with a byte order mark.
func toText(data []byte) ([]byte, error) {
	text, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	if err != nil {
		return nil, err
	}
	if bytes.IndexByte(text, 0) >= 0 {
		return nil, errors.New("this is not text in UTF-8; save it as UTF-8")
	}
	if !utf8.Valid(text) {
		return nil, fmt.Errorf("line %d: a letter is not in UTF-8, but perhaps in Windows-1252 (ANSI); save the file as UTF-8",
			lineAt(text, bytes.IndexRune(text, utf8.RuneError)))
	}
	return text, nil
}

func lineAt(text []byte, offset int) int {
	return 1 + bytes.Count(text[:min(offset, len(text))], []byte("\n"))
}

// WriteFile replaces a file atomically: if the write fails, the old file is whole.
func WriteFile(path string, data []byte) error { return fileError(path, disk.Write(path, data)) }

// Save writes a character file atomically. It refuses a character that could not be opened again.
func Save(path string, b *character.Build) error {
	_, err := Characters.save(path, &rules.Sheet{Build: b})
	return err
}

// absolute leaves a path as it is if the working folder is not known.
func absolute(path string) string {
	if whole, err := filepath.Abs(path); err == nil {
		return whole
	}
	return path
}
