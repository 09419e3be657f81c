package tomldoc

import (
	"cmp"
	"errors"
	"fmt"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/pelletier/go-toml/v2"

	"traitsmith/rules/words"
)

// IsText reports whether the value is text in quotes.
func (a Assignment) IsText() bool { return strings.HasPrefix(a.Value, `"`) }

// Text is the value without its quotes.
func (a Assignment) Text() string {
	var decoded struct{ Text string }
	if toml.Unmarshal([]byte("text = "+a.Value), &decoded) != nil {
		return a.Value
	}
	return decoded.Text
}

// Decode decodes an assignment to KIND.ID.FIELD over a pointer to that entry, and leaves its other fields as they are.
// Its error speaks of the file, and not of Go. Others are further fields to suggest.
func Decode[Pointer any](entry Pointer, a Assignment, others ...string) error {
	decode := func(value string) error {
		return toml.NewDecoder(strings.NewReader(Key(a.Path[2:]) + " = " + value)).DisallowUnknownFields().Decode(entry)
	}
	err := decode(a.Value)
	if err == nil || slices.ContainsFunc(a.otherSpellings(), func(value string) bool { return decode(value) == nil }) {
		return nil
	}
	name := a.Path[2]
	fields, shape := fieldsOf(reflect.TypeOf(entry).Elem(), name)
	if shape == nil {
		fields = slices.Compact(slices.Sorted(slices.Values(append(fields, others...))))
		return fmt.Errorf("a %s has no field %q.%s", a.Path[0], name, cmp.Or(words.Suggest(name, fields), " Its fields are "+words.And(fields)))
	}
	if missing, ok := errors.AsType[*toml.StrictMissingError](err); ok && shape.Kind() == reflect.Slice {
		key := missing.Errors[0].Key()
		inner, _ := fieldsOf(shape.Elem(), "")
		return fmt.Errorf("%s has no field %q.%s", name, key[len(key)-1], words.Suggest(key[len(key)-1], inner))
	}
	if wrong, ok := errors.AsType[*toml.DecodeError](err); ok && shape.Kind() == reflect.Slice {
		_, column := wrong.Position()
		line := Key(a.Path[2:]) + " = " + a.Value
		if found := lastField.FindStringSubmatch(line[:min(column, len(line))]); found != nil {
			if _, inner := fieldsOf(shape.Elem(), found[1]); inner != nil {
				return fmt.Errorf("in %s, %s must be %s", Key(a.Path), found[1], describe(inner))
			}
		}
	}
	if shape.Kind() == reflect.Map && len(a.Path) > 3 {
		shape = shape.Elem()
	}
	return fmt.Errorf("%s must be %s, not %.60s", Key(a.Path), describe(shape), a.Value)
}

var lastField = regexp.MustCompile(`[{,] ?([a-z-]+) = [^=]*$`)

var number = regexp.MustCompile(`^"?([-+]?\d+(?:\.\d+)?)"?$`)

// otherSpellings is what else a value can only mean: a number with or without quotes, or a list of one.
func (a Assignment) otherSpellings() []string {
	if found := number.FindStringSubmatch(a.Value); found != nil {
		return []string{strings.TrimSuffix(found[1], ".0"), Quote(found[1]), "[" + found[1] + "]"}
	}
	return []string{"[" + a.Value + "]"}
}

var knownFields sync.Map // by type, since a game's every line asks

// Fields lists the keys of a struct. The caller must not change them.
func Fields[T any]() []string {
	keys, known := knownFields.Load(reflect.TypeFor[T]())
	if !known {
		keys, _ = fieldsOf(reflect.TypeFor[T](), "")
		knownFields.Store(reflect.TypeFor[T](), keys)
	}
	return keys.([]string)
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
		keys = append(keys, key)
		if key == wanted {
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
	return "text in quotes, or a number"
}
