// Package systems lists the games. It is the only package that imports them.
package systems

import (
	"traitsmith/rules"
	"traitsmith/rules/internal/darkeye"
	"traitsmith/rules/internal/joyousheroes"
	"traitsmith/rules/internal/manners"
	"traitsmith/rules/internal/petalthrone"
	"traitsmith/rules/internal/yags"
)

// All returns a registry of every system.
func All() *rules.Registry {
	return rules.NewRegistry(
		petalthrone.System{},
		joyousheroes.System{},
		darkeye.System{},
		yags.System{},
		manners.System{},
	)
}
