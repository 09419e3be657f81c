package gamefile

import (
	"maps"
	"reflect"
	"slices"
	"strings"

	"traitsmith/rules/internal/tomldoc"
)

// KeyDescription is what the structs and their tags say of a key, so that the editor's forms need not repeat it.
type KeyDescription struct {
	Type    reflect.Type
	Names   []string // the kinds of entry that its ids can be of
	Of      string   // the kind that a group which it names must hold
	Choices []string
	Fixed   bool // house rules cannot change it in one of the game's own entries
}

// Kinds lists the kinds of entry.
func Kinds() []string { return slices.Sorted(maps.Keys(everyKind())) }

// DescribeKey describes a key of a kind of entry. A further key is one of the tables in that key's list.
func DescribeKey(kind string, keys ...string) (description KeyDescription, found bool) {
	k, found := everyKind()[kind]
	if !found {
		return description, false
	}
	field := reflect.StructField{Type: reflect.PointerTo(k.table.structure())}
	for _, key := range keys {
		field, found = tomldoc.FieldOf(field.Type.Elem(), key)
		if !found {
			return description, false
		}
	}
	isComma := func(letter rune) bool { return letter == ',' }
	return KeyDescription{
		Type:    field.Type,
		Names:   strings.FieldsFunc(field.Tag.Get("names"), isComma),
		Of:      field.Tag.Get("of"),
		Choices: strings.FieldsFunc(field.Tag.Get("choices"), isComma),
		Fixed:   field.Tag.Get("fixed") != "",
	}, true
}

// CanBan reports whether house rules can ban the entries of a kind.
func CanBan(kind string) bool { return !everyKind()[kind].is(permanent) }

// HouseRulesMaySet reports whether house rules may have a key above their entries.
func HouseRulesMaySet(key string) bool {
	_, found := tomldoc.FieldOf(reflect.TypeFor[houseHeader](), key)
	return found
}
