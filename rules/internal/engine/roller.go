package engine

import (
	"maps"
	"slices"

	"traitsmith/rules"
	"traitsmith/rules/gamefile"
	"traitsmith/rules/internal/formula"
)

// ParseRoll reads a formula with dice and a character's names.
// It gives a function that makes the scope to work it out in.
func (g *Game) ParseRoll(text string, s *rules.Sheet) (*formula.Formula, func() formula.Scope, error) {
	own := *g // parsing adds names and sets, and the game is shared
	own.names = slices.Clip(g.names)
	own.sets = slices.Clip(g.sets)
	own.setRefs = maps.Clone(g.setRefs)
	f, err := formula.Grammar{Vocabulary: own.site("", "").in(gamefile.House), Dice: true}.Parse(text)
	return f, func() formula.Scope { return own.reading(s) }, err
}
