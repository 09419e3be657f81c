package scene

import (
	"math/rand/v2"
	"slices"
	"strings"
)

// Apply records some changes after a sentence, with all that follows from them. It rolls any dice that this takes.
func (s *Scene) Apply(says string, working []string, changes []Change, random *rand.Rand) *Scene {
	outcome, _ := s.Propose(changes, Ruling{}, Dice{Random: random}) // no die is typed, so none is refused
	outcome.Says = strings.TrimSpace(says + " " + outcome.Says)
	outcome.Working = slices.Concat(working, outcome.Working)
	return s.Accept(outcome)
}

// Accept records an outcome, unless nothing has happened.
func (s *Scene) Accept(o Outcome) *Scene {
	if o.Says == "" && o.Changes == nil {
		return s
	}
	return s.Record(Event{Says: o.Says, Working: o.Working, Changes: o.Changes, Deed: o.deed})
}

// told records an event, and adds to its sentence what its changes come to.
func (s *Scene) told(event Event) *Scene {
	event.Says = strings.TrimSpace(event.Says + " " + s.Tell(event.Changes))
	return s.Record(event)
}

// WithoutEvent takes an event out of the log, as if it had never happened.
func (s *Scene) WithoutEvent(index int) *Scene {
	return s.Try(func(s *Scene) { s.Log = slices.Delete(s.Log, index, index+1) })
}

// Restart forgets the fight, and keeps the cast.
func (s *Scene) Restart() *Scene {
	return s.Try(func(s *Scene) {
		s.Log = nil
		s.FightID = ""
	})
}
