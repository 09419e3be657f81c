package scene

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"

	"traitsmith/rules/internal/formula"
	"traitsmith/rules/party"
	"traitsmith/rules/words"
)

// End closes the scene with the GM's last word on some fates. Everyone but the dead recovers as far as the rule says.
// [Scene.Aftermath] then gives what that makes of the campaign's characters.
func (s *Scene) End(ending Ending, random *rand.Rand, fates ...Change) *Scene {
	ruled := s.Record(Event{Changes: fates})
	t := ruled.wholeTable(&formula.DiceSource{Random: random})
	for i, f := range t.Fighters {
		if ruled.FateOf(t.ids[i]) != Dead {
			t.Recover(f)
		}
	}
	event := Event{Working: t.working.Lines, Changes: slices.Concat(fates, t.changes), Ending: &ending}
	sentences := []string{"The fight ends.", ruled.Tell(t.changes), s.Record(event).Fates()}
	if !s.IsFight() {
		sentences[0] = "The scene ends."
	}
	if ending.KeepsLosses {
		sentences = append(sentences, "Wounds and lost energy are carried over to the characters' sheets.")
	}
	if ending.Amount != 0 {
		budget := s.Rules.Budgets.Name(ending.Budget)
		sentences = append(sentences, fmt.Sprintf("Awarded to each character in the party: "+
			"%s %+d.", budget, ending.Amount))
	}
	sentences = append(sentences, lootInWords(ending.Loot)...)
	event.Says = strings.Join(slices.DeleteFunc(sentences, words.IsBlank), " ")
	return s.Record(event)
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
	left.Gains = s.gainsOf(m.ID)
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
