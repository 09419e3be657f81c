package scene

import (
	"fmt"
	"slices"

	"traitsmith/rules"
)

// End closes the fight. [Scene.Settle] then gives what that makes of the campaign's characters.
func (s *Scene) End(ending Ending) *Scene {
	says := "The fight ends."
	if ending.KeepsLosses {
		says += " The campaign's characters keep their wounds and spent energy."
	}
	if ending.Amount != 0 {
		says += fmt.Sprintf(" Awarded to each of the party: %s %+d.", s.Rules.Budgets.Name(ending.Budget), ending.Amount)
	}
	return s.Record(Event{Says: says, Ending: &ending})
}

// award is what the ending gives a member. Its budget is nil if that is nothing.
func (s *Scene) award(m Member, character *rules.Sheet) (*rules.BudgetDef, rules.Event) {
	ending := s.state.ending
	if m.Side != Party || ending.Amount == 0 {
		return nil, rules.Event{}
	}
	return character.Rules.Budgets.Get(ending.Budget), rules.Event{Date: ending.Date, Kind: rules.Awarded, ID: ending.Budget, Amount: ending.Amount, Reason: ending.Reason}
}

// Settle gives a campaign's character what the ended fight has done to its member.
func (s *Scene) Settle(m Member, character *rules.Sheet) *rules.Sheet {
	if budget, award := s.award(m, character); budget != nil {
		character = character.Award(budget, award.Amount, award.Date, award.Reason)
	}
	return s.withLosses(m, character, +1)
}

// Unsettle takes back what Settle gave.
func (s *Scene) Unsettle(m Member, character *rules.Sheet) *rules.Sheet {
	budget, award := s.award(m, character)
	if at := slices.IndexFunc(character.Build.History, award.Same); budget != nil && at >= 0 {
		character = character.WithoutEvent(at)
	}
	return s.withLosses(m, character, -1)
}

// withLosses adds only what this fight has cost, since the character may have been hurt or healed elsewhere meanwhile.
func (s *Scene) withLosses(m Member, character *rules.Sheet, sign int) *rules.Sheet {
	if !s.state.ending.KeepsLosses {
		return character
	}
	return character.Try(func(b *rules.Build) {
		for track, lost := range s.Fighter(m.ID).Lost {
			b.SetLost(track, b.Lost[track]+sign*(lost-m.Sheet.Build.Lost[track]))
		}
	})
}
