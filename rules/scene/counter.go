package scene

import (
	"fmt"
	"slices"

	"traitsmith/rules/character"
	"traitsmith/rules/limit"
	"traitsmith/rules/words"
)

// The limits of a scene's counters.
const (
	MostCounters = 50
	MostSegments = 12
)

// Counter is anything that the GM wants to count. With segments it is a clock, which fills.
type Counter struct {
	ID       int             `json:"id"`
	Name     string          `json:"name"`
	Start    int             `json:"start,omitzero"`
	Segments int             `json:"segments,omitzero"`
	IsShown  bool            `json:"shown,omitzero"` // in the players' window
	Extra    character.Extra `json:",embed"`
}

// Count is a change of a counter, in the log.
type Count struct {
	Counter int             `json:"counter"`
	By      int             `json:"by"`
	Extra   character.Extra `json:",embed"`
}

func (c Counter) within(n int) int {
	if c.Segments > 0 {
		return min(max(n, 0), c.Segments)
	}
	return min(max(n, -limit.Number), limit.Number)
}

// Reading is a number of the counter's, as in "3 of 6".
func (c Counter) Reading(n int) string {
	if c.Segments > 0 {
		return fmt.Sprintf("%d of %d", n, c.Segments)
	}
	return words.Number(n)
}

// Counted is where a counter stands.
func (s *Scene) Counted(c Counter) int { return countedIn(s.Log, c) }

func countedIn(log []*Event, c Counter) int {
	n := c.within(c.Start)
	for _, event := range log {
		if event.Count != nil && event.Count.Counter == c.ID {
			n = c.within(n + min(max(event.Count.By, -2*limit.Number), 2*limit.Number))
		}
	}
	return n
}

// WithCounter adds a counter that has no id yet, or replaces the one with its id.
func (s *Scene) WithCounter(c Counter) *Scene {
	return s.Try(func(s *Scene) {
		if at := slices.IndexFunc(s.Counters, func(other Counter) bool { return other.ID == c.ID }); at >= 0 {
			s.Counters[at] = c
			return
		}
		c.ID = s.highestCounter() + 1
		s.Counters = append(s.Counters, c)
	})
}

// highestCounter counts those that only the log remembers, whose changes a new one must not inherit.
func (s *Scene) highestCounter() (highest int) {
	for _, c := range s.Counters {
		highest = max(highest, c.ID)
	}
	for _, event := range s.Log {
		if event.Count != nil {
			highest = max(highest, event.Count.Counter)
		}
	}
	return highest
}

// WithoutCounter takes a counter away. What the log says of it stays.
func (s *Scene) WithoutCounter(id int) *Scene {
	isIt := func(c Counter) bool { return c.ID == id }
	return s.Try(func(s *Scene) { s.Counters = slices.DeleteFunc(s.Counters, isIt) })
}

// CountTo logs a counter's new number. Changes of one counter in a row make one entry.
func (s *Scene) CountTo(c Counter, to int) *Scene {
	if last := len(s.Log) - 1; last >= 0 && s.Log[last].Count != nil && s.Log[last].Count.Counter == c.ID {
		s = s.WithoutEvent(last)
	}
	from := s.Counted(c)
	to = c.within(to)
	if to == from {
		return s
	}
	says := fmt.Sprintf("%s goes from %s to %s.", c.Name, words.Number(from), c.Reading(to))
	if c.Segments > 0 && to == c.Segments {
		says = fmt.Sprintf("The clock “%s” is full.", c.Name)
	}
	return s.Record(Event{Says: says, Count: &Count{Counter: c.ID, By: to - from}})
}
