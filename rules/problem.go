package rules

import (
	"slices"

	"traitsmith/rules/character"
)

// Severity says whether a problem makes a character illegal.
type Severity string

const (
	Error Severity = "error"
	Note  Severity = "note"
)

// Problem is a broken rule or a piece of advice. Problems never block an edit.
type Problem struct {
	Severity Severity `json:"severity"`
	Code     string   `json:"code"`
	About    []string `json:"about"`            // the ids of the entries, the one to look at first
	Message  string   `json:"message"`          // what is wrong, and what would fix it
	Waived   bool     `json:"waived,omitempty"` // by the GM; the problem is then a note
}

// IsCoveredBy reports whether a waiver is for this problem.
func (p Problem) IsCoveredBy(w character.Waiver) bool {
	return w.Code == p.Code && slices.Equal(w.About, p.About)
}

// Same reports whether two problems are about the same thing, in whatever words.
func (p Problem) Same(other Problem) bool {
	return p.Code == other.Code && slices.Equal(p.About, other.About)
}

// Errors lists the problems that make the character illegal.
func (s *Sheet) Errors() []Problem {
	if notes := slices.IndexFunc(s.Problems, func(p Problem) bool { return p.Severity != Error }); notes >= 0 {
		return s.Problems[:notes]
	}
	return s.Problems
}

// Legal reports whether the character breaks no rule.
func (s *Sheet) Legal() bool { return len(s.Errors()) == 0 }

// ErrorsSince lists the errors that an earlier sheet of the character did not have.
func (s *Sheet) ErrorsSince(before *Sheet) []Problem {
	var fresh []Problem
	for _, p := range s.Errors() {
		if !slices.ContainsFunc(before.Errors(), p.Same) {
			fresh = append(fresh, p)
		}
	}
	return fresh
}
