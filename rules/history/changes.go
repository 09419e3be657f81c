// Package history says how a character has changed: it records changes and awards in the character's history,
// and tells the differences between two versions of it.
package history

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"traitsmith/rules"
	"traitsmith/rules/character"
	"traitsmith/rules/gamefile"
	"traitsmith/rules/words"
)

// holding is a score, role, trait or skill at a level, or so many items of one name.
type holding struct {
	subject
	level int
}

// subject is what an event is about. For an item, the id is its list's, and the detail is its name.
type subject struct{ id, detail string }

// change is the event that takes a holding from one level to another. A nil level is one that is not held.
func (s subject) change(from, to *int) character.Event {
	return character.Event{Kind: character.Changed, ID: s.id, Detail: s.detail, From: from, To: to}
}

func holdingsOf(s *rules.Sheet) []holding {
	var all []holding
	for _, score := range s.Scores {
		all = append(all, holding{subject{id: score.Def.ID}, score.Own()})
	}
	for _, role := range s.Build.Roles {
		all = append(all, holding{subject{id: role}, 1})
	}
	for _, t := range s.Traits {
		if !t.Ignored && t.Level > 0 && (t.Subject != "" || s.Rules.Scores.Get(t.ID) == nil) {
			held := holding{subject{id: t.ID}, t.Level}
			if t.Def.Repeatable {
				held.detail = t.Subject
			}
			all = append(all, held)
		}
	}
	for _, skill := range s.Skills {
		if !skill.Ignored {
			all = append(all, holding{subject{skill.ID, skill.Detail}, skill.Level})
		}
	}
	counts := map[subject]int{}
	for _, item := range s.Build.Items {
		counts[subjectOf(s, item)] += item.Count()
	}
	for _, item := range s.Build.Items {
		if about := subjectOf(s, item); about.detail != "" && counts[about] > 0 {
			all = append(all, holding{about, counts[about]})
			delete(counts, about)
		}
	}
	return all
}

// subjectOf takes no notice of whether an item is in use.
func subjectOf(s *rules.Sheet, item character.Item) subject {
	return subject{cmp.Or(item.From, item.List), strings.TrimSpace(s.Rules.ItemName(&item))}
}

func levelsOf(holdings []holding) map[subject]*int {
	levels := make(map[subject]*int, len(holdings))
	for _, h := range holdings {
		levels[h.subject] = &h.level
	}
	return levels
}

// changesSince lists the holdings that differ from those of an earlier sheet.
func changesSince(s *rules.Sheet, before *rules.Sheet) []character.Event {
	old := holdingsOf(before)
	now := holdingsOf(s)
	from, to := levelsOf(old), levelsOf(now)
	var events []character.Event
	for _, h := range old {
		if to[h.subject] == nil {
			events = append(events, h.change(&h.level, nil))
		}
	}
	for _, h := range now {
		if !sameLevel(from[h.subject], &h.level) {
			events = append(events, h.change(from[h.subject], &h.level))
		}
	}
	return events
}

func sameLevel(a, b *int) bool { return a == b || a != nil && b != nil && *a == *b }

// Record writes what changed since an earlier sheet into the history of a character in play.
// A day's changes to one entry make one event, so that trying a thing and taking it back leaves none.
func Record(s *rules.Sheet, before *rules.Sheet, date string) *rules.Sheet {
	if !before.Build.InPlay() || !s.Build.InPlay() {
		return s
	}
	isAnAward := func(change character.Event) bool { // which is its own event
		awarded := awardedTo(s, change.ID) - awardedTo(before, change.ID)
		return change.From != nil && change.To != nil && *change.To-*change.From == awarded
	}
	changes := slices.DeleteFunc(changesSince(s, before), isAnAward)
	if len(changes) == 0 {
		return s
	}
	return s.Try(func(b *character.Build) {
		for _, change := range changes {
			change.Date = date
			b.History = withChange(s, b.History, change)
		}
	})
}

var aboutNoHolding = []character.EventKind{character.Shared, character.Rested, character.Wounded}

// withChange adds a change to a history, or merges it with one of the same entry from that day.
func withChange(s *rules.Sheet, history []character.Event, change character.Event) []character.Event {
	for i, earlier := range slices.Backward(history) {
		changesNoHolding := slices.Contains(aboutNoHolding, earlier.Kind)
		if changesNoHolding || earlier.Kind == character.Awarded && scoreRaisedBy(s, earlier) != change.ID {
			continue
		}
		same := earlier.ID == change.ID && earlier.Detail == change.Detail
		canBePassed := earlier.Kind == character.Changed || earlier.Kind == character.Story && !same
		if earlier.Date != change.Date || !canBePassed {
			break
		}
		if !same {
			continue
		}
		if earlier.Reason != "" { // it tells of something else, such as a gift
			break
		}
		if sameLevel(earlier.From, change.To) {
			return slices.Delete(history, i, i+1)
		}
		history[i].To = change.To
		return history
	}
	return append(history, change)
}

// Describe puts an event of the character's history into words, without its date and reason.
func Describe(s *rules.Sheet, e character.Event) string {
	switch e.Kind {
	case character.Began:
		return "Finished character creation"
	case character.Awarded:
		return fmt.Sprintf("Awarded %s %s", s.Rules.Budgets.Name(e.ID), words.Signed(e.Amount))
	case character.Shared:
		return cmp.Or(e.Detail, "Money") + " " + words.Signed(e.Amount)
	case character.Wounded:
		if condition := s.Rules.Lasting(e.ID); condition != nil {
			return fmt.Sprintf("After a fight: %s %s", condition.Title(), words.Signed(e.Amount))
		}
		return fmt.Sprintf("After a fight: %s %s", s.Rules.Values.Name(e.ID), words.Signed(-e.Amount))
	case character.Rested:
		return strings.TrimSuffix("Rested: "+e.Detail, ": ")
	}
	name, levelled := nameIn(s, e)
	sides := sidesOf(s, e.ID)
	switch {
	case e.To == nil:
		return "Lost " + name
	case e.From != nil:
		return fmt.Sprintf("%s from %s to %s", name, sides.Text(*e.From), sides.Text(*e.To))
	case !levelled && *e.To == 1:
		return "Gained " + name
	case !levelled:
		return fmt.Sprintf("Gained %s × %d", name, *e.To)
	}
	return fmt.Sprintf("Gained %s at %s", name, sides.Text(*e.To))
}

// sidesOf gives the dice that stand for the levels of a score or a skill, if any do.
func sidesOf(s *rules.Sheet, id string) gamefile.Sides {
	if score := s.Rules.Scores.Get(id); score != nil {
		return s.Rules.SidesOf(&score.Entry)
	} else if skill := s.Rules.Skills.Get(id); skill != nil {
		return s.Rules.SidesOf(&skill.Entry)
	}
	return nil
}

// nameIn names what an event is about, and says whether that has levels.
func nameIn(s *rules.Sheet, e character.Event) (name string, levelled bool) {
	name = s.Rules.NameOf(e.ID)
	if name == e.ID && s.Rules.Lists.Get(e.ID) != nil {
		return e.Detail, false
	} else if name == e.ID {
		name = words.Labelled(name)
	}
	trait := s.Rules.Traits.Get(e.ID)
	return words.WithDetail(name, e.Detail), s.Rules.Roles.Get(e.ID) == nil && (trait == nil || len(trait.Levels) > 1)
}
