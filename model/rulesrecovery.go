package model

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"traitsmith/rules"
	"traitsmith/rules/character"
	"traitsmith/rules/draft"
)

// storedBook is the game under house rules, which a recovery copy carries in case the campaign's is gone.
type storedBook struct {
	System  string   `json:"system"`
	Edition int      `json:"edition,omitempty"`
	Game    []string `json:"game,omitempty"`
}

// rules gives nil for no book.
func (b *storedBook) rules(registry *rules.Registry) (*rules.RuleSet, error) {
	if b == nil {
		return nil, nil
	}
	blank, err := registry.Evaluate(&character.Build{System: b.System, Edition: b.Edition, Game: b.Game})
	if err != nil {
		return nil, err
	}
	return blank.Rules, nil
}

func (d *RulesDocument) work() Work {
	work := Work{Kind: d.kind.ID, Title: d.Title(), Path: d.path, Basis: digest(d.savedAs), Text: d.encoding}
	if book := d.draft.Book(); book != nil {
		work.Book = &storedBook{book.ID, book.Edition, book.Game}
	}
	return work
}

// rulesHandler differs from that of other kinds, since rules belong to their path even while no file is there.
type rulesHandler struct{}

func (rulesHandler) open(f *Files, path string) (AnyDocument, error) {
	if _, err := os.Stat(path); err != nil {
		return nil, fileError(path, err)
	}
	document, err := readRulesDocument(f.registry, path, nil)
	if err != nil {
		return nil, err
	}
	return document, nil
}

func (rulesHandler) list(*Reader, *Listing, []byte) error { return errors.ErrUnsupported }

func (rulesHandler) describe(registry *rules.Registry, work Work) (string, error) {
	campaign := filepath.Base(filepath.Dir(work.Path))
	book, err := work.Book.rules(registry)
	if book == nil {
		return fmt.Sprintf("The game %s, in %s.", filepath.Base(work.Path), campaign), err
	}
	_, err = draft.OfHouseRules(book, string(work.Text))
	return fmt.Sprintf("House rules for %s, in %s.", book.Name, campaign), err
}

// restore has saving ask which version to keep, if the work began from another version of the file.
func (rulesHandler) restore(f *Files, work Work) (AnyDocument, error) {
	book, err := work.Book.rules(f.registry)
	if err != nil {
		return nil, err
	}
	d, err := f.OpenRulesOver(book, work.Path)
	if err != nil {
		return nil, err
	}
	restored, err := d.draft.With(string(work.Text))
	if err != nil {
		return nil, err
	}
	if work.Basis != digest(d.savedAs) && d.onDisk != "" {
		d.onDisk = work.Basis
		d.trouble = ErrChangedOnDisk
	}
	d.Replace(restored)
	return d, nil
}
