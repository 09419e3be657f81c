package model

import (
	"bytes"
	"maps"
	"path/filepath"
	"reflect"
	"slices"
	"time"

	"traitsmith/model/internal/disk"
	"traitsmith/rules"
	"traitsmith/rules/character"
	"traitsmith/rules/history"
)

// Document is an open character.
type Document struct{ *Editable[*rules.Sheet] }

func characterKind() KindOf[*rules.Sheet] {
	return KindOf[*rules.Sheet]{
		Kind:     Kind{ID: "character", Noun: "character", Extension: Extension, FollowsMoves: true},
		Encode:   func(s *rules.Sheet) ([]byte, error) { return Encode(s.Build) },
		Decode:   (*Reader).decodeCharacter,
		Title:    func(s *rules.Sheet) string { return s.Build.Title() },
		About:    (*rules.Sheet).Summary,
		System:   func(s *rules.Sheet) string { return s.Build.System },
		Words:    wordsOfCharacter,
		Prose:    func(s *rules.Sheet) []string { return proseOf(s.Build) },
		Reworded: rewordedCharacter,
		Check:    checkCharacter,
		Document: func(d *Editable[*rules.Sheet]) AnyDocument { return &Document{d} },
		forEditing: func(r *Reader, path string, s *rules.Sheet) *rules.Sheet {
			return r.Rules(filepath.Dir(path), s.Build.System).withCatalogues(r.registry, s)
		},
	}
}

func checkCharacter(path string, data []byte) error {
	if IsPDF(path) {
		return errPDFIsOnlyRead
	}
	_, err := Decode(data)
	return err
}

func rewordedCharacter(s *rules.Sheet, change func(string) string) *rules.Sheet {
	return s.Try(func(b *character.Build) { reword(b, change) })
}

func wordsOfCharacter(s *rules.Sheet) []string {
	texts := slices.Concat(proseOf(s.Build), s.Build.Tags, s.Build.Factions)
	texts = slices.AppendSeq(texts, maps.Values(s.Build.Details))
	for _, trait := range s.Traits {
		texts = append(texts, trait.Title())
	}
	for _, skill := range s.Skills {
		if skill.Index >= 0 {
			texts = append(texts, skill.Title())
		}
	}
	for _, score := range s.Scores {
		if score.Number > 0 && s.Rules.Groups.Get(score.Def.Group).Descriptor != "" { // these are a game's skills
			texts = append(texts, score.Def.Name)
		}
	}
	return texts
}

// NewDocument opens a character that has no file yet. It counts as modified once it is edited.
func NewDocument(sheet *rules.Sheet) *Document {
	d := UnsavedDocument(sheet)
	d.saved = sheet
	d.savedAs = d.encoding
	return d
}

// UnsavedDocument opens a character that exists nowhere else, and so counts as modified from the start.
func UnsavedDocument(sheet *rules.Sheet) *Document {
	return &Document{Characters.unsaved(sheet)}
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
func (d *Document) Sheet() *rules.Sheet { return d.Content() }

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
			return !chosen && s.Rules.Scores.Get(id) != nil && number == saved.OwnScore(id)
		})
		for _, free := range saved.Skills {
			if free.Index < 0 {
				isFree := func(skill character.Skill) bool { return reflect.DeepEqual(skill, free.Skill) }
				b.Skills = slices.DeleteFunc(b.Skills, isFree)
			}
		}
	})
}

// Today is the date, as a history writes it.
func Today() string { return time.Now().Format(time.DateOnly) }

// saveAs makes another character of one that has a new name and leaves its old file behind.
func (d *Document) saveAs(f *Files, path string) error {
	b := d.current.Build
	old, err := Load(f.registry, d.path)
	if err != nil || b.Identity == "" || disk.Same(d.path, path) || old.Build.Name == b.Name {
		return d.Editable.saveAs(f, path)
	}
	if err := f.prepareOverwrite(path, d.state()); err != nil {
		return err
	}
	renewed := Identified(d.current)
	data, err := d.kind.save(path, renewed)
	if err == nil {
		d.path = path
		d.identify(renewed.Build.Identity)
		d.adopt(renewed, data)
	}
	return err
}
