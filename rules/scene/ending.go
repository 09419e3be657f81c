package scene

import (
	"fmt"

	"traitsmith/rules/party"
)

// End closes the fight. [Scene.Aftermath] then gives what that makes of the campaign's characters.
func (s *Scene) End(ending Ending) *Scene {
	says := "The fight ends."
	if ending.KeepsLosses {
		says += " The campaign's characters keep their wounds and spent energy."
	}
	if ending.Amount != 0 {
		budget := s.Rules.Budgets.Name(ending.Budget)
		says += fmt.Sprintf(" Awarded to each of the party: %s %+d.", budget, ending.Amount)
	}
	return s.Record(Event{Says: says, Ending: &ending})
}

// Occasion is the ended fight, as the characters' histories have it.
func (s *Scene) Occasion() party.Occasion {
	return party.Occasion{Date: s.state.ending.Date, Reason: s.state.ending.Reason, Step: s.FightID}
}

// Aftermath is what the ended fight leaves a member with.
func (s *Scene) Aftermath(m Member) (left party.Aftermath) {
	ending := s.state.ending
	if m.Side == Party {
		left.Budget = ending.Budget
		left.Amount = ending.Amount
	}
	if ending.KeepsLosses {
		left.Lost = s.Cost(m)
	}
	return left
}

// Cost is what the fight has cost a member so far, by track. It is below 0 for what the member has regained.
func (s *Scene) Cost(m Member) map[string]int {
	cost := map[string]int{}
	for track, lost := range s.Fighter(m.ID).Lost {
		if more := lost - m.Sheet.Build.Lost[track]; more != 0 {
			cost[track] = more
		}
	}
	return cost
}

// Ending is how the fight was ended, or nil.
func (s *Scene) Ending() *Ending { return s.state.ending }
