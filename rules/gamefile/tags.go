package gamefile

import (
	"cmp"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"traitsmith/rules/internal/tomldoc"
	"traitsmith/rules/limit"
	"traitsmith/rules/mistake"
	"traitsmith/rules/words"
)

// fieldOf gives the field of an entry that has a key, and its tags. The value is not valid if there is no such key.
func fieldOf(def definition, key string) (reflect.Value, reflect.StructTag) {
	entry := reflect.ValueOf(def).Elem()
	field, found := tomldoc.FieldOf(entry.Type(), key)
	if !found {
		return reflect.Value{}, ""
	}
	return entry.FieldByIndex(field.Index), field.Tag
}

// eachPart visits every text and number within a value, with the tags of the field that it is in.
func eachPart(value reflect.Value, tag reflect.StructTag, visit func(reflect.Value, reflect.StructTag)) {
	switch value.Kind() {
	case reflect.Slice:
		for i := range value.Len() {
			eachPart(value.Index(i), tag, visit)
		}
	case reflect.Struct:
		for field, inner := range value.Fields() {
			eachPart(inner, field.Tag, visit)
		}
	case reflect.String, reflect.Int:
		visit(value, tag)
	}
}

// tidyAndLimit puts the ids that a setting has just given into their usual form, and checks its numbers and choices.
func tidyAndLimit(def definition, setting *Setting) (err error) {
	value, tag := fieldOf(def, setting.Path[2])
	if value.Kind() == reflect.Map { // whose tags are about its keys
		value = value.MapIndex(reflect.ValueOf(placeOf(setting.Path).Item))
		tag = ""
	}
	eachPart(value, tag, func(part reflect.Value, tag reflect.StructTag) {
		if part.Kind() == reflect.Int {
			err = cmp.Or(err, checkRange(int(part.Int()), tag.Get("range")))
			return
		}
		choices := tag.Get("choices")
		if choices != "" || tag.Get("names") != "" {
			part.SetString(words.ID(part.String()))
		}
		allowed := strings.Split(choices, ",")
		if choices != "" && part.Len() > 0 && !slices.Contains(allowed, part.String()) {
			err = mistake.New(mistake.NotAChoice, part.String(), words.Or(allowed))
		}
	})
	return err
}

func checkRange(number int, tag string) error {
	if tag == "any" {
		return nil
	}
	low, high := -limit.Number, limit.Number
	if tag != "" {
		from, to, _ := strings.Cut(tag, ",")
		low, _ = strconv.Atoi(from)
		high, _ = strconv.Atoi(to)
	}
	if found, isOutside := outside(number, low, high); isOutside {
		return found
	}
	return nil
}

// outside gives the mistake of a number that is not in a range.
func outside(number, low, high int) (found mistake.Mistake, isOutside bool) {
	switch text := words.Number(number); {
	case low <= number && number <= high:
		return found, false
	case number < -limit.Number || number > limit.Number:
		return mistake.New(mistake.BeyondLimit, text), true
	case high == limit.Number:
		return mistake.New(mistake.TooLow, text, words.Number(low)), true
	default:
		return mistake.New(mistake.OutOfRange, text, words.Number(low), words.Number(high)), true
	}
}

// checkNames makes sure that each id in a setting is that of an entry, so that a misspelt one is never ignored.
func (l *loader) checkNames(setting *Setting) {
	place := placeOf(setting.Path)
	k, isKind := l.kinds[place.Kind]
	if !isKind || place.Field == "" || setting.Replaced {
		return
	}
	value, tag := fieldOf(k.table.find(place.ID), place.Field)
	if value.Kind() == reflect.Map {
		if !l.checkName(place, place.Item, tag) {
			l.setAside(place)
		}
		return
	}
	isSound := true
	eachPart(value, tag, func(part reflect.Value, inner reflect.StructTag) {
		isLeftEmpty := part.IsZero() && inner.Get("optional") != "" || value.IsZero()
		if part.Kind() == reflect.String && !isLeftEmpty {
			isSound = l.checkName(place, part.String(), inner) && isSound
		}
	})
	if !isSound {
		l.setAside(place)
	}
}

// checkName reports whether an id is one that a field's tags allow.
func (l *loader) checkName(place Place, id string, tag reflect.StructTag) bool {
	names := tag.Get("names")
	of := tag.Get("of")
	if names == "" {
		return true
	}
	kinds := strings.Split(names, ",")
	isAllowed := func(id string) bool {
		exists := slices.ContainsFunc(kinds, func(key string) bool { return l.kinds[key].table.find(id) != nil })
		return exists && (of == "" || l.Groups.Get(id).Of == of)
	}
	if isAllowed(id) {
		return true
	}
	what := words.Or(kinds)
	if of != "" {
		what = "group of " + words.Plural(of)
	}
	l.mistakes.ReportUnknown(place, what, id, func() (known []string) {
		for _, key := range kinds {
			known = append(known, l.kinds[key].table.IDs()...)
		}
		return slices.DeleteFunc(known, func(id string) bool { return !isAllowed(id) })
	})
	return false
}
