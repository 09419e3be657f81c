// Package joyousheroes is what the file of A Band of Joyous Heroes cannot say: its creation and age with dice,
// and its challenges.
package joyousheroes

import (
	"math/rand/v2"

	"traitsmith/rules"
	"traitsmith/rules/generate"
	"traitsmith/rules/internal/audit"
	"traitsmith/rules/internal/engine"
	"traitsmith/rules/internal/formula"
	"traitsmith/rules/internal/guide"
)

// The two groups of traits.
const (
	talent = "talent"
	flaw   = "flaw"
)

var (
	creation guide.Game = newMachine
	life                = guide.Life{Creation: creation, Growth: dueAge}
)

// Procedure holds a character to the log of its dice, and plays a challenge out.
var Procedure = engine.Procedure{
	Name: "challenges",
	Audit: func(a *audit.Audit) {
		if logged := creation.Audit(a); logged != nil {
			checkCounts(a, logged)
		}
		life.Audit(a)
	},
	Prepare:   prepareChallenge,
	Contender: func(stance *engine.Stance) formula.Contender { return contenderOf(stance) },
	Play: func(own, opponent *engine.Stance, random *rand.Rand) (int, string) {
		return round{side(*contenderOf(own)), side(*contenderOf(opponent))}.play(random)
	},
	Procedures: rules.Procedures{Creation: dice{life}},
}

// dice is the creation and the growth, which the generator can play through.
type dice struct{ guide.Life }

var _ generate.DiceProcedure = dice{}
