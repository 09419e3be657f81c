package draft

import (
	"maps"
	"slices"

	"traitsmith/rules/gamefile"
	"traitsmith/rules/internal/tomldoc"
)

// layer is some assignments, by entry.
type layer struct {
	ids     map[string][]string  // by kind
	places  map[gamefile.Key]int // in entries, which is quicker to copy than a map
	entries [][]tomldoc.Assignment
	uses    map[keyOfKind]int // how many assignments each key has
}

type keyOfKind struct{ kind, key string }

// entryKey names the entry that a path is in. A key above the entries counts as an entry without an id.
func entryKey(path []string) gamefile.Key {
	var padded [2]string
	copy(padded[:], path)
	return gamefile.Key{Kind: padded[0], ID: padded[1]}
}

func layerOf(assignments []tomldoc.Assignment) layer {
	l := layer{ids: map[string][]string{}, places: map[gamefile.Key]int{}, uses: map[keyOfKind]int{}}
	for _, a := range assignments {
		if !l.has(a.Path) {
			l.addEntry(a.Path)
		}
		place := l.places[entryKey(a.Path)]
		l.entries[place] = append(l.entries[place], a)
	}
	l.countUses(assignments, 1)
	return l
}

func (l *layer) addEntry(firstKey Path) {
	l.places[entryKey(firstKey)] = len(l.entries)
	l.entries = append(l.entries, nil)
	if len(firstKey) > 2 {
		l.ids[firstKey[0]] = append(l.ids[firstKey[0]], firstKey[1])
	}
}

func (l layer) countUses(assignments []tomldoc.Assignment, by int) {
	for _, a := range assignments {
		if len(a.Path) > 2 {
			l.uses[keyOfKind{a.Path[0], a.Path[2]}] += by
		}
	}
}

func (l layer) at(path Path) []tomldoc.Assignment {
	if place, found := l.places[entryKey(path)]; found {
		return l.entries[place]
	}
	return nil
}

func (l layer) has(path Path) bool { return l.at(path) != nil }

// withEntry gives a copy in which one entry has other assignments. A new entry comes last.
func (l layer) withEntry(assignments []tomldoc.Assignment) layer {
	firstKey := assignments[0].Path
	l.uses = maps.Clone(l.uses)
	l.countUses(l.at(firstKey), -1)
	l.countUses(assignments, 1)
	l.entries = slices.Clone(l.entries)
	if !l.has(firstKey) {
		l.places = maps.Clone(l.places)
		l.ids = maps.Clone(l.ids)
		l.ids[firstKey[0]] = slices.Clip(l.ids[firstKey[0]])
		l.addEntry(firstKey)
	}
	l.entries[l.places[entryKey(firstKey)]] = assignments
	return l
}
