package rules

import (
	"cmp"
	"fmt"
	"maps"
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

// holding is a score, trait or skill at a level.
type holding struct {
	id, detail string
	level      int
}

func (s *Sheet) holdings() []holding {
	var all []holding
	for _, score := range s.Scores {
		all = append(all, holding{score.Def.ID, "", score.Number})
	}
	for _, t := range s.Traits {
		if !t.Ignored && t.Level > 0 && (t.Subject != "" || s.Rules.Scores.Get(t.ID) == nil) {
			held := holding{id: t.ID, level: t.Level}
			if t.Def.Repeatable {
				held.detail = t.Subject
			}
			all = append(all, held)
		}
	}
	for _, skill := range s.Skills {
		if !skill.Ignored {
			all = append(all, holding{skill.ID, skill.Detail, skill.Level})
		}
	}
	for _, item := range s.Build.Items {
		if item.Fields["skill-points"] != "" {
			all = append(all, holding{item.List, item.Name, 1})
		}
	}
	return all
}

// changesSince lists the scores, traits and skills that differ from those of an earlier sheet.
func (s *Sheet) changesSince(before *Sheet) []Event {
	old, now := before.holdings(), s.holdings()
	find := func(list []holding, h holding) *int {
		if i := slices.IndexFunc(list, func(o holding) bool { return o.id == h.id && o.detail == h.detail }); i >= 0 {
			return &list[i].level
		}
		return nil
	}
	var events []Event
	for _, h := range old {
		if find(now, h) == nil {
			events = append(events, Event{Kind: Changed, ID: h.id, Detail: h.detail, From: &h.level})
		}
	}
	for _, h := range now {
		if from := find(old, h); !sameLevel(from, &h.level) {
			events = append(events, Event{Kind: Changed, ID: h.id, Detail: h.detail, From: from, To: &h.level})
		}
	}
	return events
}

func sameLevel(a, b *int) bool { return a == b || a != nil && b != nil && *a == *b }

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

// Differences says how the character differs from another version of it, or from itself under other rules.
func (s *Sheet) Differences(before *Sheet) []string {
	var lines []string
	differ := func(label, old, now string) {
		if old != now {
			lines = append(lines, fmt.Sprintf("%s from %.60s to %.60s", label, cmp.Or(old, "nothing"), cmp.Or(now, "nothing")))
		}
	}
	differ("Name", before.Build.Name, s.Build.Name)
	differ("Stage", string(cmp.Or(before.Build.Stage, Creation)), string(cmp.Or(s.Build.Stage, Creation)))
	differ("Roles", words.And(before.Build.Roles), words.And(s.Build.Roles))
	for _, change := range s.changesSince(before) {
		lines = append(lines, s.Describe(change))
	}
	for _, v := range s.Values {
		if old := before.Value(v.Def.ID); old.Def != nil {
			differ(v.Def.Name, old.Text(), v.Text())
		}
	}
	for _, detail := range s.Rules.Details.All() {
		differ(detail.Name, before.Build.Details[detail.ID], s.Build.Details[detail.ID])
	}
	lines = slices.Concat(lines, itemsOnlyIn(s, before, "Added "), itemsOnlyIn(before, s, "Removed "))
	if s.Build.Notes != before.Build.Notes {
		lines = append(lines, "The notes differ")
	}
	for _, problem := range s.ErrorsSince(before) {
		lines = append(lines, "Now illegal: "+problem.Message)
	}
	if s.Legal() && !before.Legal() {
		lines = append(lines, "Now legal")
	}
	return lines
}

func itemsOnlyIn(s, other *Sheet, verb string) []string {
	var lines []string
	for _, item := range s.Build.Items {
		if !slices.ContainsFunc(other.Build.Items, func(o Item) bool {
			return o.List == item.List && o.Name == item.Name && maps.Equal(o.Fields, item.Fields)
		}) {
			lines = append(lines, verb+item.Name)
		}
	}
	return lines
}
