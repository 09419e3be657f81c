// Package systems lists the built-in games. It is the only package that imports their procedures.
package systems

import (
	"traitsmith/rules"
	"traitsmith/rules/internal/darkeye"
	"traitsmith/rules/internal/engine"
	"traitsmith/rules/internal/joyousheroes"
	"traitsmith/rules/internal/manners"
	"traitsmith/rules/internal/petalthrone"
)

// All returns a registry of every built-in game, which also reads a GM's own.
func All() *rules.Registry {
	procedures := engine.Procedures{petalthrone.Procedure, joyousheroes.Procedure, darkeye.Procedure, manners.Procedure}
	return rules.NewRegistry(procedures.Compile, "petal-throne", "joyous-heroes", "dark-eye", "yags", "manners")
}
