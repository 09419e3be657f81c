package model

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"traitsmith/model/internal/disk"
	"traitsmith/rules"
	"traitsmith/rules/draft"
	"traitsmith/rules/words"
)

// RulesDocument is an open game or house rules, with its own history of edits. Its file need not be there yet.
// Use it from one goroutine.
type RulesDocument struct {
	editable[string]
	System string

	draft *draft.Draft // of the text that was last asked for
}

// IsRulesFile reports whether a name is that of a game's file or of house rules.
func IsRulesFile(path string) bool { return IsGameFile(path) || systemOf(path, houseRulesSuffix) != "" }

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

// LieOver has house rules follow a change of their game.
func (d *RulesDocument) LieOver(book *rules.RuleSet) {
	if old := d.draft.Book(); old != nil && old != book.Base() {
		d.draft, _ = draft.OfHouseRules(book, d.current) // the text has been read before
		d.announce()
	}
}

// OpenHouseRules gives the document of the house rules at a path, over a game's edition.
func (f *Files) OpenHouseRules(path string, book *rules.RuleSet) (*RulesDocument, error) {
	blank, _ := draft.OfHouseRules(book, "") // an empty text can be read
	return f.openRules(path, book.ID, blank)
}

// OpenRules gives the document of a game's file, or of house rules over the edition that a new character would have.
// A file with mistakes opens too, as long as it is TOML.
func (f *Files) OpenRules(path string) (*RulesDocument, error) {
	if systemOf(path, houseRulesSuffix) != "" {
		book, err := bookUnder(f.registry, path)
		if err != nil {
			return nil, err
		}
		return f.OpenHouseRules(path, book)
	}
	system := systemOf(path, gameSuffix)
	blank, _ := draft.OfGame(f.registry, system, "")
	return f.openRules(path, system, blank)
}

func (f *Files) openRules(path, system string, blank *draft.Draft) (*RulesDocument, error) {
	if absolute, err := filepath.Abs(path); err == nil {
		path = absolute
	}
	f.Refresh()
	if document, isOpen := f.otherAt(path).(*RulesDocument); isOpen {
		return document, nil
	}
	kind := fileKind[string]{encode: func(text string) []byte { return []byte(text) }, save: saveRules,
		load: func(_ *rules.Registry, path string) (string, []byte, error) {
			data, text, err := readRulesText(path)
			if err == nil {
				_, err = blank.With(string(text))
				err = fileError(path, err)
			}
			return string(text), data, err
		}}
	opened, err := open(kind, f.registry, path)
	if errors.Is(err, fs.ErrNotExist) {
		opened = unsaved(kind, "")
		opened.path = path
	} else if err != nil {
		return nil, err
	}
	document := &RulesDocument{opened, system, blank}
	f.addOther(document)
	return document, nil
}

// saveRules leaves the old version in the campaign's trash.
func saveRules(path, text string) ([]byte, error) {
	old, err := disk.Read(path)
	if err == nil && string(old) != text {
		err = keepInTrash(filepath.Dir(path), path, old)
	}
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, fileError(path, err)
	}
	return []byte(text), WriteFile(path, []byte(text))
}

// NewGame opens a game of the campaign that has no file yet. It has a name, and begins with a text.
func (f *Files) NewGame(name, text string) (*RulesDocument, error) {
	id := words.IDFor(name)
	path := f.ownGame(id + gameSuffix)
	_, onDisk := os.Lstat(path)
	switch {
	case id == "" || len(id) > 80 || SafeName(id) != id:
		return nil, errors.New("give it a short name, with a letter or a digit")
	case slices.Contains(f.registry.IDs(), id):
		return nil, errors.New("a built-in game is called so; choose another name")
	case onDisk == nil || f.otherAt(path) != nil:
		return nil, errors.New("the campaign has a game of that name; choose another")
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

// CloseRules forgets a document, saved or not.
func (f *Files) CloseRules(document *RulesDocument) { f.closeOther(document) }

// SaveRules is [Files.Save] for a game or house rules.
func (f *Files) SaveRules(document *RulesDocument) error {
	defer f.wake()
	return document.saveIfUntroubled(f.registry)
}

// SaveRulesAs writes them to a file that the GM has chosen, whatever is there. Any but their own gets a copy, since a
// campaign finds its rules by their names.
func (f *Files) SaveRulesAs(document *RulesDocument, path string) error {
	defer f.wake()
	if f.otherAt(path) == document {
		return document.SaveAs(document.path)
	}
	if err := f.makeRoom(path, nil); err != nil {
		return err
	}
	return WriteFile(path, []byte(document.current))
}

// GameDraft is a game's file with unsaved work.
type GameDraft struct {
	Path        string
	Basis, Text string // as it was when it was last read or written, and as it is now
}

// Keep adds the document's state to some unsaved work.
func (d *RulesDocument) Keep(work *Unsaved) {
	if book := d.draft.Book(); book != nil {
		work.HouseRules = append(work.HouseRules, HouseDraft{HouseRules{Path: d.path, Text: string(d.saved), Rules: book}, string(d.current)})
	} else {
		work.Games = append(work.Games, GameDraft{d.path, d.saved, d.current})
	}
}

// Restore takes unsaved work back. If that began from another version of the file, saving will ask which to keep.
func (d *RulesDocument) Restore(basis, text string) error {
	restored, err := d.draft.With(text)
	if err != nil {
		return err
	}
	if basis != d.saved && d.onDisk != "" {
		d.onDisk, d.trouble = digest([]byte(basis)), ErrChangedOnDisk
	}
	d.Replace(restored)
	return nil
}
