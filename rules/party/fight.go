package party

import (
	"cmp"
	"maps"
	"slices"

	"traitsmith/rules"
	"traitsmith/rules/character"
)

// Aftermath is what a fight leaves one member with.
type Aftermath struct {
	Lost   map[string]int // by track; below 0 it was regained
	Budget string
	Amount int
	Gains  []Gain
}

// IsNothing reports whether the member is left as it was.
func (a Aftermath) IsNothing() bool { return len(a.Lost) == 0 && a.Amount == 0 && a.Gains == nil }

// AfterFight gives a member its wounds, its award and its loot, in place of any that it has from the same fight.
// Wounds that have healed since are neither taken back nor given again.
func (m Member) AfterFight(a Aftermath, on Occasion) Part {
	loot := m.gained(a.Gains, Occasion{Date: on.Date, Reason: cmp.Or(on.Reason, "Loot"), Step: on.Step})
	return Part{
		Member: m,
		Do: func(s *rules.Sheet) (*rules.Sheet, error) {
			awarded, err := withAward(withoutAward(s, on), a.Budget, a.Amount, on)
			if err != nil {
				return s, err
			}
			return loot.Do(withWounds(awarded, a.Lost, on))
		},
		Undo: func(s *rules.Sheet) (*rules.Sheet, error) {
			s, err := loot.Undo(s)
			return withoutAward(withWounds(s, nil, on), on), err
		},
	}
}

// Recorded marks what a character has from a fight whose ending has no id, so that [Member.AfterFight] can take it
// back. That fight came before all whose wounds are in the history. If the character may have rested since, its wounds
// count as healed.
func (a Aftermath) Recorded(s *rules.Sheet, on Occasion) *rules.Sheet {
	return s.Try(func(b *character.Build) {
		award := character.Event{Date: on.Date, Kind: character.Awarded, Reason: on.Reason}
		award.ID = a.Budget
		award.Amount = a.Amount
		since := b.History
		isUnmarkedAward := func(e character.Event) bool { return e.Step == "" && e.Same(award) }
		if at := slices.IndexFunc(b.History, isUnmarkedAward); at >= 0 {
			b.History[at].Step = on.Step
			since = b.History[at:]
		}
		isLaterRest := func(e character.Event) bool { return e.Kind == character.Rested && e.Date >= on.Date }
		hasRested := slices.ContainsFunc(since, isLaterRest)
		for _, track := range slices.Sorted(maps.Keys(a.Lost)) {
			isWound := func(e character.Event) bool { return e.Kind == character.Wounded && e.ID == track }
			next := slices.IndexFunc(b.History, isWound)
			left := b.Lost[track]
			if next >= 0 {
				left = lostBefore(b.History[next])
			} else {
				next = len(b.History)
			}
			from := max(left-a.Lost[track], 0)
			if hasRested {
				from = left
			}
			b.History = slices.Insert(b.History, next, on.wounds(track, from, a.Lost[track]))
		}
	})
}

// Unrecorded gives the part of a fight's losses that a character's history does not have yet.
func Unrecorded(lost map[string]int, fightID string, b *character.Build) map[string]int {
	left := maps.Clone(lost)
	for _, e := range b.History {
		if e.Kind == character.Wounded && e.Step == fightID {
			left[e.ID] -= e.Amount
		}
	}
	maps.DeleteFunc(left, func(track string, amount int) bool { return amount == 0 || lost[track] == 0 })
	return left
}

func (on Occasion) wounds(track string, from, amount int) character.Event {
	event := on.event(character.Wounded)
	event.ID = track
	event.From = &from
	event.Amount = amount
	return event
}

// withWounds makes the fight's events, and with them the character's tracks, come to some losses.
func withWounds(s *rules.Sheet, lost map[string]int, on Occasion) *rules.Sheet {
	isOwn := func(e character.Event) bool { return e.Kind == character.Wounded && e.Step == on.Step }
	return s.Try(func(b *character.Build) {
		for _, track := range slices.Sorted(maps.Keys(lost)) {
			if !slices.ContainsFunc(b.History, func(e character.Event) bool { return isOwn(e) && e.ID == track }) {
				b.History = append(b.History, on.wounds(track, b.Lost[track], 0))
			}
		}
		for at, event := range b.History {
			if isOwn(event) {
				resize(b, at, lost[event.ID])
			}
		}
		b.History = slices.DeleteFunc(b.History, func(e character.Event) bool { return isOwn(e) && e.Amount == 0 })
	})
}

// resize changes what an event of wounds cost, but leaves as much of it as has healed.
func resize(b *character.Build, at, amount int) {
	event := &b.History[at]
	if healed := healedSince(b, at); healed > 0 && event.Amount > 0 {
		amount = max(amount, min(healed, event.Amount))
	} else if healed > 0 && event.Amount < 0 {
		amount = min(amount, max(-healed, event.Amount))
	}
	change := max(amount-event.Amount, -b.Lost[event.ID])
	event.Amount += change
	b.SetLost(event.ID, b.Lost[event.ID]+change)
	for i := at + 1; i < len(b.History); i++ {
		if later := &b.History[i]; later.Kind == character.Wounded && later.ID == event.ID {
			later.From = new(max(lostBefore(*later)+change, 0))
		}
	}
}

// healedSince is how far a track has come back from where an event left it, at its best since then.
func healedSince(b *character.Build, at int) int {
	event := b.History[at]
	least := b.Lost[event.ID]
	for _, later := range b.History[at+1:] {
		if later.Kind == character.Wounded && later.ID == event.ID {
			least = min(least, lostBefore(later), lostBefore(later)+later.Amount)
		}
	}
	return max(lostBefore(event)+event.Amount-least, 0)
}

func lostBefore(wounds character.Event) int { return *cmp.Or(wounds.From, new(0)) }
