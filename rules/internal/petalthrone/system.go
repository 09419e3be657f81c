// Package petalthrone is what the file of Tékumel cannot say: Aptitude, and the habits of its generator.
package petalthrone

import (
	"traitsmith/rules"
	"traitsmith/rules/internal/engine"
)

// Procedure gives formulas this.halved: how many of a skill's top levels an Aptitude halves, or 1 for a spell that one does.
var Procedure = engine.Procedure{
	Name: "aptitude", Property: "halved", Measure: halved, Audit: checkAptitudes,
	Extend: func(game *engine.Game) rules.System { return System{game} },
}

// System adds [rules.Follower] to the game, and has its own [rules.Generator].
type System struct{ *engine.Game }
