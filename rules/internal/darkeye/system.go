// Package darkeye is what the file of The Dark Eye cannot say: its creation with dice and exchanges, and the way to a hero type.
package darkeye

import (
	"traitsmith/rules"
	"traitsmith/rules/internal/audit"
	"traitsmith/rules/internal/engine"
	"traitsmith/rules/internal/guide"
)

var creation guide.Game = newMachine

// Procedure holds a hero to the log of its dice.
var Procedure = engine.Procedure{
	Name:   "exchanges",
	Audit:  func(a *audit.Audit) { creation.Audit(a) },
	Extend: func(game *engine.Game) rules.System { return System{game, creation} },
}

// System adds [rules.Procedure] and [rules.Planner] to the game, and has its own [rules.Generator].
type System struct {
	*engine.Game
	rules.Procedure
}

func heroType(s *rules.Sheet) *rules.RoleDef {
	for _, id := range s.Build.Roles {
		if def := s.Rules.Roles.Get(id); def != nil && def.Group == "type" {
			return def
		}
	}
	return nil
}
