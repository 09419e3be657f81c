package engine

import (
	"slices"

	"traitsmith/rules"
	"traitsmith/rules/internal/audit"
	"traitsmith/rules/internal/spec"
	"traitsmith/rules/words"
)

// mostCells is how many columns a printed list has. House rules over a built-in game may name more.
const mostCells = 30

// findCutName finds the first entry whose name was cut when the house rules were read.
func (g *Game) findCutName() error {
	at := slices.IndexFunc(g.stack.Settings, func(s spec.Setting) bool {
		isName := s.Layer == spec.House && len(s.Path) == 3 && s.Path[2] == "name"
		return isName && !slices.Contains(spec.OwnKinds, s.Path[0]) && s.LongestText > words.LongestName
	})
	if at >= 0 {
		g.cutName = g.stack.Settings[at].Path[1]
	}
	return nil
}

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
	return []rules.Block{{ID: audit.CutCode, Title: "Cut text", Style: rules.Prose, Priority: 1,
		Rows: []rules.Row{{Text: "Some text is too long to print whole, so it is cut off at “…”."}}}}
}
