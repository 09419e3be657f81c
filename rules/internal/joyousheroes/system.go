// Package joyousheroes is what the file of A Band of Joyous Heroes cannot say: its creation with dice, and its challenges.
package joyousheroes

import (
	"traitsmith/rules"
	"traitsmith/rules/internal/audit"
	"traitsmith/rules/internal/engine"
	"traitsmith/rules/internal/guide"
)

// The two groups of traits.
const (
	talent = "talent"
	flaw   = "flaw"
)

var creation guide.Game = newMachine

// Procedure holds a character to the log of its dice, and plays a challenge out.
var Procedure = engine.Procedure{
	Name: "challenges",
	Audit: func(a *audit.Audit) {
		if logged := creation.Audit(a); logged != nil {
			checkCounts(a, logged)
		}
	},
	Prepare: prepareChallenge,
	Extend:  func(game *engine.Game) rules.System { return System{game, creation} },
}

// System adds [rules.Procedure] to the game, and has its own [rules.Generator].
type System struct {
	*engine.Game
	rules.Procedure
}
