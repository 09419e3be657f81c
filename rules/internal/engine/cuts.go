package engine

import (
	"slices"

	"traitsmith/rules"
	"traitsmith/rules/internal/audit"
	"traitsmith/rules/words"
)

// mostCells is how many columns a printed list has. House rules over a built-in game may name more.
const mostCells = 30

// cut holds a text to the limit of a sentence, and remembers if it had to.
func (e *evaluation) cut(text string) string {
	e.hasCut = e.hasCut || len(text) > words.LongestSentence
	return words.Cut(text, words.LongestSentence)
}

// cutBlock says on the sheet itself that some of its text is cut.
func (e *evaluation) cutBlock() []rules.Block {
	if !e.hasCut && !slices.ContainsFunc(e.Problems, func(p rules.Problem) bool { return p.Code == audit.CutCode }) {
		return nil
	}
	return []rules.Block{{ID: audit.CutCode, Title: "Shortened text", Style: rules.Prose, Priority: 1,
		Rows: []rules.Row{{Text: "Some text is too long to print whole, so it is cut off at “…”."}}}}
}
