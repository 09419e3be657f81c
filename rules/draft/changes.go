package draft

import (
	"cmp"
	"maps"
	"slices"

	"traitsmith/rules/internal/tomldoc"
)

// With reads another text of the same file, as far as it differs.
func (d *Draft) With(text string) (*Draft, error) {
	if document, err := d.document.With(text); err == nil {
		if next, err := d.follow(document); err == nil {
			return next, nil
		}
	}
	return d.read(text) // whose error has the right line
}

// edited is the draft of an edited document. An edit that cannot be read, which no typing reaches, is not made.
func (d *Draft) edited(document *tomldoc.Document) *Draft {
	next, err := d.follow(document)
	if err != nil {
		return d
	}
	return next
}

// follow gives the draft of another document. If only one entry differs, it shares all others with this draft.
func (d *Draft) follow(document *tomldoc.Document) (*Draft, error) {
	if document == d.document {
		return d, nil
	}
	assignments, isAlone := d.changedEntry(document)
	if !isAlone {
		return d.withLayersOf(document)
	}
	entry := entryKey(assignments[0].Path)
	next := *d
	next.document = document
	next.own = d.own.withEntry(assignments)
	if !d.own.has(assignments[0].Path) {
		next.ids = maps.Clone(d.ids)
		next.ids[entry.Kind] = next.mergedIDs(entry.Kind)
	}
	name := Path{entry.Kind, entry.ID, "name"}
	if !d.own.has(name) || next.Text(name) != d.Text(name) || entry.Kind == "budget" { // which may bring a value
		next.vocabulary = d.vocabulary.renewed(&next, entry)
	}
	return &next, nil
}

// changedEntry gives the assignments of an entry of the top layer, if it alone differs in another document,
// and either keeps its place there or is new at the end.
func (d *Draft) changedEntry(document *tomldoc.Document) (assignments []tomldoc.Assignment, isAlone bool) {
	removed, added := document.ChangesSince(d.document)
	changes := slices.Concat(removed, added)
	if changes == nil {
		return nil, false
	}
	edition, first := d.editionOf(changes[0])
	if d.book == nil && edition != d.Edition() {
		return nil, false
	}
	entry := d.prefix.To(first.Path[:min(len(first.Path), 2)]...)
	isOutside := func(a tomldoc.Assignment) bool { return !Path(a.Path).Within(entry) }
	assignments = document.Assignments(entry...)
	if assignments == nil || slices.ContainsFunc(changes, isOutside) {
		return nil, false
	}
	isLast := !isOutside(document.Last())
	for i := range assignments {
		assignments[i].Path = assignments[i].Path[len(d.prefix):]
	}
	if before := d.own.at(first.Path); before != nil {
		return assignments, slices.Equal(before[0].Path, assignments[0].Path)
	}
	return assignments, isLast
}

// HasEntriesOf reports whether another draft has the same entries in the same order, over the same game.
func (d *Draft) HasEntriesOf(other *Draft) bool {
	return d.source == other.source && maps.EqualFunc(d.ids, other.ids, slices.Equal)
}

// Differences lists the keys that this draft sets and another sets otherwise or not at all, and then those that only
// the other sets. Each of the two parts is in the order of the entries' ids. It is quick for drafts an edit apart.
func (d *Draft) Differences(other *Draft) []Path {
	theirs, ours := d.document.ChangesSince(other.document)
	lacking := map[string]string{} // their values, by key
	for _, a := range theirs {
		lacking[tomldoc.Key(a.Path)] = a.Value
	}
	ours = slices.DeleteFunc(ours, func(a tomldoc.Assignment) bool {
		key := tomldoc.Key(a.Path)
		isSame := lacking[key] == a.Value
		delete(lacking, key)
		return isSame
	})
	theirs = slices.DeleteFunc(theirs, func(a tomldoc.Assignment) bool { return lacking[tomldoc.Key(a.Path)] == "" })
	return append(d.pathsByEntry(ours), d.pathsByEntry(theirs)...)
}

func (d *Draft) pathsByEntry(assignments []tomldoc.Assignment) (paths []Path) {
	for _, written := range assignments {
		_, a := d.editionOf(written)
		paths = append(paths, a.Path)
	}
	slices.SortStableFunc(paths, func(a, b Path) int {
		return cmp.Or(cmp.Compare(a[0], b[0]), cmp.Compare(entryKey(a).ID, entryKey(b).ID))
	})
	return paths
}
