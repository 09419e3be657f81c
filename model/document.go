package model

import (
	"bytes"
	"maps"
	"reflect"
	"slices"
	"time"

	"traitsmith/rules"
	"traitsmith/rules/character"
	"traitsmith/rules/history"
)

// Document is an open character, with its own history of edits. Use it from one goroutine.
type Document struct{ editable[*rules.Sheet] }

var characterFile = fileKind[*rules.Sheet]{encoded, loadForEditing, func(path string, s *rules.Sheet) ([]byte, error) { return save(path, s.Build) }}

// NewDocument opens a character that has no file yet. It counts as modified once it is edited.
func NewDocument(sheet *rules.Sheet) *Document {
	d := UnsavedDocument(sheet)
	d.saved, d.savedAs = sheet, d.encoding
	return d
}

// UnsavedDocument opens a character that exists nowhere else, and so counts as modified from the start.
func UnsavedDocument(sheet *rules.Sheet) *Document {
	return &Document{unsaved(characterFile, sheet)}
}

// OpenDocument opens a character file.
func OpenDocument(registry *rules.Registry, path string) (*Document, error) {
	opened, err := open(characterFile, registry, path)
	if err != nil {
		return nil, err
	}
	return &Document{opened}, nil
}

// encoded is for comparing characters. One that cannot be encoded says so when it is saved.
func encoded(sheet *rules.Sheet) []byte {
	data, _ := Encode(sheet.Build)
	return data
}

// sameChoices compares two versions of a character, apart from how much of their rules they carry.
func sameChoices(a, b *rules.Sheet) bool {
	bare := func(s *rules.Sheet) []byte {
		build := *s.Build
		rules.Carried{}.PutIn(&build)
		return encoded(&rules.Sheet{Build: &build})
	}
	return bytes.Equal(bare(a), bare(b))
}

// Sheet is the character as it is now.
func (d *Document) Sheet() *rules.Sheet { return d.current }

// Edit changes the character, as one undo step.
func (d *Document) Edit(edit func(*character.Build)) { d.Type("", edit) }

// Type is an edit that shares its undo step with the edits of the same field just before it.
func (d *Document) Type(field string, edit func(*character.Build)) {
	next := history.Record(d.current.Try(edit), d.current, Today())
	if next.Build.InPlay() && d.saved != nil && len(next.Build.History) == len(d.saved.Build.History) {
		next = withoutSpeltOutDefaults(next, d.saved)
	}
	d.push(field, next)
}

// withoutSpeltOutDefaults drops the scores and free skills that stepping there and back has written into a build.
func withoutSpeltOutDefaults(s, saved *rules.Sheet) *rules.Sheet {
	return s.Try(func(b *character.Build) {
		maps.DeleteFunc(b.Scores, func(id string, number int) bool {
			_, chosen := saved.Build.Scores[id]
			return !chosen && s.Rules.Scores.Get(id) != nil && number == saved.Score(id)
		})
		for _, free := range saved.Skills {
			if free.Index < 0 {
				b.Skills = slices.DeleteFunc(b.Skills, func(skill character.Skill) bool { return reflect.DeepEqual(skill, free.Skill) })
			}
		}
	})
}

// Today is the date, as a history writes it.
func Today() string { return time.Now().Format(time.DateOnly) }

// Replace puts another state of the character in place, as one undo step.
func (d *Document) Replace(sheet *rules.Sheet) { d.push("", sheet) }
