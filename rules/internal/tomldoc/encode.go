package tomldoc

import (
	"encoding"
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"
)

// Encode gives an assignment for each key of a struct that is set, below a path. It undoes [Decode].
// A list of tables or of long texts gets a line for each, since people will read it.
func Encode[Struct any](path []string, from *Struct) (all []Assignment) {
	const longestLine = 100
	for _, v := range valueFrom(reflect.ValueOf(from).Elem()).Items {
		text := v.String()
		if v.Shape == List && len(text) > longestLine {
			var lines strings.Builder
			for _, item := range v.Items {
				lines.WriteString("  " + item.String() + ",\n")
			}
			text = "[\n" + lines.String() + "]"
		}
		all = append(all, Assignment{Path: append(slices.Clip(path), v.Key), Value: text})
	}
	return all
}

func valueFrom(from reflect.Value) Value {
	if marshaler, is := from.Interface().(encoding.TextMarshaler); is {
		text, _ := marshaler.MarshalText() // ours only give back what they hold
		if number, err := strconv.Atoi(string(text)); err == nil {
			return Value{Shape: Bare, Text: strconv.Itoa(number)}
		}
		return Value{Shape: Quoted, Text: string(text)}
	}
	v := Value{Shape: Table}
	add := func(key string, part reflect.Value) {
		item := valueFrom(part)
		item.Key = key
		v.Items = append(v.Items, item)
	}
	switch from.Kind() {
	case reflect.String:
		return Value{Shape: Quoted, Text: from.String()}
	case reflect.Slice:
		v.Shape = List
		for i := range from.Len() {
			add("", from.Index(i))
		}
	case reflect.Map:
		keys := from.MapKeys()
		slices.SortFunc(keys, func(a, b reflect.Value) int { return strings.Compare(a.String(), b.String()) })
		for _, key := range keys {
			add(key.String(), from.MapIndex(key))
		}
	case reflect.Struct:
		for _, field := range reflect.VisibleFields(from.Type()) {
			key := field.Tag.Get("toml")
			if part := from.FieldByIndex(field.Index); key != "" && key != "-" && !isEmpty(part) {
				add(key, part)
			}
		}
	default:
		return Value{Shape: Bare, Text: fmt.Sprint(from.Interface())}
	}
	return v
}

func isEmpty(v reflect.Value) bool {
	return v.IsZero() || (v.Kind() == reflect.Map || v.Kind() == reflect.Slice) && v.Len() == 0
}
