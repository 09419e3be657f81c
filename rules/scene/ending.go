package scene

import (
	"fmt"
	"maps"
	"math/rand/v2"

	"traitsmith/rules/internal/formula"
	"traitsmith/rules/party"
)

// End closes the fight, and everyone recovers as far as the rule says.
// [Scene.Aftermath] then gives what that makes of the campaign's characters.
func (s *Scene) End(ending Ending, random *rand.Rand) *Scene {
	says := "The fight ends."
	if ending.KeepsLosses {
		says += " The campaign's characters keep their wounds and spent energy."
	}
	if ending.Amount != 0 {
		budget := s.Rules.Budgets.Name(ending.Budget)
		says += fmt.Sprintf(" Awarded to each of the party: %s %+d.", budget, ending.Amount)
	}
	t := s.wholeTable(&formula.DiceSource{Random: random})
	for _, f := range t.Fighters {
		t.Recover(f)
	}
	return s.told(Event{Says: says, Working: t.working.Lines, Changes: t.changes, Ending: &ending})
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

// Cost is what the fight has cost a member so far, by track, and in levels of the conditions that last.
// It is below 0 for what the member has regained.
func (s *Scene) Cost(m Member) map[string]int {
	f := s.Fighter(m.ID)
	now := map[string]int{}
	maps.Copy(now, f.Lost)
	levels := f.Levels()
	for _, def := range s.Rules.Conditions.All() {
		if def.Lasting {
			now[def.ID] = levels[def.ID]
		}
	}
	cost := map[string]int{}
	for id, lost := range now {
		if more := lost - m.Sheet.Build.Lost[id]; more != 0 {
			cost[id] = more
		}
	}
	return cost
}

// Ending is how the fight was ended, or nil.
func (s *Scene) Ending() *Ending { return s.state.ending }
