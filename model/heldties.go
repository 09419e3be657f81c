package model

import (
	"errors"
	"slices"

	"traitsmith/rules"
	"traitsmith/rules/character"
	"traitsmith/rules/note"
	"traitsmith/rules/people"
	"traitsmith/rules/scene"
	"traitsmith/rules/words"
)

// Holder is someone of the campaign or in a tab, with the place where they are stored.
type Holder struct {
	Path     string // empty for a document without a file
	Member   scene.ID
	Sheet    *rules.Sheet
	document *Document
}

// HeldTie is a tie that is stored on someone else.
type HeldTie struct {
	character.Tie
	Holder Holder
}

// everyone lists the campaign's people and the open ones, the latter as they are in their tabs.
func (f *Files) everyone() (all []Holder) {
	isOpen := map[string]bool{}
	for _, open := range f.opened() {
		if document, isCharacter := open.document.(*Document); isCharacter {
			isOpen[open.path] = true
			all = append(all, Holder{Path: open.path, Sheet: open.sheet, document: document})
		}
	}
	for _, target := range f.Library().Index().Targets() {
		if sheet := target.Person(); sheet != nil && !isOpen[target.Path] {
			all = append(all, Holder{Path: target.Path, Member: target.Member, Sheet: sheet})
		}
	}
	return all
}

// TiesTo lists the ties that others have to someone, who need not have a file. Any goroutine may ask.
func (f *Files) TiesTo(name, path string) (ties []HeldTie) {
	meansThem := f.Library().Index().meaning(name, path)
	newest := f.NewestOfMany()
	for _, h := range f.everyone() {
		isTied := func(tie character.Tie) bool { return meansThem(tie.To, h.Path) }
		isSelf := h.Sheet.Build.Name == name || path != "" && h.Path == path && h.Member == 0
		if isSelf || !slices.ContainsFunc(h.Sheet.Build.Ties, isTied) {
			continue
		}
		if h.document == nil && h.Member == 0 { // the library may lag behind a change just made
			if sheet, err := newest(h.Path); err == nil {
				h.Sheet = sheet
			}
		}
		for _, tie := range h.Sheet.Build.Ties {
			if isTied(tie) {
				ties = append(ties, HeldTie{tie, h})
			}
		}
	}
	return ties
}

// meaning gives a test of whether a name, as some file has it, means a person. Of namesakes it means the nearest.
func (x *Index) meaning(name, path string) func(written, from string) bool {
	names := []string{people.NameKey(name)}
	at := slices.IndexFunc(x.library.Listings, func(l *Listing) bool { return l.Path == path })
	if at >= 0 { // until a new name is saved, the ties have the old one
		names = append(names, people.NameKey(x.library.Listings[at].Title()), people.NameKey(Stem(path)))
	}
	return func(written, from string) bool {
		if key := people.NameKey(written); key == "" || !slices.Contains(names, key) {
			return false
		}
		target, found := x.Find(note.Link{Name: note.WithoutLinks(written)}, from)
		return at < 0 || !found || target.Person() == nil || target.Path == path
	}
}

// ChangeTies changes the newest version of someone's ties, as [Files.Change] does a character.
func (f *Files) ChangeTies(h Holder, change func([]character.Tie) []character.Tie) error {
	changed := func(s *rules.Sheet) (*rules.Sheet, error) {
		return s.Try(func(b *character.Build) { b.Ties = change(b.Ties) }), nil
	}
	switch {
	case h.Member != 0:
		return Scenes.change(f, h.Path, func(s *scene.Scene) *scene.Scene {
			return s.Edit(h.Member, func(m *scene.Member) { m.Sheet, _ = changed(m.Sheet) })
		})
	case h.Path != "":
		return f.Change(h.Path, changed)
	case slices.Contains(f.OpenCharacters(), h.document):
		return f.changeOpen(h.document, changed)
	}
	return errors.New("that character has been closed")
}

// Faction is one of the campaign's factions.
type Faction struct {
	Name    string
	Members int
}

// Factions lists those that anyone belongs to and those that the notes list, the largest first.
func (f *Files) Factions(rs *rules.RuleSet) (all []Faction) {
	places := map[string]int{}
	count := func(name string, members int) {
		key := words.Fold(name)
		if _, isKnown := places[key]; !isKnown {
			places[key] = len(all)
			all = append(all, Faction{Name: name})
		}
		all[places[key]].Members += members
	}
	for _, h := range f.everyone() {
		for _, name := range h.Sheet.Build.Factions {
			count(name, 1)
		}
	}
	for _, name := range f.ListsReader(rs)().Factions() {
		count(name, 0)
	}
	slices.SortStableFunc(all, func(a, b Faction) int { return b.Members - a.Members })
	return all
}
