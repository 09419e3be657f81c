package kit

import (
	"slices"
	"strings"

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

// Matching keeps the options that hold every word of a search, accents or not. Those that hold it in their name come first.
func Matching[T comparable](options []OptionOf[T], search string) []OptionOf[T] {
	words := strings.Fields(model.Searchable(search))
	holds := func(text string) bool {
		text = model.Searchable(text)
		return !slices.ContainsFunc(words, func(word string) bool { return !strings.Contains(text, word) })
	}
	var leading, named, described []OptionOf[T]
	for _, option := range options {
		switch {
		case strings.HasPrefix(model.Searchable(option.Name), model.Searchable(search)):
			leading = append(leading, option)
		case holds(option.Name):
			named = append(named, option)
		case holds(option.Name + " " + option.About):
			described = append(described, option)
		}
	}
	return slices.Concat(leading, named, described)
}
