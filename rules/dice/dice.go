// Package dice rolls any formula, with or without a character's names, and gives its exact odds.
package dice

import (
	"math/rand/v2"
	"strings"
	"sync"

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

// Parse reads a formula, which may end in a label. It may use the names of a character, which may be nil.
func Parse(text string, character *rules.Sheet) (f *Formula, err error) {
	f = &Formula{scope: func() formula.Scope { return nil }}
	parse := formula.Grammar{Dice: true}.Parse
	if character != nil {
		parse = f.parserFor(character)
	}
	f.parsed, err = formula.WithLabel(text, parse)
	if err != nil {
		return nil, err
	}
	return f, nil
}

// parserFor takes ids, or failing that, names as they are shown. The formula gets the scope of what it has read last.
func (f *Formula) parserFor(character *rules.Sheet) func(string) (*formula.Formula, error) {
	game := engine.Of(character.Rules)
	names := sync.OnceValue(func() *draft.Draft {
		houseRules := strings.Join(character.Rules.HouseRules, "\n")
		names, _ := draft.OfHouseRules(character.Rules, houseRules) // they have been read before
		return names
	})
	return func(text string) (parsed *formula.Formula, err error) {
		parsed, f.scope, err = game.ParseRoll(text, character)
		if err == nil {
			return parsed, nil
		}
		asTyped := err
		parsed, f.scope, err = game.ParseRoll(names().Stored(text), character)
		if err != nil && strings.EqualFold(err.Error(), asTyped.Error()) {
			return nil, asTyped // which quotes the capitals as they were typed
		}
		return parsed, err
	}
}

// Label is the words that follow the formula, such as the "fire" of "1d8+2 fire".
func (f *Formula) Label() string { return f.parsed.Label() }

// Doubt is a piece of a formula that means something else in other programs for dice.
type Doubt formula.Doubt

// Doubt gives the first such piece, or nil. Its other reading keeps the label.
func (f *Formula) Doubt() *Doubt {
	if f.parsed.Doubt() == nil {
		return nil
	}
	doubt := Doubt(*f.parsed.Doubt())
	doubt.Other = strings.TrimSpace(doubt.Other)
	if f.Label() != "" {
		doubt.Other += " " + f.Label()
	}
	return &doubt
}

func (f *Formula) env(random *rand.Rand) *formula.Env {
	return &formula.Env{Scope: f.scope(), Random: random, Effort: formula.Second}
}

// String is the formula with its names worked out, and its label, as in "2d6 + Might 3 (fire)".
func (f *Formula) String() string {
	text := f.parsed.Working(f.env(nil)).String()
	if f.Label() != "" {
		text += " (" + f.Label() + ")"
	}
	return text
}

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
