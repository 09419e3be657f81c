package draft

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"traitsmith/rules/gamefile"
	"traitsmith/rules/internal/formula"
	"traitsmith/rules/words"
)

// Name is an entry as it is shown.
type Name struct {
	Kind, ID, Shown string
	Folded          string // Shown, without letter case and accents

	lower        string
	suitsFormula bool // a formula could not take it for a number, dice or one of its own words
}

func newName(kind, id, shown string) Name {
	lower := strings.ToLower(shown)
	first, _ := utf8.DecodeRuneInString(lower)
	isWord := slices.Contains(reserved, lower) || kind == "column" && slices.Contains(memberWords, lower)
	looksLikeName := formula.InWord(first) && strings.ContainsFunc(lower, unicode.IsLetter) &&
		!strings.ContainsAny(lower, "{}|[]") && !looksLikeDice.MatchString(lower)
	return Name{kind, id, shown, words.Fold(shown), lower, looksLikeName && (!isWord || lower == id)}
}

// vocabulary keeps the names of the entries, as far as they have been asked for. Drafts with the same names share one.
type vocabulary struct {
	lock     sync.Mutex
	byKind   map[string]*nameList
	families map[string]*family // by the keys of kindsAfter
}

func newVocabulary() *vocabulary {
	return &vocabulary{byKind: map[string]*nameList{}, families: map[string]*family{}}
}

// renewed gives the vocabulary of the next draft, in which one entry is new or has another name.
func (v *vocabulary) renewed(next *Draft, entry gamefile.Key) *vocabulary {
	v.lock.Lock()
	defer v.lock.Unlock()
	fresh := &vocabulary{byKind: maps.Clone(v.byKind), families: map[string]*family{}}
	if known := v.byKind[entry.Kind]; known != nil {
		fresh.byKind[entry.Kind] = next.readNames(entry.Kind, known.names, entry.ID)
	}
	return fresh
}

// readNames lists the names of a kind. It takes over those that are known and in the same place, but for one.
func (d *Draft) readNames(kind string, known []Name, renamedID string) *nameList {
	names := make([]Name, len(d.ids[kind]))
	copy(names, known)
	for i, id := range d.ids[kind] {
		if names[i].ID != id || id == renamedID {
			names[i] = newName(kind, id, d.Name(kind, id))
		}
	}
	return &nameList{names: names}
}

// NamesOf lists the entries of a kind with their names, in the game's order. The caller must not change the list.
func (d *Draft) NamesOf(kind string) []Name {
	d.vocabulary.lock.Lock()
	defer d.vocabulary.lock.Unlock()
	return d.nameList(kind).names
}

func (d *Draft) nameList(kind string) *nameList {
	if d.vocabulary.byKind[kind] == nil {
		d.vocabulary.byKind[kind] = d.readNames(kind, nil, "")
	}
	return d.vocabulary.byKind[kind]
}

// nameList is the names of one kind. It gets its maps when a formula first needs them.
type nameList struct {
	names   []Name
	byName  map[string]*Name // in lower case; nil if several entries have it
	byID    map[string]*Name
	longest int // of the names and the ids, in bytes
}

func (l *nameList) index() {
	if l.byID != nil {
		return
	}
	l.byName = make(map[string]*Name, len(l.names))
	l.byID = make(map[string]*Name, len(l.names))
	for i := range l.names {
		name := &l.names[i]
		count := len(l.byName)
		l.byName[name.lower] = name
		if len(l.byName) == count {
			l.byName[name.lower] = nil
		}
		l.byID[name.ID] = name
		l.longest = max(l.longest, len(name.Shown), len(name.ID))
	}
}

// family is the names of the kinds that can stand at one place in a formula.
type family struct {
	kinds   []string
	lists   []*nameList
	longest int
	sorted  func() []Name
}

// family gives the names that can follow a key of kindsAfter.
func (d *Draft) family(key string) *family {
	d.vocabulary.lock.Lock()
	defer d.vocabulary.lock.Unlock()
	if known := d.vocabulary.families[key]; known != nil {
		return known
	}
	f := &family{kinds: kindsAfter[key]}
	f.sorted = sync.OnceValue(f.sort)
	for _, kind := range f.kinds {
		f.lists = append(f.lists, d.nameList(kind))
		if kind == "value" {
			f.lists = append(f.lists, &nameList{names: d.leftOfBudgets()})
		}
	}
	for _, list := range f.lists {
		list.index()
		f.longest = max(f.longest, list.longest)
	}
	d.vocabulary.families[key] = f
	return f
}

// leftOfBudgets names the values that budgets bring with them.
func (d *Draft) leftOfBudgets() (names []Name) {
	for _, budget := range d.nameList("budget").names {
		id := budget.ID + "-left"
		if !d.Has(Path{"value", id}) && d.Text(Path{"budget", budget.ID, "score"}) == "" {
			names = append(names, newName("value", id, budget.Shown+" left"))
		}
	}
	return names
}

// byName finds the entry with a name in lower case. It gives nil if entries with different ids have that name.
func (f *family) byName(lower string) (found *Name) {
	for _, list := range f.lists {
		name, isListed := list.byName[lower]
		if isListed && (name == nil || found != nil && found.ID != name.ID) {
			return nil
		}
		found = cmp.Or(found, name)
	}
	return found
}

// byID finds an entry, or gives nil. Of several, it takes the one with the longest name.
func (f *family) byID(id string) (found *Name) {
	for _, list := range f.lists {
		if name := list.byID[id]; found == nil || name != nil && len(name.Shown) > len(found.Shown) {
			found = name
		}
	}
	return found
}

// inFormula gives a name as a formula shows it: by its id, if it could be read as something else.
func (f *family) inFormula(name Name) Name {
	if !name.suitsFormula || f.byName(name.lower) == nil {
		name.Shown = name.ID
		name.Folded = words.Fold(name.ID)
	}
	return name
}

func (f *family) sort() (all []Name) {
	for _, list := range f.lists {
		for _, name := range list.names {
			all = append(all, f.inFormula(name))
		}
	}
	slices.SortStableFunc(all, func(a, b Name) int {
		if a.Kind != b.Kind {
			return slices.Index(f.kinds, a.Kind) - slices.Index(f.kinds, b.Kind)
		}
		return cmp.Compare(a.Folded, b.Folded)
	})
	return all
}

// find gives the longest name whose id, or whose id or shown form, a text begins with, and its length there.
func (f *family) find(text string, shownToo bool) (found Name, length int) {
	for length = min(len(text), f.longest); length > 0; length-- {
		if next, _ := utf8.DecodeRuneInString(text[length:]); formula.InWord(next) {
			continue
		}
		phrase := strings.ToLower(text[:length])
		if name := f.byID(phrase); shownToo && name != nil && f.inFormula(*name).Shown == phrase {
			return f.inFormula(*name), length
		}
		if name := f.byName(phrase); shownToo && name != nil && name.suitsFormula {
			return *name, length
		}
		if name := f.byID(strings.ReplaceAll(phrase, " ", "-")); name != nil && !hasLogic.MatchString(phrase) {
			return f.inFormula(*name), length
		}
	}
	return Name{}, 0
}
