package kit

import (
	"slices"
	"strings"
	"sync"

	"traitsmith/model"
	"traitsmith/rules/gamefile"
)

// OptionOf is something to choose. Its ID is the value that it stands for, of whatever type the caller needs.
type OptionOf[T comparable] struct {
	ID          T
	Name, About string
}

// Option is the usual option, which stands for an id.
type Option = OptionOf[string]

// Options lists the entries of a catalogue that are not banned. If groups are given, it keeps only theirs.
func Options(entries []*gamefile.Entry, groups ...string) []Option {
	var options []Option
	for _, entry := range entries {
		if !entry.Banned && (groups == nil || slices.Contains(groups, entry.Group)) {
			options = append(options, Option{ID: entry.ID, Name: entry.Name, About: entry.About})
		}
	}
	return options
}

// Searcher gives the function that keeps the items with every word of a search, accents or not. Those with the search
// in their name come first. textsOf is asked at most once for each item, so that a key costs little in a long list.
func Searcher[T any](items []T, textsOf func(T) (name, about string)) func(search string) []T {
	type searchable struct{ name, all string }
	texts := sync.OnceValue(func() []searchable {
		texts := make([]searchable, len(items))
		for i, item := range items {
			name, about := textsOf(item)
			texts[i] = searchable{model.Searchable(name), model.Searchable(name + " " + about)}
		}
		return texts
	})
	return func(search string) []T {
		search = model.Searchable(search)
		if search == "" {
			return slices.Clone(items)
		}
		words := strings.Fields(search)
		holds := func(text string) bool {
			return !slices.ContainsFunc(words, func(word string) bool { return !strings.Contains(text, word) })
		}
		var leading, named, described []int
		for i, text := range texts() {
			switch {
			case strings.HasPrefix(text.name, search):
				leading = append(leading, i)
			case holds(text.name):
				named = append(named, i)
			case holds(text.all):
				described = append(described, i)
			}
		}
		found := make([]T, 0, len(leading)+len(named)+len(described))
		for _, i := range slices.Concat(leading, named, described) {
			found = append(found, items[i])
		}
		return found
	}
}

func (o OptionOf[T]) texts() (name, about string) { return o.Name, o.About }

// Matching is a single search of some options, as in [Searcher].
func Matching[T comparable](options []OptionOf[T], search string) []OptionOf[T] {
	return Searcher(options, OptionOf[T].texts)(search)
}
