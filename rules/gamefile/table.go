package gamefile

import (
	"cmp"
	"reflect"

	"traitsmith/rules/words"
)

// Entry is the keys that entries of every kind have.
type Entry struct {
	ID     string `toml:"-"`
	Name   string `toml:"name"`
	About  string `toml:"about"`
	Group  string `toml:"group"`
	Banned bool   `toml:"banned"` // by house rules: not offered, and an error to hold
}

// Title is the entry's name, or else its id as a label.
func (e *Entry) Title() string { return cmp.Or(e.Name, words.Labelled(e.ID)) }

// definition is a pointer to a struct that embeds Entry.
type definition interface {
	entry() *Entry
	check(*checker)
}

func (e *Entry) entry() *Entry { return e }

// check serves the kinds whose tags say all that is to be checked.
func (e *Entry) check(*checker) {}

// Table holds the entries of one kind, in the file's order.
type Table[T any] struct {
	list    []*T
	entries []*Entry
	byID    map[string]*T
}

// All lists the entries, banned ones included. The caller must not change them.
func (t *Table[T]) All() []*T { return t.list }

// Entries lists the part that entries of every kind share, in the order of All.
func (t *Table[T]) Entries() []*Entry { return t.entries }

// Get returns the entry with that id, or nil.
func (t *Table[T]) Get(id string) *T { return t.byID[id] }

// Has reports whether there is an entry with that id.
func (t *Table[T]) Has(id string) bool { return t.byID[id] != nil }

// IDs lists the ids of the entries that are not banned.
func (t *Table[T]) IDs() []string {
	ids := make([]string, 0, len(t.entries))
	for _, e := range t.entries {
		if !e.Banned {
			ids = append(ids, e.ID)
		}
	}
	return ids
}

// Name is the name of the entry with that id, or the id if there is none.
func (t *Table[T]) Name(id string) string {
	if found := t.find(id); found != nil {
		return found.entry().Name
	}
	return id
}

// table lets the loader treat tables of every kind alike.
type table interface {
	structure() reflect.Type
	Entries() []*Entry
	IDs() []string
	find(id string) definition
	findOrAdd(id string) definition
}

func (t *Table[T]) find(id string) definition {
	if def := t.byID[id]; def != nil {
		return any(def).(definition)
	}
	return nil
}

func (t *Table[T]) findOrAdd(id string) definition {
	return any(t.getOrAdd(id)).(definition)
}

func (t *Table[T]) getOrAdd(id string) *T {
	if t.Has(id) {
		return t.byID[id]
	}
	if t.byID == nil {
		t.byID = map[string]*T{}
	}
	def := new(T)
	t.byID[id] = def
	entry := t.find(id).entry()
	entry.ID = id
	t.list = append(t.list, def)
	t.entries = append(t.entries, entry)
	return def
}

func (t *Table[T]) structure() reflect.Type { return reflect.TypeFor[T]() }
