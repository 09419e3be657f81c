// Package model keeps documents: their files, their edits and undo, recovery copies, and campaign folders.
package model

import (
	"errors"
	"fmt"
	"path/filepath"

	"traitsmith/model/internal/attachments"
	"traitsmith/model/internal/disk"
	"traitsmith/rules"
	"traitsmith/rules/character"
)

// Extension ends the name of a character file.
const Extension = ".tsmith"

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
		err = fileError(path, fmt.Errorf("this PDF contains %d characters; choose a file with only one", len(sheets)))
	}
	if err != nil {
		return nil, err
	}
	return sheets[0], nil
}

func (r *Reader) decodeCharacter(path string, data []byte) (*rules.Sheet, error) {
	switch kind := kindFor(path); {
	case path == "":
		return Parse(r.registry, data)
	case kind != &Characters.Kind && !kind.Unlisted:
		return nil, fmt.Errorf("this is a %s, and not a character", kind.Noun)
	case attachments.IsPDF(data):
		return nil, errors.New("this file is a PDF; to open it, rename it so that its name ends in .pdf")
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
