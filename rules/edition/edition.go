// Package edition moves characters and house rules to a newer edition of their game, and says beforehand what clashes.
package edition

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"traitsmith/rules"
	"traitsmith/rules/gear"
	"traitsmith/rules/internal/tomldoc"
	"traitsmith/rules/mistake"
	"traitsmith/rules/words"
)

// Clashes says what becomes of a house rule that sets what the newer edition sets too.
type Clashes int

const (
	KeepHouseRules Clashes = iota
	TakeTheEditions
)

// Move is house rules as they would be under a newer edition.
type Move struct {
	Rules   *rules.RuleSet
	Text    string
	Changes string   // what the edition says of itself
	Clashes []string // each thing that the two set differently, with both settings
	Dropped []string // the entries that cannot be used with it at all, each with the reason
}

// Plan works out what becomes of the house rules of an edition under a newer one. Their comments stay.
func Plan(from *rules.RuleSet, text string, edition int, clashes Clashes) (Move, error) {
	book, err := from.InEdition(edition)
	if err != nil {
		return Move{}, err
	}
	if edition <= from.Edition {
		return Move{}, fmt.Errorf("edition %d is not newer than edition %d", edition, from.Edition)
	}
	house, err := tomldoc.Open(text)
	if err != nil {
		return Move{}, err
	}
	m := Move{Changes: book.Changes}
	newer := map[string]string{}
	for _, a := range slices.Concat(book.File.Editions[from.Edition:edition]...) {
		newer[tomldoc.Key(a.Path)] = a.Text()
	}
	moved := house
	for _, a := range house.Assignments() {
		editionsValue, set := newer[tomldoc.Key(a.Path)]
		if !set || len(a.Path) < 3 || editionsValue == a.Text() {
			continue
		}
		m.Clashes = append(m.Clashes, fmt.Sprintf("%s (%s): your house rules say %.80s, and the new edition says %.80s",
			nameOf(book, a.Path[0], a.Path[1]), strings.Join(a.Path[2:], " "), a.Text(), editionsValue))
		if clashes == TakeTheEditions {
			moved = moved.Remove(a.Path)
		}
	}
	if rules.NamedEdition(text) != 0 {
		moved = moved.Set([]string{"edition"}, strconv.Itoa(edition))
	}
	err = m.applyOver(book, moved)
	return m, err
}

func nameOf(book *rules.RuleSet, kind, id string) string {
	for _, setting := range slices.Backward(book.Settings) {
		if slices.Equal(setting.Path, []string{kind, id, "name"}) {
			return setting.Text()
		}
	}
	return words.Labelled(id)
}

// applyOver drops the entries that have a mistake over the newer edition, and then any that named those, until the rest
// fit.
func (m *Move) applyOver(book *rules.RuleSet, house *tomldoc.Document) (err error) {
	const mostDropped = 50
	for {
		m.Text = house.String()
		m.Rules, err = book.With(m.Text)
		for _, found := range mistake.In(err) {
			if len(found.Path) < 2 || len(m.Dropped) == mostDropped {
				continue
			}
			entry := found.Path[:2]
			if without := house.Remove(entry); without != house {
				house = without
				m.Dropped = append(m.Dropped, found.At(0, entry...).Error())
			}
		}
		if house.String() == m.Text {
			return err
		}
	}
}

// Character moves a character with the house rules that it carries. Its typed gear gets the figures that it lacks
// from the catalogue.
func Character(s *rules.Sheet, edition int, clashes Clashes) (*rules.Sheet, Move, error) {
	m, err := Plan(s.Rules, strings.Join(s.Rules.HouseRules, "\n"), edition, clashes)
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
