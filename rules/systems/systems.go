// Package systems lists the games. It is the only package that imports them.
package systems

import (
	"traitsmith/rules"
	"traitsmith/rules/internal/petalthrone"
)

// All returns a registry of every system.
func All() *rules.Registry {
	return rules.NewRegistry(
		petalthrone.System{},
	)
}
