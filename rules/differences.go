package rules

import (
	"bytes"
	"cmp"
	"fmt"
	"maps"
	"reflect"
	"slices"

	"traitsmith/rules/internal/words"
)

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
	details := writable(before.Build.Details)
	maps.Copy(details, s.Build.Details)
	for _, id := range slices.Sorted(maps.Keys(details)) {
		differ(s.Rules.Details.Name(id), before.Build.Details[id], s.Build.Details[id])
	}
	lines = slices.Concat(lines, itemsOnlyIn(s, before, "Added "), itemsOnlyIn(before, s, "Removed "))
	old, now := before.Build, s.Build
	note := func(differs bool, line string) {
		if differs {
			lines = append(lines, line)
		}
	}
	note(now.Notes != old.Notes, "The notes differ")
	note(!bytes.Equal(now.Portrait, old.Portrait), "The portrait differs")
	note(!reflect.DeepEqual(now.Log, old.Log), "The log of the dice differs")
	note(len(now.History) < len(old.History), "The history is shorter")
	note(!reflect.DeepEqual(now.Extra, old.Extra), "Keys that this version does not know differ")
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
