package draft

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"traitsmith/rules/internal/tomldoc"
	"traitsmith/rules/words"
)

// Value is something to set. The zero value is nothing, and takes a key away.
type Value struct {
	tomldoc    tomldoc.Value
	evenIfSame bool
}

// EvenIfSame has it written even if the layers below say the same.
func (v Value) EvenIfSame() Value { return Value{v.tomldoc, true} }

// Text is a text.
func Text(text string) Value {
	return Value{tomldoc: tomldoc.Value{Shape: tomldoc.Quoted, Text: strings.ToValidUTF8(text, "")}}
}

var plainFigure = regexp.MustCompile(`^(true|false|0|-?[1-9]\d{0,14})$`)

// Figure is a whole number, true or false if the text is one, and otherwise the text.
func Figure(text string) Value {
	if bare := strings.TrimPrefix(strings.Replace(strings.TrimSpace(text), "−", "-", 1), "+"); plainFigure.MatchString(bare) {
		return Value{tomldoc: tomldoc.Value{Shape: tomldoc.Bare, Text: bare}}
	}
	return Text(text)
}

// List makes a value of each text.
func List(texts []string, each func(string) Value) Value {
	list := tomldoc.Value{Shape: tomldoc.List}
	for _, text := range texts {
		list.Items = append(list.Items, each(text).tomldoc)
	}
	return Value{tomldoc: list}
}

// Set gives a path a value, and makes any list or table on the way. What the layers below say already is not said again.
func (d *Draft) Set(path Path, to Value) *Draft {
	if len(path) > 2 && !d.below.has(path) && !d.own.has(path) && d.prefix == nil {
		d = d.append(d.supplied.at(path)) // since one key of its own takes the place of them all
	}
	v, key := to.tomldoc, path
	if a, found := holder(d.assignments(path), path); found {
		key, v = a.Path, replaced(a.Parts(), path[len(a.Path):], v)
	} else if list := slices.IndexFunc(path[min(len(path), 3):], isPlace); list >= 0 {
		key, v = path[:3+list], replaced(tomldoc.Value{}, path[3+list:], v)
	}
	if a, found := holder(d.inherited(key), key); v.Shape == tomldoc.Absent || found && a.Value == v.String() && len(key) > 1 && !to.evenIfSame {
		return d.Without(key)
	}
	return d.edited(d.document.Set(d.prefix.To(key...), v.String()))
}

func isPlace(key string) bool { return key == "0" }

// replaced gives a value with one of its parts changed, added, or with nothing, dropped.
func replaced(v tomldoc.Value, path Path, part tomldoc.Value) tomldoc.Value {
	if len(path) == 0 {
		return part
	}
	whole := tomldoc.Value{Shape: tomldoc.Table, Items: slices.Clone(itemsOf(v))}
	if _, err := strconv.Atoi(path[0]); err == nil {
		whole.Shape = tomldoc.List
	} else if v.Shape != tomldoc.Table {
		whole.Items = nil
	}
	at := place(whole, path[0])
	if at < 0 || at >= len(whole.Items) {
		at, whole.Items = len(whole.Items), append(whole.Items, tomldoc.Value{})
	}
	whole.Items[at] = replaced(whole.Items[at], path[1:], part)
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
			if now, _ := holder(after, a.Path); now.Value != a.Value {
				edits = append(edits, tomldoc.Assignment{Path: a.Path, Value: now.Value})
			}
		}
		for _, a := range after {
			if _, found := holder(before, a.Path); !found {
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

// Entry is one to add.
type Entry struct {
	Kind, ID string
	Name     string // none for a kind that has no names
	Keys     string // those that it begins with, as lines of TOML
}

// Add adds entries, apart from those that are there. Its error is for keys that are no TOML.
func (d *Draft) Add(entries ...Entry) (*Draft, error) {
	var all []tomldoc.Assignment
	for _, entry := range entries {
		if entry.Name != "" {
			entry.Keys = "name = " + Text(entry.Name).tomldoc.String() + "\n" + entry.Keys
		}
		keys, err := tomldoc.Parse(entry.Keys)
		if err != nil {
			return d, err
		}
		for _, a := range keys {
			a.Path = Path{entry.Kind, entry.ID}.To(a.Path...)
			if !d.Has(a.Path) {
				all = append(all, a)
			}
		}
	}
	return d.append(all), nil
}

// NewID makes an id from a name, which no entry that could be mistaken for it has, and no word of a formula.
// It never changes, so a later name costs no character, scene or formula anything.
func (d *Draft) NewID(kind, name string) string {
	const longest = 60
	stem := []rune(words.IDFor(name))
	plain := strings.TrimRight(string(stem[:min(len(stem), longest)]), "-")
	if strings.Trim(plain, "0123456789-") == "" || looksLikeDice.MatchString(plain) {
		plain = strings.TrimSuffix(kind+"_"+plain, "_")
	}
	rivals := []string{kind}
	for _, family := range [][]string{bareKinds, setKinds} {
		if slices.Contains(family, kind) {
			rivals = family
		}
	}
	for id, nth := plain, 2; ; id, nth = plain+"_"+strconv.Itoa(nth), nth+1 { // a hyphen would read as a minus
		taken := slices.ContainsFunc(rivals, func(rival string) bool { return d.Has(Path{rival, id}) })
		if !taken && !(slices.Contains(bareKinds, kind) && slices.Contains(reserved, id)) {
			return id
		}
	}
}

// Exchange swaps the places of two entries that the top layer has added, the earlier one first.
func (d *Draft) Exchange(kind, first, second string) *Draft {
	if exchanged := d.document.Exchange(d.prefix.To(kind, first), d.prefix.To(kind, second)); exchanged != d.document {
		return d.edited(exchanged)
	}
	ids := slices.Clone(d.own.ids[kind])
	from, to := slices.Index(ids, first), slices.Index(ids, second)
	if from < 0 || to < from {
		return d
	}
	ids[to] = first
	// They are written in different ways, so all from there on become tables at the end.
	return d.movedToEnd(kind, second).movedToEnd(kind, ids[from+1:]...)
}

func (d *Draft) movedToEnd(kind string, ids ...string) *Draft {
	var entries []Path
	var assignments []tomldoc.Assignment
	for _, id := range ids {
		entries = append(entries, Path{kind, id})
		assignments = append(assignments, d.own.at(Path{kind, id})...)
	}
	return d.Without(entries...).append(assignments)
}
