package draft

import (
	"slices"
	"strconv"

	"traitsmith/rules/internal/tomldoc"
)

// Set gives a path a value, and makes any list or table on the way. What the layers below say already is not said
// again.
func (d *Draft) Set(path Path, to Value) *Draft {
	if len(path) > 2 && !d.below.has(path) && !d.own.has(path) && d.prefix == nil {
		d = d.append(d.supplied.at(path)) // one own key would hide all the supplied ones
	}
	key := path // of the assignment that holds the path
	v := to.parts
	if a, found := assignmentAt(d.assignments(path), path); found {
		key = a.Path
		v = withPart(a.Parts(), path[len(key):], v)
	} else if list := slices.IndexFunc(path[min(len(path), 3):], isFirstIndex); list >= 0 {
		key = path[:3+list]
		v = withPart(tomldoc.Value{}, path[len(key):], v)
	}
	inherited, isInherited := assignmentAt(d.inherited(key), key)
	repeatsLowerLayer := isInherited && inherited.Value == v.String() && len(key) > 1
	if v.Shape == tomldoc.Absent || repeatsLowerLayer && !to.evenIfSame {
		return d.Without(key)
	}
	return d.edited(d.document.Set(d.prefix.To(key...), v.String()))
}

func isFirstIndex(key string) bool { return key == "0" }

// withPart gives a value with one of its parts changed, added, or with nothing, dropped.
func withPart(v tomldoc.Value, path Path, part tomldoc.Value) tomldoc.Value {
	if len(path) == 0 {
		return part
	}
	whole := tomldoc.Value{Shape: tomldoc.Table, Items: slices.Clone(itemsOf(v))}
	if _, err := strconv.Atoi(path[0]); err == nil {
		whole.Shape = tomldoc.List
	} else if v.Shape != tomldoc.Table {
		whole.Items = nil
	}
	at := indexOfKey(whole, path[0])
	if at < 0 || at >= len(whole.Items) {
		at = len(whole.Items)
		whole.Items = append(whole.Items, tomldoc.Value{})
	}
	whole.Items[at] = withPart(whole.Items[at], path[1:], part)
	whole.Items[at].Key = path[0]
	if whole.Items[at].Shape == tomldoc.Absent {
		whole.Items = slices.Delete(whole.Items, at, at+1)
	}
	return whole
}

// Without drops all that the top layer says at some paths and below them. No path may lie below another.
func (d *Draft) Without(paths ...Path) *Draft {
	removals := make([]tomldoc.Assignment, len(paths))
	for i, path := range paths {
		removals[i].Path = path
	}
	return d.change(removals)
}

func (d *Draft) change(edits []tomldoc.Assignment) *Draft {
	document := d.document
	if d.prefix != nil && !d.Amends(Path{"changes"}) { // or the edition could go with its last key
		document = document.Set(d.prefix.To("changes"), `""`)
	}
	return d.edited(document.Change(d.withPrefix(edits)...))
}

func (d *Draft) append(assignments []tomldoc.Assignment) *Draft {
	return d.edited(d.document.Append(d.withPrefix(assignments)))
}

func (d *Draft) withPrefix(assignments []tomldoc.Assignment) (prefixed []tomldoc.Assignment) {
	for _, a := range assignments {
		a.Path = d.prefix.To(a.Path...)
		prefixed = append(prefixed, a)
	}
	return prefixed
}

// EditEach edits many entries of the top layer, and goes through the text only once. The draft that edit gets has
// no other entry in that layer.
func (d *Draft) EditEach(entries []Path, edit func(alone *Draft, entry Path) *Draft) *Draft {
	var edits, additions []tomldoc.Assignment
	for _, entry := range entries {
		before := d.own.at(entry)
		alone := d.alone(entry)
		after := edit(alone, entry).own.at(entry)
		for _, a := range before {
			if now, _ := assignmentAt(after, a.Path); now.Value != a.Value {
				edits = append(edits, tomldoc.Assignment{Path: a.Path, Value: now.Value})
			}
		}
		for _, a := range after {
			if _, found := assignmentAt(before, a.Path); !found {
				additions = append(additions, a)
			}
		}
	}
	for _, a := range d.withPrefix(additions) {
		d = d.edited(d.document.Set(a.Path, a.Value))
	}
	if edits == nil {
		return d
	}
	return d.change(edits)
}

// alone gives a draft whose text has only one entry of the top layer.
func (d *Draft) alone(entry Path) *Draft {
	alone := *d
	alone.document, _ = tomldoc.Open(tomldoc.Write(d.withPrefix(d.own.at(entry)))) // they have been read before
	alone.own = layerOf(d.own.at(entry))
	alone.vocabulary = newVocabulary()
	return &alone
}
