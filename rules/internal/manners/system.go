// Package manners is what the file of Manners cannot say: its conflicts, and advancement by marks.
package manners

import (
	"slices"

	"traitsmith/rules"
	"traitsmith/rules/gamefile"
	"traitsmith/rules/internal/engine"
)

// Procedure adds those to the game.
var Procedure = engine.Procedure{
	Name:       "conflicts",
	Procedures: rules.Procedures{Contest: conflicts{}, Follower: conflicts{}, Advancer: conflicts{}},
}

// conflicts implements [rules.Contest], [rules.Follower] and [rules.Advancer].
type conflicts struct{}

// half is one of the two halves of a character: its abilities and their descriptors.
type half struct {
	rules.Slot
	plural string // of the descriptor
}

var halves = [2]half{
	{rules.Slot{Name: "Manner", Descriptor: "Trait", Groups: []string{"manner"}}, "Traits"},
	{rules.Slot{Name: "Skill or Spell", Descriptor: "Speciality", Groups: []string{"skill", "spell"}}, "Specialities"},
}

func (h half) has(entry *gamefile.Entry) bool { return slices.Contains(h.Groups, entry.Group) }

func (h half) descriptors(s *rules.Sheet) []rules.HeldTrait {
	return slices.DeleteFunc(slices.Clone(s.Traits), func(t rules.HeldTrait) bool {
		return t.Ignored || !h.has(&t.Def.Entry)
	})
}
