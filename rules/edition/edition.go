// Package edition moves characters and house rules to a newer edition of their game, and says beforehand what clashes.
package edition

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"traitsmith/rules"
	"traitsmith/rules/gear"
	"traitsmith/rules/internal/engine"
	"traitsmith/rules/internal/spec"
	"traitsmith/rules/internal/tomldoc"
	"traitsmith/rules/words"
)

// Clashes says what becomes of a house rule that sets what the newer edition sets too.
type Clashes int

const (
	KeepHouseRules Clashes = iota
	TakeTheEditions
)

// Move is house rules as they would lie over a newer edition.
type Move struct {
	Rules   *rules.RuleSet
	Text    rules.HouseText
	Changes string   // what the edition says of itself
	Clashes []string // each thing that the two set differently, with both settings
	Dropped []string // the entries that cannot lie over it at all, each with the reason
}

// Plan lays the house rules of an edition over a newer one. Their comments stay.
func Plan(from *rules.RuleSet, text rules.HouseText, edition int, clashes Clashes) (Move, error) {
	book, err := from.InEdition(edition)
	if err != nil {
		return Move{}, err
	}
	if edition <= from.Edition {
		return Move{}, fmt.Errorf("edition %d is not newer than edition %d", edition, from.Edition)
	}
	house, err := tomldoc.Parse(string(text))
	if err != nil {
		return Move{}, err
	}
	stack := engine.Of(book).Stack()
	m := Move{Text: text, Changes: stack.Changes}
	newer := map[string]string{}
	for _, a := range slices.Concat(stack.Editions[from.Edition:edition]...) {
		newer[tomldoc.Key(a.Path)] = a.Text()
	}
	for _, a := range house {
		theirs, set := newer[tomldoc.Key(a.Path)]
		if !set || len(a.Path) < 3 || theirs == a.Text() {
			continue
		}
		m.Clashes = append(m.Clashes, fmt.Sprintf("The %s of %s: ours %.80s, the edition's %.80s",
			strings.Join(a.Path[2:], " "), nameOf(stack, a.Path[0], a.Path[1]), a.Text(), theirs))
		if clashes == TakeTheEditions && err == nil {
			m.Text, err = m.Text.Without(a.Path...)
		}
	}
	if text.Edition() != 0 && err == nil {
		m.Text, err = rules.SetField(m.Text, edition, "edition")
	}
	if err == nil {
		err = m.layOver(book)
	}
	return m, err
}

func nameOf(stack *spec.Stack, kind, id string) string {
	for _, setting := range slices.Backward(stack.Settings) {
		if slices.Equal(setting.Path, []string{kind, id, "name"}) {
			return setting.Text()
		}
	}
	return words.Labelled(id)
}

// layOver drops one entry after another, until the rest fit.
func (m *Move) layOver(book *rules.RuleSet) error {
	const mostDropped = 50
	for {
		rs, err := book.With(string(m.Text))
		mistake, atALine := errors.AsType[*tomldoc.Error](err)
		if !atALine || len(m.Dropped) == mostDropped {
			m.Rules = rs
			return err
		}
		house, _ := tomldoc.Parse(string(m.Text)) // it has been parsed before
		at := slices.IndexFunc(house, func(a tomldoc.Assignment) bool {
			return len(a.Path) > 2 && a.Line == mistake.Line && strings.HasPrefix(mistake.Cause, a.Path[0]+"."+a.Path[1]+":")
		})
		if at < 0 {
			return err
		}
		m.Dropped = append(m.Dropped, mistake.Cause)
		m.Text, err = m.Text.Without(house[at].Path[:2]...)
		if err != nil {
			return err
		}
	}
}

// Character moves a character with the house rules that it carries. Its typed gear gets the figures that it lacks
// from the catalogue.
func Character(s *rules.Sheet, edition int, clashes Clashes) (*rules.Sheet, Move, error) {
	m, err := Plan(s.Rules, rules.HouseText(strings.Join(s.Rules.HouseRules, "\n")), edition, clashes)
	if err != nil {
		return nil, m, err
	}
	b := s.Build.Clone()
	b.Edition = edition
	if slices.Equal(b.HouseRules, s.Rules.HouseRules) { // it has them whole, and there may be no other copy
		b.HouseRules = m.Rules.HouseRules
	}
	return gear.Follow(m.Rules.Evaluate(b)), m, nil
}
