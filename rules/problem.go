package rules

import "slices"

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

// Covers reports whether the waiver is for that problem.
func (w Waiver) Covers(p Problem) bool { return w.Code == p.Code && slices.Equal(w.About, p.About) }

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
		if !slices.ContainsFunc(before.Errors(), Waiver{Code: p.Code, About: p.About}.Covers) {
			fresh = append(fresh, p)
		}
	}
	return fresh
}
