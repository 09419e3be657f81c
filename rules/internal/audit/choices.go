package audit

import (
	"slices"

	"traitsmith/rules"
	"traitsmith/rules/gamefile"
	"traitsmith/rules/words"
)

// seating shares out what a character holds among its choices, so that as few as possible stay open.
type seating struct {
	choices  []rules.Choice
	offering map[string][]int // the choices that have each id among their options
	tried    map[string]bool  // the ids for which no seat has been found since the last that was
}

// seat counts one level of an entry for the first open choice that offers it. If none is open, it moves others on.
func (s *seating) seat(id string) bool {
	if s.tried[id] {
		return false
	}
	s.tried[id] = true
	for _, at := range s.offering[id] {
		if c := &s.choices[at]; len(c.Taken) < c.Grant.Count() && !slices.Contains(c.Taken, id) {
			c.Taken = append(c.Taken, id)
			clear(s.tried)
			return true
		}
	}
	for _, at := range s.offering[id] {
		taken := s.choices[at].Taken
		if slices.Contains(taken, id) {
			continue
		}
		if moved := slices.IndexFunc(taken, s.seat); moved >= 0 {
			taken[moved] = id
			return true
		}
	}
	return false
}

// seatUpTo seats some levels of an entry, and gives how many it could.
func (s *seating) seatUpTo(levels int, id string) (seated int) {
	for seated < levels && s.seat(id) {
		seated++
	}
	return seated
}

// fillChoices finds what counts as chosen, and notes the choices that are open and what is held beyond them.
func (a *Audit) fillChoices() {
	if a.Choices == nil {
		return
	}
	s := &seating{choices: a.Choices, offering: map[string][]int{}, tried: map[string]bool{}}
	for at, choice := range a.Choices {
		for _, option := range choice.Options {
			s.offering[option.ID] = append(s.offering[option.ID], at)
		}
	}
	seat := func(entry *gamefile.Entry, levels int) int {
		seated := s.seatUpTo(levels, entry.ID)
		if offers := s.offering[entry.ID]; seated < levels && offers != nil {
			a.noteBeyondChoice(entry, a.Choices[offers[0]])
		}
		return seated
	}
	for i := range a.Build.Roles {
		if role := a.Role(i); role != nil {
			seat(&role.Entry, 1)
		}
	}
	for i := range a.Skills {
		if skill := &a.Skills[i]; !skill.Ignored {
			skill.Chosen = seat(&skill.Def.Entry, skill.Level-skill.Start)
		}
	}
	for i := range a.Traits {
		if trait := &a.Traits[i]; !trait.Ignored {
			trait.Chosen = seat(&trait.Def.Entry, trait.Level-trait.Start)
		}
	}
	for _, choice := range a.Choices {
		a.noteOpenChoice(choice)
	}
}

func (a *Audit) choicesOffering(id string) (count int) {
	for _, choice := range a.Choices {
		if slices.Contains(choice.Grant.From, id) {
			count++
		}
	}
	return count
}

func (a *Audit) noteOpenChoice(choice rules.Choice) {
	const mostNamed = 8
	open := a.StillToChoose(choice)
	if open == 0 || a.Build.HasNoLimits() {
		return
	}
	var names []string
	for _, option := range a.Remaining(choice) {
		names = append(names, option.Name)
	}
	if len(names) > mostNamed {
		names = append(names[:mostNamed-1], words.Count(len(names)-mostNamed+1, "other"))
	}
	count := words.Number(open)
	if len(choice.Taken) > 0 {
		count += " more"
	}
	a.Note(rules.ChoiceOpen, About{choice.Role.ID}, "%s: choose %s of %s.", choice.Title(), count, words.And(names))
}

// noteBeyondChoice is for what no budget pays for, since nothing else would then limit it.
func (a *Audit) noteBeyondChoice(entry *gamefile.Entry, choice rules.Choice) {
	if a.Rules.Groups.Get(entry.Group).Budget == "" && !a.Build.HasNoLimits() {
		a.Note("choice-exceeded", About{entry.ID},
			"%s is one choice more than %s allows. Remove it or another choice, unless the GM allows it.",
			entry.Name, choice.Role.Name)
	}
}
