// Package darkeye is what the file of The Dark Eye cannot say: its creation with dice and exchanges, the way to a hero
// type, and the dice of its levels.
package darkeye

import (
	"traitsmith/rules"
	"traitsmith/rules/gamefile"
	"traitsmith/rules/generate"
	"traitsmith/rules/internal/audit"
	"traitsmith/rules/internal/engine"
	"traitsmith/rules/internal/guide"
)

var (
	creation guide.Game = newMachine
	life                = guide.Life{Creation: creation, Growth: dueLevel}
)

// Procedure holds a hero to the log of its dice.
var Procedure = engine.Procedure{
	Name: "exchanges",
	Audit: func(a *audit.Audit) {
		creation.Audit(a)
		life.Audit(a)
	},
	Procedures: rules.Procedures{Creation: dice{life}, Planner: planner{}},
}

// planner implements [rules.Planner].
type planner struct{}

func heroType(s *rules.Sheet) *gamefile.Role {
	for _, id := range s.Build.Roles {
		if def := s.Rules.Roles.Get(id); def != nil && def.Group == "type" {
			return def
		}
	}
	return nil
}

// dice is the creation and the growth, which the generator can play through.
type dice struct{ guide.Life }

var _ generate.DiceProcedure = dice{}
