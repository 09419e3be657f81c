package scene

import (
	"cmp"
	"slices"
	"strings"

	"traitsmith/rules/internal/combat"
	"traitsmith/rules/words"
)

// Fate is the way in which a member is out of the fight. It is empty for one who is not. Logs store these words.
type Fate string

const (
	Down        Fate = "down" // by its wounds, with nothing more said
	Helpless    Fate = "helpless"
	Unconscious Fate = "unconscious"
	Dead        Fate = "dead"
	Fled        Fate = "fled"
	Surrendered Fate = "surrendered"
	Aside       Fate = "aside" // it is there, and takes no part
)

// Leavings are the fates that a GM chooses from.
var Leavings = []Fate{Unconscious, Dead, Fled, Surrendered}

type fateRule struct {
	title, verb string
	standing    combat.Standing
}

var fates = map[Fate]fateRule{
	Down:        {"Incapacitated", "is incapacitated", combat.Down},
	Helpless:    {"Helpless", "is out of the fight", combat.Helpless},
	Unconscious: {"Unconscious", "is unconscious", combat.Down}, // so that healing can reach it
	Dead:        {"Dead", "is dead", combat.Helpless},
	Fled:        {"Fled", "flees", combat.Fled},
	Surrendered: {"Surrendered", "surrenders", combat.Surrendered},
	Aside:       {"Not fighting", "stays out of the fight", combat.Fled},
}

// Title is the fate's word on a screen or a page.
func (f Fate) Title() string { return fates[f].title }

// FateOf says in what way a member is out. One who has yet to arrive is not.
func (s *Scene) FateOf(id ID) Fate {
	at := s.state.index[id]
	switch m := s.state.marks[at]; {
	case m.ruled != nil && *m.ruled && m.leaves.Title() != "":
		return m.leaves
	case m.ruled != nil && *m.ruled:
		return Helpless
	case m.ruled == nil && !s.hasYetToArrive(at) && s.isDown(at):
		return Down
	}
	return ""
}

func (s *Scene) hasYetToArrive(at int) bool { return s.Members[at].Arrives > max(s.Round(), 1) }

// HasEntered reports whether the fight has begun, and a member has arrived in it.
func (s *Scene) HasEntered(id ID) bool { return s.Round() > 0 && !s.hasYetToArrive(s.state.index[id]) }

func (s *Scene) standing(at int) combat.Standing {
	fate := s.FateOf(s.Members[at].ID)
	if fate == "" && s.hasYetToArrive(at) {
		return combat.Waiting
	}
	return cmp.Or(fates[fate].standing, combat.Up)
}

// IsOut reports whether a member is out of the fight.
func (s *Scene) IsOut(id ID) bool { return s.FateOf(id) != "" }

// Leaving is the change by which a member leaves the fight, or with no fate, comes back.
func Leaving(who ID, fate Fate) Change { return Change{Who: who, Out: new(fate != ""), Leaves: fate} }

// Fates says who is out of the fight in which way, as in "Dead: Ana. Fled: Bo and Cy."
func (s *Scene) Fates() string {
	var sentences []string
	for _, fate := range []Fate{Dead, Unconscious, Down, Helpless, Surrendered, Fled} {
		var names []string
		for _, m := range s.Members {
			if s.FateOf(m.ID) == fate {
				names = append(names, m.Name())
			}
		}
		if names != nil {
			sentences = append(sentences, fate.Title()+": "+words.And(names)+".")
		}
	}
	return strings.Join(sentences, " ")
}

// Standing lists the sides that have anyone left in the fight.
func (s *Scene) Standing() (sides []int) {
	for at, m := range s.Members {
		if side := s.sideAt(at); !slices.Contains(sides, side) && !s.IsOut(m.ID) {
			sides = append(sides, side)
		}
	}
	return sides
}

// IsDecided reports whether the fight has begun, and all sides but one at most have been beaten.
func (s *Scene) IsDecided() bool {
	standing := s.Standing()
	return s.Round() > 0 && (len(standing) == 0 || len(standing) == 1 && len(s.On(standing[0])) < len(s.Members))
}
