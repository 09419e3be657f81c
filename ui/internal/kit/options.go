package kit

import (
	"slices"
	"strings"

	"traitsmith/model"
	"traitsmith/rules"
)

// Option is something to choose.
type Option struct{ ID, Name, About string }

// Options lists the entries of a catalogue that are not banned. If groups are given, it keeps only theirs.
func Options(entries []*rules.Entry, groups ...string) []Option {
	var options []Option
	for _, entry := range entries {
		if !entry.Banned && (groups == nil || slices.Contains(groups, entry.Group)) {
			options = append(options, Option{entry.ID, entry.Name, entry.About})
		}
	}
	return options
}

// Matching keeps the options that hold every word of a search, accents or not. Those that hold it in their name come first.
func Matching(options []Option, search string) []Option {
	words := strings.Fields(model.Searchable(search))
	holds := func(text string) bool {
		text = model.Searchable(text)
		return !slices.ContainsFunc(words, func(word string) bool { return !strings.Contains(text, word) })
	}
	var leading, named, described []Option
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
