package scene

import (
	"traitsmith/rules/fight"
	"traitsmith/rules/internal/combat"
)

// The limits of a scene's ground.
const (
	MostDistance = 20  // rounds of shooting
	LatestRound  = 100 // in which someone can arrive
)

// HasMorale reports whether a side may flee or give up. Unless the scene says so, it fights to the end.
func (s *Scene) HasMorale(side int) bool { return side < len(s.Morale) && s.Morale[side] }

// WithMorale says whether it may.
func (s *Scene) WithMorale(side int, mayFlee bool) *Scene {
	return s.Try(func(s *Scene) {
		s.Morale = append(s.Morale, make([]bool, max(len(s.Sides)-len(s.Morale), 0))...)
		s.Morale[side] = mayFlee
	})
}

// Placed is a member where the window puts a newcomer: a caster or an archer stands behind the front line.
func (m Member) Placed() Member {
	m.Behind = fight.AtRest(m.Sheet).FightsFromAfar()
	return m
}

// IsWaiting reports whether a member has yet to arrive.
func (s *Scene) IsWaiting(id ID) bool { return s.standing(s.state.index[id]) == combat.Waiting }

// SideOf is the side that a member fights for now, which a condition may have changed.
func (s *Scene) SideOf(id ID) int { return s.sideAt(s.state.index[id]) }

func (s *Scene) sideAt(at int) int {
	side := s.Members[at].Side
	for _, c := range s.state.marks[at].current() {
		if c.Side > 0 {
			side = min(c.Side, len(s.Sides)) - 1
		}
	}
	return side
}
