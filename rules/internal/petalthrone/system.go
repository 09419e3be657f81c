// Package petalthrone is what the file of Tékumel cannot say: Aptitude.
package petalthrone

import (
	"traitsmith/rules"
	"traitsmith/rules/internal/engine"
)

// Procedure gives formulas this.halved: how many of a skill's top levels an Aptitude halves, or 1 for a spell that one
// does.
var Procedure = engine.Procedure{
	Name: "aptitude", Property: "halved", Measure: halved, Audit: checkAptitudes,
	Procedures: rules.Procedures{Follower: aptitudeFollower{}},
}

// aptitudeFollower implements [rules.Follower].
type aptitudeFollower struct{}
