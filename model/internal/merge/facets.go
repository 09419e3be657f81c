package merge

import (
	"encoding/json"
	"fmt"
	"hash/crc32"
	"maps"
	"slices"
	"strconv"

	"traitsmith/rules"
)

// field is the facet for a field of a thing.
func field[T, V any](name string, of func(*T) *V, show func(V) string) facet[T] {
	return facet[T]{name, func(thing *T) string { return show(*of(thing)) }, func(to, from *T) { *of(to) = *of(from) }}
}

// texts gives a facet for each key that any version has in a map of texts.
func texts[T any](thing versions[T], of func(*T) map[string]string, name func(id string) string) (facets []facet[T]) {
	all := map[string]string{}
	for _, version := range []*T{thing.sent, thing.ours, thing.theirs} {
		if version != nil {
			maps.Copy(all, of(version))
		}
	}
	for _, id := range slices.Sorted(maps.Keys(all)) {
		facets = append(facets, facet[T]{name(id), func(t *T) string { return of(t)[id] }, func(to, from *T) {
			delete(of(to), id)
			if of(from)[id] != "" {
				of(to)[id] = of(from)[id]
			}
		}})
	}
	return facets
}

func asIs(text string) string { return text }

func yes(on bool) string {
	if on {
		return "yes"
	}
	return ""
}

func positive(n int) string {
	if n == 0 {
		return ""
	}
	return strconv.Itoa(n)
}

func unknownKeys(extra rules.Extra) string {
	if len(extra) == 0 {
		return ""
	}
	text, _ := json.Marshal(extra) // it was read as JSON
	return string(text)
}

func picture(jpeg []byte) string {
	if len(jpeg) == 0 {
		return ""
	}
	return fmt.Sprintf("a picture (%08x)", crc32.ChecksumIEEE(jpeg))
}

func moves(log []rules.Move) string {
	if len(log) == 0 {
		return ""
	}
	text, _ := json.Marshal(log) // likewise
	return fmt.Sprintf("%d moves (%08x)", len(log), crc32.ChecksumIEEE(text))
}
