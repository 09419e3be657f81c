package model

import (
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"golang.org/x/text/collate"
	"golang.org/x/text/language"

	"traitsmith/rules/words"
)

// plainLetters spells out what has no accent to strip, as someone without those keys types it.
var plainLetters = strings.NewReplacer("ø", "o", "ł", "l", "đ", "d", "ð", "d", "ħ", "h", "ŧ", "t", "ı", "i", "ŋ", "n",
	"æ", "ae", "œ", "oe", "ß", "ss", "þ", "th", "ς", "σ", "’", "'", "‘", "'", "ʼ", "'", "–", "-", "−", "-")

// Searchable gives the form in which a text and a search for it are compared: "Øystein" gives "oystein".
// Ids are made by [words.Fold], which therefore cannot do this.
func Searchable(text string) string { return plainLetters.Replace(words.Fold(text)) }

var collators = sync.Pool{New: func() any { return collate.New(language.Und, collate.Numeric) }}

// sortKey gives bytes that sort as a person sorts the names.
func sortKey(name string) string {
	collator := collators.Get().(*collate.Collator)
	defer collators.Put(collator)
	return string(collator.KeyFromString(&collate.Buffer{}, strings.TrimSpace(name)))
}

// SortByName sorts as a person does: "Guard 2" before "Guard 10", and "Øystein" under O.
// A name may be a path, and then a folder stays next to what is in it. Equal names keep their order.
func SortByName[T any](items []T, name func(T) string) {
	type keyed struct {
		item T
		key  []string
	}
	all := make([]keyed, len(items))
	for i, item := range items {
		all[i].item = item
		for part := range strings.SplitSeq(filepath.ToSlash(name(item)), "/") {
			all[i].key = append(all[i].key, sortKey(part))
		}
	}
	slices.SortStableFunc(all, func(a, b keyed) int { return slices.Compare(a.key, b.key) })
	for i := range all {
		items[i] = all[i].item
	}
}

func sortNames(names []string) { SortByName(names, func(name string) string { return name }) }
