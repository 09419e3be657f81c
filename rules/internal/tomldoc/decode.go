package tomldoc

import (
	"maps"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/pelletier/go-toml/v2"

	"traitsmith/rules/mistake"
	"traitsmith/rules/words"
)

// IsText reports whether the value is text in quotes.
func (a Assignment) IsText() bool { return strings.HasPrefix(a.Value, `"`) }

// Text is the value without its quotes.
func (a Assignment) Text() string {
	if a.IsText() {
		return a.Parts().Text
	}
	return a.Value
}

// Decode gives one key of a struct a value, and leaves its other fields as they are.
// Its error is a [mistake.Mistake], which calls the struct by a name such as "a trait".
func Decode[Pointer any](target Pointer, name string, key []string, value string) error {
	structure := reflect.TypeOf(target).Elem()
	field, known := FieldOf(structure, key[0])
	if !known {
		return unknownKey(name, key[0], structure)
	}
	decode := func(value string) error {
		decoder := toml.NewDecoder(strings.NewReader(Key(key) + " = " + value))
		return decoder.DisallowUnknownFields().EnableUnmarshalerInterface().Decode(target)
	}
	err := decode(value)
	decodes := func(other string) bool { return decode(other) == nil }
	if err == nil || slices.ContainsFunc(otherSpellings(value), decodes) {
		return nil
	}
	shape := field.Type
	if shape.Kind() == reflect.Map && len(key) > 1 {
		shape = shape.Elem()
	}
	if shape.Kind() == reflect.Slice && Keys(shape.Elem()) != nil {
		return mistakeInTables(shape.Elem(), Assignment{Value: value}.Parts())
	}
	return mistake.New(mistake.WrongShape, describe(shape))
}

// mistakeInTables finds the key that is to blame in a list of tables, by decoding each key by itself.
func mistakeInTables(structure reflect.Type, list Value) error {
	for _, table := range list.Items {
		for _, item := range table.Items {
			field, known := FieldOf(structure, item.Key)
			if !known && table.Shape == Table {
				return unknownKey("an item of this list", item.Key, structure)
			}
			line := Key([]string{item.Key}) + " = " + item.String()
			decoder := toml.NewDecoder(strings.NewReader(line)).EnableUnmarshalerInterface()
			if known && decoder.Decode(reflect.New(structure).Interface()) != nil {
				return mistake.New(mistake.WrongShapeIn, item.Key, describe(field.Type))
			}
		}
	}
	return mistake.New(mistake.WrongShape, describe(reflect.SliceOf(structure)))
}

func unknownKey(name, key string, structure reflect.Type) error {
	if nearest := words.Nearest(key, Keys(structure)); nearest != "" {
		return mistake.New(mistake.UnknownKey, name, key).Suggesting(nearest)
	}
	return mistake.New(mistake.NotAmongKeys, name, key, words.And(Keys(structure)))
}

var number = regexp.MustCompile(`^"?([-+]?\d+(?:\.\d+)?)"?$`)

// otherSpellings is what else a value can only mean: a number with or without quotes, or a list of one.
func otherSpellings(value string) []string {
	if found := number.FindStringSubmatch(value); found != nil {
		return []string{strings.TrimSuffix(found[1], ".0"), Quote(found[1]), "[" + found[1] + "]"}
	}
	return []string{"[" + value + "]"}
}

var knownFields sync.Map // by type, since a game's every line asks

// fieldsOf gives the fields of a struct by their keys.
func fieldsOf(structure reflect.Type) map[string]reflect.StructField {
	if fields, known := knownFields.Load(structure); known {
		return fields.(map[string]reflect.StructField)
	}
	fields := map[string]reflect.StructField{}
	if structure.Kind() == reflect.Struct {
		for _, field := range reflect.VisibleFields(structure) {
			if key := field.Tag.Get("toml"); key != "" && key != "-" {
				fields[key] = field
			}
		}
	}
	knownFields.Store(structure, fields)
	return fields
}

// FieldOf finds the field of a struct that has a key.
func FieldOf(structure reflect.Type, key string) (reflect.StructField, bool) {
	field, found := fieldsOf(structure)[key]
	return field, found
}

// Keys lists the keys of a struct in alphabetical order.
func Keys(structure reflect.Type) []string { return slices.Sorted(maps.Keys(fieldsOf(structure))) }

func describe(shape reflect.Type) string {
	switch shape.Kind() {
	case reflect.Int:
		return "a whole number"
	case reflect.Bool:
		return "true or false"
	case reflect.String:
		return "text in quotes"
	case reflect.Slice:
		return "a list in which each item is " + describe(shape.Elem())
	case reflect.Map:
		return "a table that gives each id " + describe(shape.Elem())
	}
	if keys := Keys(shape); keys != nil {
		return "a table with " + words.Or(keys)
	}
	return "a whole number or a formula"
}
