package rules

import (
	"fmt"
	"slices"

	"traitsmith/resources"
)

// Starters lists the small games that ship with the program as a beginning for a GM's own.
// A character carries its copy of one, as of any game that is not built in.
func (r *Registry) Starters() (all []*RuleSet) {
	for _, id := range resources.Starters {
		if starter := r.Starter(id); starter != nil {
			all = append(all, starter)
		}
	}
	return all
}

// Starter gives the one with an id, or nil. A mistake in it is a bug, which its tests show.
func (r *Registry) Starter(id string) *RuleSet {
	if !slices.Contains(resources.Starters, id) {
		return nil
	}
	game, err := r.ReadGame(id, resources.Starter(id))
	if err != nil {
		panic(fmt.Sprintf("starter %s: %v", id, err))
	}
	return game
}
