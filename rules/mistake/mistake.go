// Package mistake is what can be wrong in a game's file or in house rules. A mistake is data: a place, a code and
// its arguments. Only this package puts one into words, so the command line and the editor say the same.
package mistake

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"traitsmith/rules/words"
)

// Mistake is one thing that keeps a file from being used.
type Mistake struct {
	Line       int      // 0 if it is about the whole file
	Path       []string // the kind, the id and the key that it is in, as far as those are known
	Code       Code
	Args       []string
	Suggestion string // the known word that was probably meant
}

// New makes a mistake that has no place yet.
func New(code Code, args ...string) Mistake { return Mistake{Code: code, Args: args} }

// At gives the mistake its place.
func (m Mistake) At(line int, path ...string) Mistake {
	m.Line = line
	m.Path = path
	return m
}

// Suggesting adds the word that was probably meant, which may be empty.
func (m Mistake) Suggesting(word string) Mistake {
	m.Suggestion = word
	return m
}

// Sentence says what is wrong, without saying where.
func (m Mistake) Sentence() string {
	args := make([]any, len(m.Args))
	for i, arg := range m.Args {
		args[i] = words.Cut(arg, words.LongestPhrase)
	}
	sentence := fmt.Sprintf(string(m.Code), args...)
	if m.Suggestion == "" {
		return sentence
	}
	return fmt.Sprintf("%s. Did you mean %q?", sentence, m.Suggestion)
}

// Error says where the mistake is, and what is wrong.
func (m Mistake) Error() string {
	var parts []string
	if m.Line > 0 {
		parts = append(parts, fmt.Sprint("line ", m.Line))
	}
	if len(m.Path) > 0 {
		parts = append(parts, strings.Join(m.Path, "."))
	}
	return strings.Join(append(parts, m.Sentence()), ": ")
}

// List is the mistakes of one file.
type List []Mistake

// Error tells the first mistake, and counts the others.
func (l List) Error() string {
	switch len(l) {
	case 0:
		return "there is no mistake"
	case 1:
		return l[0].Error()
	}
	return fmt.Sprintf("%s (the first of %d mistakes)", l[0], len(l))
}

// Err gives the list in the order of its lines and without repeats, or nil if it is empty.
func (l List) Err() error {
	if len(l) == 0 {
		return nil
	}
	seen := map[string]bool{}
	var distinct List
	for _, m := range l {
		if !seen[m.Error()] {
			distinct = append(distinct, m)
		}
		seen[m.Error()] = true
	}
	slices.SortStableFunc(distinct, func(a, b Mistake) int { return cmp.Compare(a.Line, b.Line) })
	return distinct
}

// In lists the mistakes that an error tells of. Any other error is one mistake in the whole file.
func In(err error) List {
	if list, ok := errors.AsType[List](err); ok || err == nil {
		return list
	}
	if one, ok := errors.AsType[Mistake](err); ok {
		return List{one}
	}
	return List{New(Other, err.Error())}
}
