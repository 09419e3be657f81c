package model

import (
	"bytes"
	"cmp"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"traitsmith/model/internal/disk"
	"traitsmith/rules"
	"traitsmith/rules/draft"
	"traitsmith/rules/words"
)

// RulesDocument is an open game or house rules. Its file need not be there yet.
type RulesDocument struct {
	*Editable[string]
	system string
	draft  *draft.Draft // of the text that was last asked for
}

// rulesKind has no Decode, since each document reads its text over its own game.
func rulesKind() KindOf[string] {
	return KindOf[string]{
		Kind:   Kind{ID: "rules", Extension: ".toml", Matches: IsRulesFile, Unlisted: true, handler: rulesHandler{}},
		Encode: func(text string) ([]byte, error) { return []byte(text), nil },
		write:  writeRules,
	}
}

// IsRulesFile reports whether a name is that of a game's file or of house rules.
func IsRulesFile(path string) bool { return IsGameFile(path) || systemOf(path, houseRulesSuffix) != "" }

// Kind is [RulesFiles].
func (d *RulesDocument) Kind() *Kind { return &RulesFiles.Kind }

// Noun tells a game from house rules.
func (d *RulesDocument) Noun() string {
	if d.draft.Book() != nil {
		return "file of house rules"
	}
	return "game"
}

// Title is the name of the game, or says whose house rules these are.
func (d *RulesDocument) Title() string {
	if book := d.draft.Book(); book != nil {
		return book.Name + " house rules"
	}
	return cmp.Or(strings.TrimSpace(d.Draft().Text(draft.Path{"name"})), words.Labelled(d.system))
}

// About is the name of the file.
func (d *RulesDocument) About() string { return filepath.Base(d.path) }

// System is the id of the game.
func (d *RulesDocument) System() string { return d.system }

// FileName is that of its own file, since a campaign finds its rules by their names.
func (d *RulesDocument) FileName() string { return Stem(d.path) }

// Draft is the rules as they are now.
func (d *RulesDocument) Draft() *draft.Draft {
	if d.draft.String() != d.current {
		d.draft, _ = d.draft.With(d.current) // no text is taken that cannot be read
	}
	return d.draft
}

// Replace puts another state of the rules in place, as one undo step.
func (d *RulesDocument) Replace(next *draft.Draft) { d.Type("", next) }

// Type is Replace, but shares its undo step with the edits of the same field just before it.
func (d *RulesDocument) Type(field string, next *draft.Draft) {
	d.draft = next
	d.push(field, next.String())
}

// Rebase has house rules follow a change of their game.
func (d *RulesDocument) Rebase(book *rules.RuleSet) {
	if old := d.draft.Book(); old != nil && old != book.Base() {
		d.draft, _ = draft.OfHouseRules(book, d.current) // the text has been read before
		d.announce()
	}
}

// OpenRules gives the document of a game's file, or of house rules over the edition that a new character would have.
// A file with mistakes opens too, as long as it is TOML.
func (f *Files) OpenRules(path string) (*RulesDocument, error) { return f.OpenRulesOver(nil, path) }

// OpenRulesOver is OpenRules for house rules over a given edition of their game.
func (f *Files) OpenRulesOver(book *rules.RuleSet, path string) (*RulesDocument, error) {
	f.Refresh()
	if document, isOpen := f.holder(absolute(path)).document.(*RulesDocument); isOpen {
		return document, nil
	}
	document, err := readRulesDocument(f.registry, path, book)
	if err == nil {
		f.Add(document)
	}
	return document, err
}

// readRulesDocument finds the game under house rules by itself, if it is given none.
func readRulesDocument(registry *rules.Registry, path string, book *rules.RuleSet) (_ *RulesDocument, err error) {
	if book == nil && !IsGameFile(path) {
		book, err = bookUnder(registry, path)
		if err != nil {
			return nil, err
		}
	}
	document := &RulesDocument{system: systemOf(path, gameSuffix)}
	if book == nil {
		document.draft, _ = draft.OfGame(registry, document.system, "") // an empty text can be read
	} else {
		document.system = book.ID
		document.draft, _ = draft.OfHouseRules(book, "")
	}
	kind := *RulesFiles
	kind.Decode = func(_ *Reader, _ string, data []byte) (string, error) {
		text, err := toText(data)
		if err == nil {
			_, err = document.draft.With(string(text))
		}
		return string(text), err
	}
	document.Editable, err = kind.opened(registry, path)
	if errors.Is(err, fs.ErrNotExist) {
		document.Editable = kind.unsaved("")
		document.path = absolute(path)
	} else if err != nil {
		return nil, err
	}
	return document, nil
}

// writeRules leaves the old version in the campaign's trash.
func writeRules(path string, data []byte) error {
	old, err := disk.Read(path)
	if err == nil && !bytes.Equal(old, data) {
		err = keepInTrash(filepath.Dir(path), path, old)
	}
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return fileError(path, err)
	}
	return WriteFile(path, data)
}

// NewGame opens a game of the campaign that has no file yet. It has a name, and begins with a text.
func (f *Files) NewGame(name, text string) (*RulesDocument, error) {
	id := words.IDFor(name)
	path := f.ownGame(id + gameSuffix)
	_, onDisk := os.Lstat(path)
	switch {
	case id == "" || len(id) > 80 || SafeName(id) != id:
		return nil, errors.New("type a short name that has at least one letter or digit")
	case slices.Contains(f.registry.IDs(), id):
		return nil, errors.New("a built-in game already has that name; choose another name")
	case onDisk == nil || f.holder(path).document != nil:
		return nil, errors.New("the campaign already has a game with that name; choose another name")
	}
	begun, err := draft.OfGame(f.registry, id, text)
	if err != nil {
		return nil, err
	}
	document, err := f.OpenRules(path)
	if err == nil {
		document.Replace(begun.Set(draft.Path{"name"}, draft.Text(name)))
		document.undo = nil
	}
	return document, err
}

// saveAs gives any file but the document's own a copy, since a campaign finds its rules by their names.
func (d *RulesDocument) saveAs(f *Files, path string) error {
	if disk.Same(d.path, path) {
		return d.write(d.path, d.current)
	}
	if err := f.prepareOverwrite(path, nil); err != nil {
		return err
	}
	return WriteFile(path, d.encoding)
}
