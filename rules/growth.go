package rules

import (
	"fmt"
	"slices"

	"traitsmith/rules/internal/words"
)

// BeginPlay ends the creation.
func (s *Sheet) BeginPlay(date string) *Sheet {
	return s.Try(func(b *Build) {
		b.Stage = Play
		b.History = append(b.History, Event{Date: date, Kind: Began})
	})
}

// Award gives the character more of a budget, such as points or levels.
func (s *Sheet) Award(budget *BudgetDef, amount int, date, reason string) *Sheet {
	return s.Try(func(b *Build) {
		b.History = append(b.History, Event{Date: date, Kind: Awarded, ID: budget.ID, Amount: amount, Reason: reason})
		if budget.Score != "" {
			b.Scores[budget.Score] = s.Score(budget.Score) + amount
		}
	})
}

// Chronicled writes what changed since an earlier sheet into the history of a character in play.
// A day's changes to one entry make one event, so that trying a thing and taking it back leaves none.
func (s *Sheet) Chronicled(before *Sheet, date string) *Sheet {
	if !before.Build.InPlay() || !s.Build.InPlay() {
		return s
	}
	changes := s.changesSince(before)
	if changes == nil {
		return s
	}
	return s.Try(func(b *Build) {
		for _, change := range changes {
			change.Date = date
			b.History = chronicle(b.History, change)
		}
	})
}

func chronicle(history []Event, change Event) []Event {
	for i := len(history) - 1; i >= 0 && history[i].Kind == Changed && history[i].Date == change.Date; i-- {
		if earlier := &history[i]; earlier.ID == change.ID && earlier.Detail == change.Detail {
			if earlier.To = change.To; sameLevel(earlier.From, earlier.To) {
				return slices.Delete(history, i, i+1)
			}
			return history
		}
	}
	return append(history, change)
}

// Describe puts an event of the character's history into words, without its date and reason.
func (s *Sheet) Describe(e Event) string {
	switch e.Kind {
	case Began:
		return "Began play"
	case Awarded:
		return fmt.Sprintf("Awarded %s %s", s.Rules.Budgets.Name(e.ID), words.Signed(e.Amount))
	}
	name := s.Rules.NameOf(e.ID)
	if name == e.ID {
		name = Labelled(name)
	}
	name = withDetail(name, e.Detail)
	switch trait := s.Rules.Traits.Get(e.ID); {
	case e.To == nil:
		return "Lost " + name
	case e.From != nil:
		return fmt.Sprintf("%s from %s to %s", name, words.Number(*e.From), words.Number(*e.To))
	case trait != nil && len(trait.Levels) == 1:
		return "Gained " + name
	}
	return fmt.Sprintf("Gained %s at %d", name, *e.To)
}
