// Package dice rolls any formula, with or without a character's names, and gives its exact odds.
package dice

import (
	"math/rand/v2"
	"strings"

	"traitsmith/rules"
	"traitsmith/rules/draft"
	"traitsmith/rules/internal/engine"
	"traitsmith/rules/internal/formula"
)

// ErrUnknownName is in the error for a name that neither the formula nor its character knows.
var ErrUnknownName = formula.ErrUnknownName

// Formula is something to roll. It is safe for concurrent use.
type Formula struct {
	parsed *formula.Formula
	scope  func() formula.Scope
}

// Parse reads a formula. It may use the names of a character, which may be nil.
func Parse(text string, character *rules.Sheet) (f *Formula, err error) {
	f = &Formula{scope: func() formula.Scope { return nil }}
	if character != nil {
		f.parsed, f.scope, err = parseFor(character, text)
	} else {
		f.parsed, err = formula.Grammar{Dice: true}.Parse(text)
	}
	if err != nil {
		return nil, err
	}
	return f, nil
}

// parseFor takes ids, or failing that, names as they are shown.
func parseFor(character *rules.Sheet, text string) (*formula.Formula, func() formula.Scope, error) {
	game := engine.Of(character.Rules)
	parsed, scope, err := game.ParseRoll(text, character)
	if err == nil {
		return parsed, scope, nil
	}
	houseRules := strings.Join(character.Rules.HouseRules, "\n")
	names, _ := draft.OfHouseRules(character.Rules, houseRules) // they have been read before
	return game.ParseRoll(names.Stored(text), character)
}

func (f *Formula) env(random *rand.Rand) *formula.Env {
	return &formula.Env{Scope: f.scope(), Random: random, Effort: formula.Second}
}

// String is the formula with its names worked out, as in "2d6 + Might 3".
func (f *Formula) String() string { return f.parsed.Working(f.env(nil)).String() }

// Roll is a formula as it was rolled.
type Roll struct {
	Total         int
	Working       string
	DividedByZero bool // which counted as 0
}

// Roll rolls the dice.
func (f *Formula) Roll(random *rand.Rand) (Roll, error) {
	e := f.env(random)
	working := f.parsed.Working(e).Down()
	return Roll{working.Number.Down(), working.String(), e.Fault == formula.ErrDivision}, e.Failure()
}

// Odds gives the exact chance of each result. It refuses odds that would take more than about a second.
func (f *Formula) Odds() (Odds, error) {
	exact, err := f.parsed.Odds(f.env(nil))
	return Odds(exact), err
}
