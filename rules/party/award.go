package party

import (
	"fmt"

	"traitsmith/rules"
	"traitsmith/rules/character"
	"traitsmith/rules/gamefile"
	"traitsmith/rules/history"
	"traitsmith/rules/words"
)

// Awardable lists what a game awards. Points come before levels, since one evening seldom earns a whole level.
func Awardable(rs *rules.RuleSet) []*gamefile.Budget {
	var points, levels []*gamefile.Budget
	for _, def := range rs.Budgets.All() {
		if def.Awardable && def.Score == "" {
			points = append(points, def)
		} else if def.Awardable {
			levels = append(levels, def)
		}
	}
	return append(points, levels...)
}

// Award gives more of a budget to each member whose rules award it.
func Award(members []Member, budget string, amount int, on Occasion) (Step, error) {
	var parts []Part
	name := ""
	for _, m := range members {
		def := m.Sheet.Rules.Budgets.Get(budget)
		if def == nil || !def.Awardable || amount == 0 {
			continue
		}
		name = def.Name
		parts = append(parts, Part{
			Member: m,
			Do: func(s *rules.Sheet) (*rules.Sheet, error) {
				return withAward(withoutAward(s, on), budget, amount, on)
			},
			Undo: func(s *rules.Sheet) (*rules.Sheet, error) { return withoutAward(s, on), nil },
		})
	}
	return step(fmt.Sprintf("%s %s each for", name, words.Signed(amount)), parts)
}

// withAward also begins play, since what is bought with an award belongs in the history.
func withAward(s *rules.Sheet, budget string, amount int, on Occasion) (*rules.Sheet, error) {
	def := s.Rules.Budgets.Get(budget)
	if def == nil || !def.Awardable || amount == 0 {
		return s, nil
	}
	earlier := len(s.Build.History)
	if !s.Build.InPlay() {
		s = history.BeginPlay(s, on.Date)
	}
	s = history.Award(s, def, amount, on.Date, on.Reason).Try(func(b *character.Build) {
		for i := earlier; i < len(b.History); i++ {
			b.History[i].Step = on.Step
		}
	})
	return s, withinLimit(s, def.Name, s.Score(def.Score))
}

// withoutAward goes back to creation too, if the award began play and nothing has happened since.
func withoutAward(s *rules.Sheet, on Occasion) *rules.Sheet {
	if at := on.find(s.Build.History, character.Awarded); at >= 0 {
		s = history.WithoutEvent(s, at)
	}
	if at := on.find(s.Build.History, character.Began); at >= 0 && at == len(s.Build.History)-1 {
		s = history.BackToCreation(s, s.Build.History[at].Date)
	}
	return s
}
