package workshop

import (
	"cmp"
	"embed"
	"io/fs"
	"iter"
	"reflect"
	"slices"
	"strings"
	"sync"

	"github.com/pelletier/go-toml/v2"

	"traitsmith/rules/draft"
	"traitsmith/rules/gamefile"
	"traitsmith/rules/words"
)

//go:embed forms
var formFiles embed.FS

// schema is all that the editor knows of the format, and all that it says about it. It is read from the folder forms.
type schema struct {
	Steps []*step           `toml:"step"`
	Kinds map[string]*kind  `toml:"kind"`
	Words map[string][]pair `toml:"words"`

	Simple simpleView
}

// pair is something for the file, and the words for it.
type pair [2]string

// top is the kind of the keys above a file's entries.
const top = "top"

type step struct {
	Title, Purpose  string
	UnderHouseRules string `toml:"under-house-rules"` // its purpose then, if that differs
	Shows           []source
	Add             []*recipe
	Duel, Preview   bool // what the right-hand panel shows for it
}

type kind struct {
	Noun   string
	Plain  bool // it has no name, nor a line about it, unless its fields list them
	Words  []string
	Fields []*field
}

// field is one key of an entry, and its control. Unless the form says otherwise, As and Of follow from the key's
// type and tags in package gamefile.
type field struct {
	Key, Label, Hint string
	As               string   // the control
	Of               []source // the entries that it can name
	Options          []pair   // and what else it can
	Words            []string // in place of the kind's
	Begins           string   // the value of a new one, or of one that is not set
	Each             *field   // the control for each item of a list or a map
	Fields           []*field // those of each row
	Adds             string   // the label for adding a row

	Main   bool // it takes the focus in a new entry
	Needed bool // "None" is no choice
	New    bool // an entry to name can be made on the spot

	// It is always shown while it has a mistake. Otherwise:
	More         bool     // only if it is set, or on request
	Quiet        bool     // only on request
	Rare         bool     // only if some entry of the kind has it
	Beside       string   // only if it is set, or this other key is
	Only, Unless []string // only for these variants of the kind; for all others

	isFixed bool // house rules cannot change the book's
}

// source is a kind of entry. It is written "group:score" for the groups that hold one kind.
type source struct{ Kind, Holding string }

func (s *source) UnmarshalText(text []byte) error {
	s.Kind, s.Holding, _ = strings.Cut(string(text), ":")
	return nil
}

// all gives its entries, in the game's order.
func (s source) all(d *draft.Draft) iter.Seq[draft.Name] {
	return func(yield func(draft.Name) bool) {
		for _, name := range d.NamesOf(s.Kind) {
			if s.offers(d, name.ID) && !yield(name) {
				return
			}
		}
	}
}

func (s source) ids(d *draft.Draft) []string {
	return slices.DeleteFunc(d.IDs(s.Kind), func(id string) bool { return !s.offers(d, id) })
}

func (s source) offers(d *draft.Draft, id string) bool {
	if isHelperList(id) && !d.Amends(draft.Path{s.Kind, id}) {
		return false
	}
	return s.Holding == "" || idAt(d, draft.Path{s.Kind, id, "of"}) == s.Holding
}

// isHelperList reports whether an id is that of a list from which every game's usual names are put together.
func isHelperList(id string) bool { return strings.HasPrefix(id, "usual-") }

// idAt reads a reference, which a file may have in any letter case.
func idAt(d *draft.Draft, path draft.Path) string { return words.ID(d.Text(path)) }

var forms = sync.OnceValue(func() *schema {
	all := &schema{}
	names, _ := fs.Glob(formFiles, "forms/*.toml")
	var text strings.Builder
	for _, name := range names {
		data, _ := formFiles.ReadFile(name)
		text.Write(data)
	}
	if err := toml.NewDecoder(strings.NewReader(text.String())).DisallowUnknownFields().Decode(all); err != nil {
		panic(err) // which every test shows
	}
	for name, k := range all.Kinds {
		if !k.Plain {
			k.Fields = slices.Insert(k.Fields, 0, &field{Key: "name", Label: "Name", As: "text"})
			k.Fields = append(k.Fields, &field{Key: "about", Label: "Description", As: "text", More: true})
		}
		for _, f := range k.Fields {
			f.complete(name)
		}
	}
	return all
})

// complete fills in what package gamefile says of a field's key, which may stand within other keys.
func (f *field) complete(kind string, within ...string) {
	keys := append(slices.Clip(within), f.Key)
	key, found := gamefile.DescribeKey(kind, keys...)
	if !found {
		return
	}
	f.isFixed = key.Fixed
	if f.Of == nil {
		for _, named := range key.Names {
			f.Of = append(f.Of, source{named, key.Of})
		}
	}
	f.As = cmp.Or(f.As, usualControl(key.Type, f.Of != nil || f.Options != nil))
	if f.Each != nil {
		f.Each.As = cmp.Or(f.Each.As, usualControl(key.Type.Elem(), false))
	}
	for _, inner := range f.Fields {
		inner.complete(kind, keys...)
	}
}

func usualControl(t reflect.Type, hasOptions bool) string {
	switch {
	case t.Kind() == reflect.Map:
		return "map"
	case t.Kind() == reflect.Slice && hasOptions:
		return "refs"
	case hasOptions:
		return "ref"
	case t.Kind() == reflect.Slice:
		lists := map[reflect.Kind]string{reflect.String: "lines", reflect.Int: "numbers", reflect.Struct: "rows"}
		return lists[t.Elem().Kind()]
	}
	return controlsByKind[t.Kind()]
}

var controlsByKind = map[reflect.Kind]string{
	reflect.Bool:   "flag",
	reflect.Int:    "number",
	reflect.String: "text",
	reflect.Struct: "formula",
}

// kindOf names the kind of the entry that a path is in.
func kindOf(path draft.Path) string {
	if len(path) < 2 {
		return top
	}
	return path[0]
}

// entryOf is the entry that a path is in. That of a key above the entries is empty.
func entryOf(path draft.Path) draft.Path {
	if len(path) < 2 {
		return draft.Path{}
	}
	return slices.Clip(path[:2])
}

// fieldAt finds the field that a path is in, or nil.
func fieldAt(path draft.Path) *field {
	k := forms().Kinds[kindOf(path)]
	depth := len(entryOf(path))
	if k == nil || len(path) <= depth {
		return nil
	}
	if at := slices.IndexFunc(k.Fields, func(f *field) bool { return f.Key == path[depth] }); at >= 0 {
		return k.Fields[at]
	}
	return nil
}

// variantOf tells apart the entries of a kind that need different fields.
func variantOf(d *draft.Draft, entry draft.Path) string {
	switch kindOf(entry) {
	case "group":
		return idAt(d, entry.To("of"))
	case "block":
		if d.Text(entry.To("text")) != "" && d.Text(entry.To("style")) == "" {
			return "prose"
		}
		return idAt(d, entry.To("style"))
	case "attack":
		if isOn(d, entry.To("always-hits"), false) {
			return "always-hits"
		}
	case "archetype":
		if d.Text(entry.To("stat-block")) == "true" {
			return "creature"
		}
		return "person"
	}
	return ""
}
