package rules

// Entry is what everything in a catalogue has.
type Entry struct {
	ID     string `toml:"-"`
	Name   string `toml:"name"`
	About  string `toml:"about"`
	Group  string `toml:"group"`
	Banned bool   `toml:"banned"` // by house rules: not offered, and an error to hold
}

func (e *Entry) header() *Entry { return e }

// Table holds the entries of one kind, in the catalogue's order.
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
	if e := t.find(id); e != nil {
		return e.header().Name
	}
	return id
}

// anyTable lets the loader treat tables of every kind alike.
type anyTable interface {
	Entries() []*Entry
	IDs() []string
	find(id string) definition
	add(id string) definition
}

// definition is a pointer to a struct that embeds Entry.
type definition interface{ header() *Entry }

func (t *Table[T]) find(id string) definition {
	if def := t.byID[id]; def != nil {
		return any(def).(definition)
	}
	return nil
}

func (t *Table[T]) add(id string) definition {
	if t.byID == nil {
		t.byID = map[string]*T{}
	}
	t.byID[id] = new(T)
	def := t.find(id)
	def.header().ID = id
	t.list, t.entries = append(t.list, t.byID[id]), append(t.entries, def.header())
	return def
}
