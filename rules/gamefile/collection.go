package gamefile

import (
	"slices"
	"strings"
	"sync"

	"traitsmith/rules/internal/tomldoc"
	"traitsmith/rules/mistake"
)

// The kinds of entry that a collection holds.
const (
	CreatureKind = "archetype"
	ItemKind     = "item"
	ActionKind   = "action"
)

// Collection is a file of creatures, items and actions. A bestiary may have thousands, so its text is taken apart only
// when that is needed.
type Collection struct {
	Path string
	Text string

	// Read gives its entries.
	Read func() *CollectionEntries
	// MayChangeCharacters is false if it surely has no items and no actions, which is quick to tell.
	MayChangeCharacters func() bool
}

// CollectionEntries is a collection, taken apart.
type CollectionEntries struct {
	Keys     []Key // in the file's order, without those that have a mistake
	Lines    map[Key][]tomldoc.Assignment
	Mistakes mistake.List
	IsBroken bool // no entry could be read at all
}

// NewCollection takes the text of a collection's file.
func NewCollection(path, text string) *Collection {
	return &Collection{
		Path:                path,
		Text:                text,
		Read:                sync.OnceValue(func() *CollectionEntries { return readCollection(text) }),
		MayChangeCharacters: sync.OnceValue(func() bool { return beginsALine(text, ItemKind, ActionKind) }),
	}
}

// beginsALine reports whether some key or heading of a text may begin with one of some words.
func beginsALine(text string, kinds ...string) bool {
	isBeforeAKey := func(letter rune) bool { return strings.ContainsRune("[\"' \t", letter) }
	for line := range strings.Lines(text) {
		line = strings.TrimLeftFunc(line, isBeforeAKey)
		for _, kind := range kinds {
			begins := len(line) > len(kind) && strings.EqualFold(line[:len(kind)], kind)
			if begins && strings.ContainsRune(".]=\"' \t", rune(line[len(kind)])) {
				return true
			}
		}
	}
	return false
}

func readCollection(text string) *CollectionEntries {
	all, mistakes, err := parse(text)
	if err != nil {
		return &CollectionEntries{Mistakes: mistake.In(err), IsBroken: true}
	}
	read := &CollectionEntries{Lines: map[Key][]tomldoc.Assignment{}, Mistakes: mistakes}
	isRefused := map[Key]bool{}
	for _, a := range all {
		key := keyOf(a.Path)
		switch {
		case len(a.Path) == 1 && (key.Kind == "name" || key.Kind == "about"), isRefused[key]:
		case !slices.Contains([]string{CreatureKind, ItemKind, ActionKind}, key.Kind):
			isRefused[key] = true
			read.Mistakes = append(read.Mistakes, mistake.New(mistake.NotForACollection, key.Kind).At(a.Line))
		case len(a.Path) < 3:
			read.Mistakes = append(read.Mistakes, mistake.New(mistake.NoKey, key.Kind).At(a.Line, a.Path...))
		default:
			read.add(key, a)
		}
	}
	for _, found := range read.Mistakes {
		if found.Path != nil {
			delete(read.Lines, keyOf(found.Path))
		}
	}
	read.Keys = slices.DeleteFunc(read.Keys, func(key Key) bool { return read.Lines[key] == nil })
	return read
}

// add marks each entry as collected, ahead of its own lines.
func (e *CollectionEntries) add(key Key, a tomldoc.Assignment) {
	if e.Lines[key] == nil {
		mark := tomldoc.Assignment{Path: []string{key.Kind, key.ID, CollectedKey}, Value: "true", Line: a.Line}
		e.Keys = append(e.Keys, key)
		e.Lines[key] = []tomldoc.Assignment{mark}
	}
	if a.Path[2] != CollectedKey {
		e.Lines[key] = append(e.Lines[key], a)
	}
}

// Over gives the house rules with some entries of collections below them. Where both set a key, the house rules win.
func (h HouseRules) Over(collected []tomldoc.Assignment) HouseRules {
	named := h.Entries()
	isSet := map[string]bool{}
	for _, a := range h.Assignments {
		isSet[tomldoc.Key(a.Path)] = true
	}
	isOverruled := func(a tomldoc.Assignment) bool { return named[keyOf(a.Path)] && isSet[tomldoc.Key(a.Path)] }
	h.Assignments = slices.Concat(slices.DeleteFunc(collected, isOverruled), h.Assignments)
	return h
}

// Entries gives those that the house rules say anything about.
func (h HouseRules) Entries() map[Key]bool {
	named := map[Key]bool{}
	for _, a := range h.Assignments {
		named[keyOf(a.Path)] = true
	}
	return named
}
