package gamefile

import (
	"math"
	"slices"
	"strings"

	"traitsmith/rules/internal/tomldoc"
)

// Layer is the number of an edition, or House.
type Layer int

// House is the layer of house rules, which lies over every edition.
const House Layer = math.MaxInt32

// Key names an entry.
type Key struct{ Kind, ID string }

func keyOf(path []string) Key {
	if len(path) < 2 {
		return Key{Kind: path[0]}
	}
	return Key{path[0], path[1]}
}

// Setting is an assignment of some layer.
type Setting struct {
	tomldoc.Assignment
	Layer    Layer
	Replaced bool // by a higher layer; it still gives its entry a place in the order
	isVoid   bool // a collection's entry has taken the place of its whole entry
}

// Layers is the editions of a file up to one, and any house rules over them. It knows which of them wrote what.
type Layers struct {
	File     *File
	Settings []Setting     // from the lowest layer
	byEntry  map[Key][]int // indexes of Settings
}

func layersOf(f *File, edition int, house []tomldoc.Assignment) *Layers {
	count := len(house)
	for _, assignments := range f.Editions[:edition] {
		count += len(assignments)
	}
	l := &Layers{File: f, Settings: make([]Setting, 0, count), byEntry: map[Key][]int{}}
	latest := make(map[string]int, count)
	add := func(a tomldoc.Assignment, layer Layer) {
		path := strings.Join(a.Path, "\n")
		if earlier, isSet := latest[path]; isSet && len(a.Path) > 1 {
			l.Settings[earlier].Replaced = true
		}
		latest[path] = len(l.Settings)
		l.byEntry[keyOf(a.Path)] = append(l.byEntry[keyOf(a.Path)], len(l.Settings))
		l.Settings = append(l.Settings, Setting{Assignment: a, Layer: layer})
	}
	for i, assignments := range f.Editions[:edition] {
		for _, a := range assignments {
			add(a, Layer(i+1))
		}
	}
	for _, a := range house {
		if isCollectedMark(a) {
			l.void(keyOf(a.Path))
		}
	}
	for _, a := range house {
		if a.Path[0] != editionKey {
			add(a, House)
		}
	}
	return l
}

func isCollectedMark(a tomldoc.Assignment) bool {
	return len(a.Path) == 3 && a.Path[2] == CollectedKey && a.Value == "true"
}

// void sets aside all that the layers so far say of an entry.
func (l *Layers) void(entry Key) {
	for _, i := range l.byEntry[entry] {
		l.Settings[i].Replaced = true
		l.Settings[i].isVoid = true
	}
}

// Since is the layer that added an entry, or 0 if none names it.
func (l *Layers) Since(entry Key) Layer {
	if indexes := l.byEntry[entry]; indexes != nil {
		return l.Settings[indexes[0]].Layer
	}
	return 0
}

// Writer is the highest layer that sets a key of an entry, or 0 if none does.
func (l *Layers) Writer(entry Key, key ...string) Layer {
	for _, i := range slices.Backward(l.byEntry[entry]) {
		if l.Settings[i].isAt(key) && !l.Settings[i].isVoid {
			return l.Settings[i].Layer
		}
	}
	return 0
}

// isAt reports whether the setting is of some key of its entry, or of something within that.
func (s *Setting) isAt(key []string) bool {
	return len(s.Path) >= 2+len(key) && slices.Equal(s.Path[2:2+len(key)], key)
}
