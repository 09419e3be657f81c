package gamefile

import (
	"maps"
	"slices"

	"traitsmith/rules/mistake"
	"traitsmith/rules/words"
)

// Place is where a mistake is: an entry, one of its keys, and one id within that key. The later ones may be empty.
type Place struct {
	Key
	Field, Item string
}

// At is the place of one of the entry's keys.
func (k Key) At(field string) Place { return Place{Key: k, Field: field} }

// Of is the place of one id within the key.
func (p Place) Of(item string) Place {
	p.Item = item
	return p
}

func placeOf(path []string) Place {
	var padded [4]string
	copy(padded[:], path)
	return Place{Key{padded[0], padded[1]}, padded[2], padded[3]}
}

// Mistakes collects what is wrong while a game is loaded and compiled. Each place gets one mistake at most, so that
// what only follows from an earlier mistake is left out.
type Mistakes struct {
	List     mistake.List
	contents *Contents
	places   map[Place]bool
}

// newMistakes begins a list for a game.
func newMistakes(c *Contents) *Mistakes { return &Mistakes{contents: c, places: map[Place]bool{}} }

// Clone gives a list that can be added to apart from this one.
func (m *Mistakes) Clone() *Mistakes {
	return &Mistakes{slices.Clone(m.List), m.contents, maps.Clone(m.places)}
}

// Has reports whether there is a mistake in any of some keys of an entry, or in the entry as a whole.
func (m *Mistakes) Has(entry Key, fields ...string) bool {
	hasField := func(field string) bool { return m.places[entry.At(field)] }
	return hasField("") || slices.ContainsFunc(fields, hasField)
}

// Report adds a mistake, and finds its line.
func (m *Mistakes) Report(place Place, found mistake.Mistake) {
	if !m.places[place] && !m.Has(place.Key) {
		line, path := m.locate(place)
		m.add(found.At(line, path...))
	}
	m.places[place] = true
}

// add takes a mistake that knows its line.
func (m *Mistakes) add(found mistake.Mistake) {
	m.List = append(m.List, found)
	m.places[placeOf(found.Path).Of("")] = true
}

// locate finds the line of a place, or else the first of its entry. Under house rules, only their lines are named.
func (m *Mistakes) locate(place Place) (line int, path []string) {
	c := m.contents
	path = slices.DeleteFunc([]string{place.Kind, place.ID, place.Field}, func(part string) bool { return part == "" })
	for _, i := range c.byEntry[place.Key] {
		setting := &c.Settings[i]
		switch {
		case setting.Layer != House && c.book != c:
		case setting.isAt([]string{place.Field, place.Item}):
			line = setting.Line
			path = setting.Path
		case line == 0 || len(path) == 3 && setting.isAt([]string{place.Field}):
			line = setting.Line
		}
	}
	return max(line, 1), path
}

// MaySuggest is false once there are so many mistakes that looking for what each one meant would be slow.
func (m *Mistakes) MaySuggest() bool { return len(m.List) < 50 }

// ReportUnknown reports that a key names something that the game does not have.
func (m *Mistakes) ReportUnknown(place Place, what, id string, known func() []string) {
	found := mistake.New(mistake.NotFound, what, id)
	if id == "" {
		found = mistake.New(mistake.NotChosen, what)
	} else if m.MaySuggest() {
		found = found.Suggesting(words.Nearest(id, known()))
	}
	m.Report(place.Of(id), found)
}
