// Package people says who a character is as a person, and how people are tied to each other.
//
// It shows all that a sheet holds. For players, hand it the players' copies.
package people

import (
	"cmp"
	"slices"
	"strings"

	"traitsmith/rules"
	"traitsmith/rules/note"
)

// Person is who someone is, apart from any figures. Each text is plain, is one line, and may be empty.
type Person struct {
	Name     string
	What     string // their concept, or else their roles
	Factions []string
	Look     string
	Manner   string
	Want     string
	GMNotes  string // where a secret is kept
}

// Of says who a character is.
func Of(s *rules.Sheet) Person {
	b := s.Build
	return Person{
		Name:     b.Title(),
		What:     cmp.Or(oneLine(b.Details["concept"]), s.Kind()),
		Factions: slices.DeleteFunc(slices.Clone(b.Factions), func(name string) bool { return oneLine(name) == "" }),
		Look:     oneLine(b.Details["appearance"]),
		Manner:   oneLine(b.Details["manner"]),
		Want:     oneLine(b.Details["want"]),
		GMNotes:  oneLine(b.GMNotes),
	}
}

func oneLine(text string) string { return strings.Join(strings.Fields(note.WithoutLinks(text)), " ") }
