package rules

import (
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"

	"traitsmith/rules/internal/tomldoc"
	"traitsmith/rules/internal/words"
)

// changeable lists the only fields that house rules may set in the kinds that formulas depend on.
// Such kinds take no new entries.
var changeable = map[string][]string{
	"ruling": {"value"},
	"budget": {"amount"},
	"cost":   {"steps"},
	"group":  {"name", "plural", "min", "max", "default"},
	"value":  {"name", "short", "about", "main"},
	"target": {"name"},
	"bend":   {"name"},
	"tag":    {"name"},
}

// load fills the tables from the catalogue, with the house's assignments in place of those that they repeat.
func (rs *RuleSet) load(house []tomldoc.Assignment) error {
	replaced := map[string]bool{}
	for _, a := range house {
		replaced[strings.Join(a.Path, ".")] = true
	}
	tables := rs.tables()
	for _, a := range rs.catalogue {
		switch {
		case len(a.Path) == 1:
			rs.Name, rs.About = pick(a, "name", rs.Name), pick(a, "about", rs.About)
		case replaced[strings.Join(a.Path, ".")]:
			findOrAdd(tables[a.Path[0]], a.Path[1]) // keeps the entry's place in the order
		default:
			if err := assign(findOrAdd(tables[a.Path[0]], a.Path[1]), a); err != nil {
				return &tomldoc.Error{Line: a.Line, Cause: err.Error()}
			}
		}
	}
	for _, a := range house {
		if err := rs.amend(tables, a); err != nil {
			return &tomldoc.Error{Line: a.Line, Cause: err.Error()}
		}
	}
	rs.complete()
	return rs.validate(house)
}

func (rs *RuleSet) amend(tables map[string]anyTable, a tomldoc.Assignment) error {
	kind, table := a.Path[0], tables[a.Path[0]]
	switch {
	case len(a.Path) == 1 && (kind == "name" || kind == "about"):
		if !strings.HasPrefix(a.Value, `"`) {
			return fmt.Errorf("%s must be text in quotes", kind)
		}
		rs.HouseName = pick(a, "name", rs.HouseName)
		return nil
	case table == nil:
		return fmt.Errorf("%q is not a kind of entry.%s", kind, words.Suggest(kind, append(rs.kinds(), "name", "about")))
	case len(a.Path) < 3:
		return fmt.Errorf("%s names no field; write [%s.ID], and its fields on the lines below", tomldoc.Key(a.Path), kind)
	}
	id, field := a.Path[1], a.Path[2]
	if fields, fixed := changeable[kind]; fixed {
		if table.find(id) == nil {
			return fmt.Errorf("%s has no %s %q.%s", rs.Name, kind, id, words.Suggest(id, table.IDs()))
		}
		if !slices.Contains(fields, field) {
			return fmt.Errorf("a %s has no field %q that can be changed; set %s", kind, field, words.Or(fields))
		}
	}
	if table.find(id) == nil && len(table.Entries()) >= MaxEntries {
		return fmt.Errorf("there are more than 1,000 entries of the kind %s, which is the limit", kind)
	}
	return assign(findOrAdd(table, id), a)
}

func findOrAdd(table anyTable, id string) definition {
	if def := table.find(id); def != nil {
		return def
	}
	return table.add(id)
}

// pick returns the text that a assigns to a top-level key, or else the current text.
func pick(a tomldoc.Assignment, key, current string) string {
	var decoded struct{ Text string }
	if a.Path[0] != key || toml.Unmarshal([]byte("text = "+a.Value), &decoded) != nil {
		return current
	}
	return decoded.Text
}

// assign decodes one field over an entry, and leaves its other fields as they are.
func assign(def definition, a tomldoc.Assignment) error {
	decoder := toml.NewDecoder(strings.NewReader(tomldoc.Key(a.Path[2:]) + " = " + a.Value))
	err := decoder.DisallowUnknownFields().Decode(def)
	if err == nil {
		return nil
	}
	name := a.Path[2]
	fields, shape := fieldsOf(reflect.TypeOf(def).Elem(), name)
	if shape == nil {
		return fmt.Errorf("a %s has no field %q.%s", a.Path[0], name, words.Suggest(name, fields))
	}
	if missing, ok := errors.AsType[*toml.StrictMissingError](err); ok && shape.Kind() == reflect.Slice {
		key := missing.Errors[0].Key()
		inner, _ := fieldsOf(shape.Elem(), "")
		return fmt.Errorf("%s has no field %q.%s", name, key[len(key)-1], words.Suggest(key[len(key)-1], inner))
	}
	if shape.Kind() == reflect.Map && len(a.Path) > 3 {
		shape = shape.Elem()
	}
	return fmt.Errorf("%s must be %s, not %.60s", tomldoc.Key(a.Path), describe(shape), a.Value)
}

// fieldsOf lists the TOML keys of a struct, and gives the type of the one that is wanted.
func fieldsOf(structure reflect.Type, wanted string) (keys []string, shape reflect.Type) {
	if structure.Kind() != reflect.Struct {
		return nil, nil
	}
	for _, field := range reflect.VisibleFields(structure) {
		key, _, _ := strings.Cut(field.Tag.Get("toml"), ",")
		if key == "" || key == "-" {
			continue
		}
		if keys = append(keys, key); key == wanted {
			shape = field.Type
		}
	}
	return keys, shape
}

func describe(shape reflect.Type) string {
	switch shape.Kind() {
	case reflect.Int:
		return "a whole number"
	case reflect.Bool:
		return "true or false"
	case reflect.String:
		return "text in quotes"
	case reflect.Slice:
		return "a list in square brackets, each item " + describe(shape.Elem())
	case reflect.Map:
		return "a table in braces that gives each id " + describe(shape.Elem())
	}
	if keys, _ := fieldsOf(shape, ""); keys != nil {
		return "a table in braces with " + words.Or(keys)
	}
	return "a word in quotes, or a number"
}

// complete adds what follows from the entries as written.
func (rs *RuleSet) complete() {
	for _, group := range rs.Groups.All() {
		group.Default = max(group.Default, group.Min)
	}
	for _, score := range rs.Scores.All() {
		tidy(&score.Group)
		// Free text on a score is stored as a trait with the score's id.
		if group := rs.Groups.Get(score.Group); group != nil && group.Descriptor != "" && rs.Traits.Get(score.ID) == nil {
			rs.Traits.add(score.ID)
			*rs.Traits.Get(score.ID) = TraitDef{
				Entry: score.Entry, Levels: []string{""}, Ask: group.Descriptor, Examples: score.Examples, Repeatable: true}
		}
	}
	for _, trait := range rs.Traits.All() {
		if opposite := rs.Traits.Get(tidy(&trait.Pair)); opposite != nil && opposite.Pair == "" {
			opposite.Pair = trait.ID
		}
		if book := rs.base.Traits.Get(trait.ID); book != nil {
			inheritAlways(trait.Effects, book.Effects)
		}
	}
}

// inheritAlways lets a situation that house rules repeat from the book count where the book's does, unless they say
// otherwise. The first release's editor copied all of a trait's effects, and knew no such key.
func inheritAlways(effects, book []Effect) {
	for i, effect := range effects {
		if at := slices.IndexFunc(book, func(e Effect) bool { return e.When == effect.When }); at >= 0 && effect.Always == nil {
			effects[i].Always = slices.Clone(book[at].Always)
		}
	}
}

// tidy puts a reference into the form that ids have.
func tidy(ref *Ref) string {
	*ref = strings.ToLower(strings.TrimSpace(*ref))
	return *ref
}
