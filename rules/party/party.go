// Package party works out what is done to the players' characters together between games: awards, rests, and the sharing
// of money and things. Each is a [Step], which enters their histories and can be taken back.
package party

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"traitsmith/rules"
	"traitsmith/rules/internal/words"
)

// Member is a character of the party.
type Member struct {
	File  string
	Sheet *rules.Sheet
}

// Name is the character's.
func (m Member) Name() string { return m.Sheet.Build.Title() }

// Occasion is when and why a step is taken, as the histories will have it.
type Occasion struct{ Date, Reason string }

// Step is one thing that is done to some members.
type Step struct {
	Says  string
	Parts []Part
}

// Part is what a step does to one member. It adds and takes away, and restores no old state,
// so whatever else happens to the character between Do and Undo stays.
type Part struct {
	Member
	Do, Undo func(*rules.Sheet) (*rules.Sheet, error)
}

// effect changes a build, with a sign of +1 to do it and of −1 to undo it.
type effect func(s *rules.Sheet, b *rules.Build, sign int) error

// recorded makes a part of an effect and the event that tells of it. Once that event is gone, as after an Undo in the
// character's own tab, there is nothing left to undo.
func (m Member) recorded(event rules.Event, change effect) Part {
	times := func(s *rules.Sheet) int {
		return len(slices.DeleteFunc(slices.Clone(s.Build.History), func(e rules.Event) bool { return !e.Same(event) }))
	}
	before := times(m.Sheet)
	changed := func(s *rules.Sheet, sign int, history []rules.Event) (next *rules.Sheet, err error) {
		next = s.Try(func(b *rules.Build) { b.History, err = history, change(s, b, sign) })
		return next, err
	}
	return Part{
		Member: m,
		Do: func(s *rules.Sheet) (*rules.Sheet, error) {
			return changed(s, +1, append(slices.Clone(s.Build.History), event))
		},
		Undo: func(s *rules.Sheet) (*rules.Sheet, error) {
			if times(s) <= before {
				return s, nil
			}
			last := len(s.Build.History) - 1
			for !s.Build.History[last].Same(event) {
				last--
			}
			return changed(s, -1, slices.Delete(slices.Clone(s.Build.History), last, last+1))
		},
	}
}

var errNobody = errors.New("that would change nothing for anybody")

// step ends what it says with the members' names.
func step(says string, parts []Part) (Step, error) {
	var names []string
	for _, part := range parts {
		names = append(names, part.Name())
	}
	if parts == nil {
		return Step{}, errNobody
	}
	return Step{says + " " + words.And(names) + ".", parts}, nil
}

func withinLimit(s *rules.Sheet, what string, number int) error {
	if max(number, -number) > rules.MaxNumber {
		return fmt.Errorf("that would take the %s of %s beyond the limit of ±1,000,000", what, s.Build.Title())
	}
	return nil
}

// Awardable lists what a game awards. Points come before levels, since one evening seldom earns a whole level.
func Awardable(rs *rules.RuleSet) []*rules.BudgetDef {
	budgets := slices.DeleteFunc(slices.Clone(rs.Budgets.All()), func(def *rules.BudgetDef) bool { return !def.Awardable })
	slices.SortStableFunc(budgets, func(a, b *rules.BudgetDef) int { return cmp.Compare(min(len(a.Score), 1), min(len(b.Score), 1)) })
	return budgets
}

// Award gives more of a budget to each member whose rules award it.
func Award(members []Member, budget string, amount int, on Occasion) (Step, error) {
	var parts []Part
	name, event := "", rules.Event{Date: on.Date, Kind: rules.Awarded, ID: budget, Amount: amount, Reason: on.Reason}
	for _, m := range members {
		def := m.Sheet.Rules.Budgets.Get(budget)
		if def == nil || !def.Awardable || amount == 0 {
			continue
		}
		name = def.Name
		parts = append(parts, m.recorded(event, func(s *rules.Sheet, b *rules.Build, sign int) error {
			if def.Score == "" {
				return nil // the event is the award
			}
			b.Scores[def.Score] = s.Score(def.Score) + sign*amount
			return withinLimit(s, def.Name, b.Scores[def.Score])
		}))
	}
	return step(fmt.Sprintf("%s %s each for", name, words.Signed(amount)), parts)
}
