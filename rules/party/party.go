// Package party works out what is done to the players' characters together between games: awards, rests, and the
// sharing of money and things. Each is a [Step], which enters their histories and can be taken back.
package party

import (
	"errors"
	"fmt"
	"slices"

	"traitsmith/rules"
	"traitsmith/rules/character"
	"traitsmith/rules/limit"
	"traitsmith/rules/words"
)

// Member is a character of the party.
type Member struct {
	File  string
	Sheet *rules.Sheet
}

// Name is the character's.
func (m Member) Name() string { return m.Sheet.Build.Title() }

// Occasion is when and why a step is taken, as the histories will have it.
type Occasion struct {
	Date, Reason string
	Step         string // the step's id, by which its events are found again
}

func (on Occasion) event(kind character.EventKind) character.Event {
	return character.Event{Date: on.Date, Kind: kind, Reason: on.Reason, Step: on.Step}
}

// find gives the place of the step's event of some kind in a history, or −1.
func (on Occasion) find(history []character.Event, kind character.EventKind) int {
	return slices.IndexFunc(history, func(e character.Event) bool { return e.Step == on.Step && e.Kind == kind })
}

// Step is one thing that is done to some members.
type Step struct {
	Says    string
	Warning string // what the GM may not have meant
	Parts   []Part
}

// Part is what a step does to one member. It adds and takes away, and restores no old state,
// so whatever else happens to the character between Do and Undo stays.
// Either may be repeated, and then does nothing more.
type Part struct {
	Member
	Do, Undo func(*rules.Sheet) (*rules.Sheet, error)
}

// effect changes a build, with a sign of +1 to do it and of −1 to undo it.
type effect func(s *rules.Sheet, b *character.Build, sign int) error

// recorded makes a part of an effect and the event that tells of it.
func (m Member) recorded(event character.Event, change effect) Part {
	on := Occasion{Step: event.Step}
	changed := func(s *rules.Sheet, sign int, history []character.Event) (next *rules.Sheet, err error) {
		next = s.Try(func(b *character.Build) {
			err = change(s, b, sign)
			b.History = history
		})
		return next, err
	}
	return Part{
		Member: m,
		Do: func(s *rules.Sheet) (*rules.Sheet, error) {
			if on.find(s.Build.History, event.Kind) >= 0 {
				return s, nil
			}
			return changed(s, +1, append(slices.Clone(s.Build.History), event))
		},
		Undo: func(s *rules.Sheet) (*rules.Sheet, error) {
			at := on.find(s.Build.History, event.Kind)
			if at < 0 {
				return s, nil
			}
			return changed(s, -1, slices.Delete(slices.Clone(s.Build.History), at, at+1))
		},
	}
}

var errNobody = errors.New("nothing would change for any character")

// step ends what it says with the members' names.
func step(says string, parts []Part) (Step, error) {
	var names []string
	for _, part := range parts {
		names = append(names, part.Name())
	}
	if parts == nil {
		return Step{}, errNobody
	}
	return Step{Says: says + " " + words.And(names) + ".", Parts: parts}, nil
}

func withinLimit(s *rules.Sheet, what string, number int) error {
	if max(number, -number) > limit.Number {
		return fmt.Errorf("that would take the %s of %s beyond the limit of ±1,000,000", what, s.Build.Title())
	}
	return nil
}
