package merge

import (
	"bytes"
	"encoding/json"
	"fmt"
	"hash/crc32"
	"maps"
	"slices"
	"strconv"

	"traitsmith/rules/character"
)

// field is the facet for a field of a thing.
func field[T, V any](name string, of func(*T) *V, show func(V) string) facet[T] {
	return facet[T]{name, func(thing *T) string { return show(*of(thing)) }, func(to, from *T) { *of(to) = *of(from) }}
}

// texts gives a facet for each key that any version has in a map of texts. A player is sent only the known keys,
// so any other is compared only if the player's version has it.
func texts[T any](thing versions[T], of func(*T) map[string]string,
	name func(id string) string, known func(id string) bool) (facets []facet[T]) {
	all := map[string]string{}
	for _, version := range []*T{thing.sent, thing.ours, thing.theirs} {
		if version != nil {
			maps.Copy(all, of(version))
		}
	}
	for _, id := range slices.Sorted(maps.Keys(all)) {
		if !known(id) && (thing.theirs == nil || of(thing.theirs)[id] == "") {
			continue
		}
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

// unknownKeys gives a facet for each that the player's version has. The GM's own are never sent, and so are never
// missed.
func unknownKeys[T any](thing versions[T], of func(*T) *character.Extra) (facets []facet[T]) {
	if thing.theirs == nil {
		return nil
	}
	for _, key := range slices.Sorted(maps.Keys(*of(thing.theirs))) {
		read := func(t *T) string {
			var compact bytes.Buffer
			_ = json.Compact(&compact, (*of(t))[key]) // one that is missing stays empty
			return compact.String()
		}
		facets = append(facets, facet[T]{fmt.Sprintf("“%s”, an unknown key", key), read, func(to, from *T) {
			extra := character.Extra{}
			maps.Copy(extra, *of(to))
			extra[key] = (*of(from))[key]
			*of(to) = extra
		}})
	}
	return facets
}

// dice is the facet for a log of moves. Those that stay keep the GM's unknown keys.
func dice(name string, of func(*character.Build) *[]character.Move) facet[character.Build] {
	read := func(b *character.Build) string { return moves(*of(b)) }
	return facet[character.Build]{name, read, func(to, from *character.Build) {
		ours := *of(to)
		theirs := *of(from)
		shared := 0
		for shared < min(len(ours), len(theirs)) && moves(ours[shared:shared+1]) == moves(theirs[shared:shared+1]) {
			shared++
		}
		*of(to) = slices.Concat(ours[:shared], theirs[shared:])
	}}
}

func picture(jpeg []byte) string {
	if len(jpeg) == 0 {
		return ""
	}
	return fmt.Sprintf("a picture (%08x)", crc32.ChecksumIEEE(jpeg))
}

func moves(log []character.Move) string {
	if len(log) == 0 {
		return ""
	}
	known := slices.Clone(log)
	for i := range known {
		known[i].Extra = nil
	}
	text, _ := json.Marshal(known) // it was read as JSON
	return fmt.Sprintf("%d rolls and choices (%08x)", len(log), crc32.ChecksumIEEE(text))
}
