package scene

import (
	"fmt"
	"strings"

	"traitsmith/rules/fight"
	"traitsmith/rules/internal/combat"
	"traitsmith/rules/words"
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

// Ground says in sentences what is out of the ordinary about how the fight begins. It is empty if nothing is.
func (s *Scene) Ground() string {
	var sentences []string
	list := func(label string, is func(Member) bool) {
		var names []string
		for _, m := range s.Members {
			if is(m) {
				names = append(names, m.Name())
			}
		}
		if names != nil {
			sentences = append(sentences, label+": "+words.And(names)+".")
		}
	}
	if s.Distance > 0 {
		rounds := words.Count(s.Distance, "round")
		sentences = append(sentences, fmt.Sprintf("The sides meet after %s of shooting.", rounds))
	}
	list("In the back line", func(m Member) bool { return m.Behind })
	list("Surprised", func(m Member) bool { return m.Surprised })
	for round := 2; round <= LatestRound; round++ {
		list(fmt.Sprintf("Arriving in round %d", round), func(m Member) bool { return m.Arrives == round })
	}
	for side := range s.Sides {
		if s.HasMorale(side) {
			sentences = append(sentences, s.SideName(side)+" may flee or surrender.")
		}
	}
	return strings.Join(sentences, " ")
}
