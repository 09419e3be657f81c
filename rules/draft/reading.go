package draft

import (
	"slices"
	"strconv"
	"strings"

	"traitsmith/rules/internal/tomldoc"
	"traitsmith/rules/words"
)

// IDs lists the entries of a kind, in the game's order.
func (d *Draft) IDs(kind string) []string { return slices.Clone(d.ids[kind]) }

// AnySets reports whether any entry of a kind has a key.
func (d *Draft) AnySets(kind, key string) bool {
	use := keyOfKind{kind, key}
	return d.own.uses[use]+d.below.uses[use]+d.supplied.uses[use] > 0
}

// Has reports whether there is such an entry.
func (d *Draft) Has(entry Path) bool { return d.own.has(entry) || d.Inherits(entry) }

// Inherits reports whether an entry would be there without the top layer, which can then change or ban it, but not
// remove it.
func (d *Draft) Inherits(entry Path) bool { return d.below.has(entry) || d.supplied.has(entry) }

// Amends reports whether the top layer says anything at a path, or below it.
func (d *Draft) Amends(path Path) bool {
	return slices.ContainsFunc(d.own.at(path), func(a tomldoc.Assignment) bool { return Path(a.Path).Within(path) })
}

// Name is what an entry is shown as.
func (d *Draft) Name(kind, id string) string {
	name := strings.TrimSpace(d.Text(Path{kind, id, "name"}))
	if name == "" || kind == "check" && strings.Contains(name, "{") { // which is a pattern for many
		return words.Labelled(id)
	}
	return name
}

// inherited lists the assignments to an entry under the top layer. Those that are supplied count only while no other
// does.
func (d *Draft) inherited(path Path) []tomldoc.Assignment {
	if d.below.has(path) || d.own.has(path) && d.prefix == nil {
		return d.below.at(path)
	}
	return d.supplied.at(path)
}

func (d *Draft) assignments(path Path) []tomldoc.Assignment {
	own := d.own.at(path)
	inherited := d.inherited(path)
	switch {
	case inherited == nil || len(path) == 1 && d.book != nil: // the name of house rules is their own
		return own
	case own == nil:
		return inherited
	}
	return slices.Concat(inherited, own)
}

// assignmentAt is the last of some assignments that a path leads to, or into.
func assignmentAt(assignments []tomldoc.Assignment, path Path) (tomldoc.Assignment, bool) {
	for _, a := range slices.Backward(assignments) {
		if path.Within(a.Path) {
			return a, true
		}
	}
	return tomldoc.Assignment{}, false
}

func (d *Draft) value(path Path) tomldoc.Value {
	a, found := assignmentAt(d.assignments(path), path)
	if !found {
		return tomldoc.Value{}
	}
	v := a.Parts()
	for _, key := range path[len(a.Path):] {
		items := itemsOf(v)
		at := indexOfKey(v, key)
		if at < 0 || at >= len(items) {
			return tomldoc.Value{}
		}
		v = items[at]
	}
	return v
}

// itemsOf reads a single value as a list of one, as the game's reader does.
func itemsOf(v tomldoc.Value) []tomldoc.Value {
	if v.Shape == tomldoc.Quoted || v.Shape == tomldoc.Bare {
		return []tomldoc.Value{v}
	}
	return v.Items
}

func indexOfKey(v tomldoc.Value, key string) int {
	if at, err := strconv.Atoi(key); err == nil && v.Shape != tomldoc.Table {
		return at
	}
	return slices.IndexFunc(v.Items, func(item tomldoc.Value) bool { return item.Key == key })
}

// Text is the text, the number or the truth at a path, or empty.
func (d *Draft) Text(path Path) string { return d.value(path).Text }

// Texts is the list at a path, with an empty text for each item that is a list or a table.
func (d *Draft) Texts(path Path) (texts []string) {
	for _, item := range itemsOf(d.value(path)) {
		texts = append(texts, item.Text)
	}
	return texts
}

// Keys lists the keys below an entry or one of its fields.
func (d *Draft) Keys(path Path) (keys []string) {
	for _, a := range d.assignments(path) {
		if len(a.Path) > len(path) && Path(a.Path).Within(path) && !slices.Contains(keys, a.Path[len(path)]) {
			keys = append(keys, a.Path[len(path)])
		}
	}
	return keys
}

// Digest is the same for two drafts whose entries of some kinds differ in their names and descriptions at most.
func (d *Draft) Digest(kinds ...string) string {
	var digest strings.Builder
	for _, kind := range kinds {
		for _, id := range d.own.ids[kind] {
			digest.WriteString(id + "\n")
			for _, a := range d.own.at(Path{kind, id}) {
				if field := a.Path[len(a.Path)-1]; field != "name" && field != "about" {
					digest.WriteString(a.String())
				}
			}
		}
	}
	return digest.String()
}
