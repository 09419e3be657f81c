package scene

import (
	"maps"
	"slices"

	"traitsmith/rules/character"
)

// UnknownKeys lists the keys of the scene's file that mean nothing, once each.
// Those of its characters are their own problems.
func (s *Scene) UnknownKeys() []string {
	all := character.Extra{}
	maps.Copy(all, s.Extra)
	for _, m := range s.Members {
		maps.Copy(all, m.Extra)
		maps.Copy(all, m.Position.Extra)
		for _, tactic := range m.Tactics {
			maps.Copy(all, tactic.Extra)
		}
		if m.Kind != nil {
			maps.Copy(all, m.Kind.Extra)
		}
	}
	for _, c := range s.Counters {
		maps.Copy(all, c.Extra)
	}
	for _, event := range s.Log {
		event.addUnknownKeys(all)
	}
	return slices.Sorted(maps.Keys(all))
}

func (e *Event) addUnknownKeys(all character.Extra) {
	maps.Copy(all, e.Extra)
	for _, place := range e.Order {
		maps.Copy(all, place.Extra)
	}
	for _, change := range e.Changes {
		maps.Copy(all, change.Extra)
		if change.Uses != nil {
			maps.Copy(all, change.Uses.Extra)
		}
		if change.Gains != nil {
			maps.Copy(all, change.Gains.Extra)
		}
	}
	if e.Deed != nil {
		maps.Copy(all, e.Deed.Extra)
	}
	if e.Count != nil {
		maps.Copy(all, e.Count.Extra)
	}
	if e.Turn != nil {
		maps.Copy(all, e.Turn.Extra)
	}
	if e.Ending != nil {
		maps.Copy(all, e.Ending.Extra)
		for _, taken := range e.Ending.Loot {
			maps.Copy(all, taken.Extra)
		}
	}
}
