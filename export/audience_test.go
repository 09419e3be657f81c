package export

import (
	"encoding/json"
	"iter"
	"maps"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"traitsmith/model"
	"traitsmith/rules/character"
)

// audience is who may see a field.
type audience int

const (
	theGM       audience = iota + 1
	players              // whatever it holds
	byFields             // it holds structs, whose own fields decide
	ifKnown              // a map of texts, of which players see the keys that the game has
	ifNotSecret          // a text beside a flag
	derived              // nothing is stored in it
)

// characterAudiences has every stored field of a character. A new field must be added here, and if players may see it,
// to the player's copy in the package model.
var characterAudiences = map[reflect.Type]map[audience]string{
	reflect.TypeFor[character.Build](): {
		players: "Format System Edition Name Identity SentCopy Stage Roles Scores Notes Unlimited StatBlock Portrait " +
			"StandIn " +
			"Money Set Lost",
		byFields: "Traits Skills Items Waivers Adjustments Log Growth History Line Ties",
		ifKnown:  "Details",
		theGM:    "LastImport Tags Factions GMNotes Extra",
		derived:  "Game HouseRules", // from the rules, in which secretCatalogues plants its own marks
	},
	reflect.TypeFor[character.Trait](): {
		players: "ID Level Skill Detail Magical Marked Since UnmarkedAt Unearned",
		theGM:   "Extra",
	},
	reflect.TypeFor[character.Skill](): {players: "ID Name Level Detail Rate Related Attack", theGM: "Extra"},
	reflect.TypeFor[character.Item](): {
		players:  "List From ID Name Quantity",
		ifKnown:  "Fields",
		byFields: "Line",
		theGM:    "Extra",
	},
	reflect.TypeFor[character.WrittenLine](): {players: "Attack Defence Damage Ranged", theGM: "Extra"},

	reflect.TypeFor[character.Waiver]():     {players: "Code About", ifNotSecret: "Reason", theGM: "Secret Extra"},
	reflect.TypeFor[character.Adjustment](): {players: "Value Amount", ifNotSecret: "Reason", theGM: "Secret Extra"},
	reflect.TypeFor[character.Tie]():        {ifNotSecret: "Kind To Remark", theGM: "Secret Extra"},
	reflect.TypeFor[character.Move]():       {players: "Step Choice Dice Typed Scores Says", theGM: "Extra"},
	reflect.TypeFor[character.Event](): {
		players: "Date Kind ID Detail From To Amount",
		theGM:   "Reason Step Extra",
	},
	reflect.TypeFor[character.SetLine](): {players: "Attack Defence Damage", theGM: "Extra"},
}

func audienceOf(t *testing.T, owner reflect.Type, field string) audience {
	for _, audiences := range []map[audience]string{characterAudiences[owner], sceneAudiences[owner]} {
		for who, fields := range audiences {
			if slices.Contains(strings.Fields(fields), field) {
				return who
			}
		}
	}
	t.Fatalf("nobody has decided who may see %s.%s; add it to the audiences", owner, field)
	return 0
}

// mark is short, so that no line breaks within it, and the word after it says where it was planted.
const mark = "Zqxv"

// plantSecrets puts a mark into every field of a struct that is the GM's. It adds an entry to each list that has none.
func plantSecrets(t *testing.T, v reflect.Value) {
	for field, value := range v.Fields() {
		if !field.IsExported() {
			continue
		}
		text := mark + " " + v.Type().Name() + field.Name
		switch audienceOf(t, v.Type(), field.Name) {
		case theGM, ifNotSecret:
			fill(value, text)
		case ifKnown:
			value.Set(reflect.ValueOf(withKey(value.Interface().(map[string]string), strings.ToLower(mark), text)))
		case byFields:
			for inner := range structsIn(value) {
				plantSecrets(t, inner)
			}
		}
	}
}

func withKey(texts map[string]string, key, text string) map[string]string {
	more := map[string]string{key: text}
	maps.Copy(more, texts)
	return more
}

// structsIn visits the struct behind a pointer, or those of a list, and makes one if there is none.
func structsIn(v reflect.Value) iter.Seq[reflect.Value] {
	return func(yield func(reflect.Value) bool) {
		switch v.Kind() {
		case reflect.Struct:
			yield(v)
		case reflect.Pointer:
			if v.IsNil() {
				v.Set(reflect.New(v.Type().Elem()))
			}
			yield(v.Elem())
		case reflect.Slice:
			if v.Len() == 0 {
				v.Set(reflect.MakeSlice(v.Type(), 1, 1))
			}
			for i := range v.Len() {
				structsIn(v.Index(i))(yield)
			}
		}
	}
}

// fill puts a text wherever a value can hold one, and sets its flags and numbers.
func fill(v reflect.Value, text string) {
	switch v.Kind() {
	case reflect.String:
		v.SetString(text)
	case reflect.Bool:
		v.SetBool(true)
	case reflect.Int:
		v.SetInt(2)
	case reflect.Uint8:
		v.SetUint(2)
	case reflect.Map:
		key := reflect.New(v.Type().Key()).Elem()
		value := reflect.New(v.Type().Elem()).Elem()
		fill(key, text)
		fill(value, text)
		v.Set(reflect.MakeMap(v.Type()))
		v.SetMapIndex(key, value)
	case reflect.Pointer:
		v.Set(reflect.New(v.Type().Elem()))
		fill(v.Elem(), text)
	case reflect.Slice:
		if v.Type() == reflect.TypeFor[json.RawMessage]() {
			v.SetBytes([]byte(strconv.Quote(text)))
			return
		}
		v.Set(reflect.MakeSlice(v.Type(), max(v.Len(), 1), max(v.Len(), 1)))
		for i := range v.Len() {
			fill(v.Index(i), text)
		}
	case reflect.Struct:
		for field, value := range v.Fields() {
			if field.IsExported() {
				fill(value, text)
			}
		}
	}
}

// fillForPlayers puts something into every field of a struct that players may see.
func fillForPlayers(t *testing.T, v reflect.Value) {
	for field, value := range v.Fields() {
		switch audienceOf(t, v.Type(), field.Name) {
		case players, ifNotSecret:
			fill(value, string(character.Awarded)) // which is also a kind of event
		case byFields:
			for inner := range structsIn(value) {
				fillForPlayers(t, inner)
			}
		}
	}
}

func TestAPlayersCopyHasAllThatPlayersMaySee(t *testing.T) {
	sheet := *registry.FirstEditions()[0].NewCharacter()
	sheet.Build = &character.Build{Details: map[string]string{"concept": "Guard"}}
	fillForPlayers(t, reflect.ValueOf(sheet.Build).Elem())
	assert.Equal(t, encoded(t, sheet.Build), encoded(t, model.PlayersCopy(&sheet)))
}
