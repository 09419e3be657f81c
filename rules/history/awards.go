package history

import (
	"slices"

	"traitsmith/rules"
	"traitsmith/rules/character"
	"traitsmith/rules/gamefile"
)

// BeginPlay ends the creation. The history says so once, however often the creation is reopened.
func BeginPlay(s *rules.Sheet, date string) *rules.Sheet {
	return s.Try(func(b *character.Build) {
		b.Stage = character.Play
		if !slices.ContainsFunc(b.History, func(e character.Event) bool { return e.Kind == character.Began }) {
			b.History = append(b.History, character.Event{Date: date, Kind: character.Began})
		}
	})
}

// BackToCreation brings back the limits of creation.
// If play began only that day, and nothing has happened, it never began.
func BackToCreation(s *rules.Sheet, date string) *rules.Sheet {
	return s.Try(func(b *character.Build) {
		b.Stage = ""
		last := len(b.History) - 1
		if last >= 0 && b.History[last].Kind == character.Began && b.History[last].Date == date {
			b.History = b.History[:last]
		}
	})
}

// Award gives the character more of a budget, such as points or levels.
func Award(s *rules.Sheet, budget *gamefile.Budget, amount int, date, reason string) *rules.Sheet {
	return s.Try(func(b *character.Build) {
		award := character.Event{Date: date, Kind: character.Awarded, ID: budget.ID, Amount: amount, Reason: reason}
		b.History = append(b.History, award)
		if budget.Score != "" {
			b.Scores[budget.Score] = s.OwnScore(budget.Score) + amount
		}
	})
}

// WithoutEvent takes an event out of the history, and with an award, what that gave.
func WithoutEvent(s *rules.Sheet, index int) *rules.Sheet {
	return s.Try(func(b *character.Build) {
		if score := scoreRaisedBy(s, b.History[index]); score != "" {
			b.Scores[score] -= b.History[index].Amount
		}
		b.History = slices.Delete(b.History, index, index+1)
	})
}

// scoreRaisedBy is the id of the score that an award raises, or empty.
func scoreRaisedBy(s *rules.Sheet, e character.Event) string {
	if budget := s.Rules.Budgets.Get(e.ID); e.Kind == character.Awarded && budget != nil {
		return budget.Score
	}
	return ""
}

// awardedTo sums what awards have added to a score.
func awardedTo(s *rules.Sheet, score string) (total int) {
	for _, event := range s.Build.History {
		if scoreRaisedBy(s, event) == score {
			total += event.Amount
		}
	}
	return total
}
