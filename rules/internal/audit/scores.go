package audit

import (
	"fmt"
	"maps"
	"slices"

	"traitsmith/rules"
	"traitsmith/rules/gamefile"
	"traitsmith/rules/words"
)

func (a *Audit) readScores() {
	a.Scores = make([]rules.Score, 0, len(a.Rules.Scores.All()))
	known := 0
	for _, def := range a.Rules.Scores.All() {
		group := a.Rules.Groups.Get(def.Group)
		number, chosen := a.Build.Scores[def.ID]
		if chosen {
			known++
		} else if start, given := a.Start(def.ID); given {
			number = start
		} else {
			number = group.Default
		}
		if def.Banned && number == group.Default {
			continue
		}
		a.checkBan(&def.Entry)
		a.Scores = append(a.Scores, rules.Score{Def: def, Number: number})
		if !group.FreeInPlay || !a.Build.InPlay() {
			a.checkRange(def, group, number)
		}
	}
	if known == len(a.Build.Scores) {
		return
	}
	for _, id := range slices.Sorted(maps.Keys(a.Build.Scores)) {
		if a.Rules.Scores.Get(id) == nil {
			a.unknown("score", id, a.Rules.Scores.IDs())
		}
	}
}

func (a *Audit) checkRange(def *gamefile.Score, group *gamefile.Group, number int) {
	when := ""
	if group.FreeInPlay {
		when = " for a new character"
	}
	if number > group.Max {
		a.reportLimit("score-too-high", About{def.ID}, "%s may be %d at most%s, but is %d. Lower it.",
			def.Name, group.Max, when, number)
	} else if number < group.Min {
		a.reportLimit("score-too-low", About{def.ID}, "%s must be at least %d%s, but is %s. Raise it.",
			def.Name, group.Min, when, words.Number(number))
	}
}

func (a *Audit) readRoles() {
	for i, id := range a.Build.Roles {
		def := a.Rules.Roles.Get(id)
		if def == nil {
			a.unknown("role", id, a.Rules.Roles.IDs())
			continue
		}
		if slices.Index(a.Build.Roles, id) < i {
			continue
		}
		a.checkBan(&def.Entry)
		if first := a.rival(def, i); first != nil {
			a.Error("too-many-roles", About{id, first.ID},
				"Only one %s is allowed, so %s does not count. Remove it or %s.",
				a.Rules.Groups.Name(def.Group), def.Name, first.Name)
		} else if missing := a.Sheet.MissingFor(def); missing != nil && a.AtCreation() {
			a.Error("role-unmet", About{id}, "%s needs %s. Change the scores, or choose another.",
				def.Name, words.And(missing))
		}
	}
}

// checkRoleNeeds waits until the traits and skills have been read.
func (a *Audit) checkRoleNeeds() {
	for i, id := range a.Build.Roles {
		if def := a.Rules.Roles.Get(id); def != nil && len(def.Needs) > 0 && a.Role(i) != nil {
			a.checkNeeds(&def.Entry, def.Needs)
		}
	}
}

// rival is an earlier role of the build that leaves no room for one in its group, or nil.
func (a *Audit) rival(def *gamefile.Role, index int) *gamefile.Role {
	for _, id := range a.Build.Roles[:index] {
		other := a.Rules.Roles.Get(id)
		if other != nil && other.Group == def.Group && a.Rules.Groups.Get(def.Group).Single {
			return other
		}
	}
	return nil
}

// Role gives the build's role at an index, if it counts, and otherwise nil.
func (a *Audit) Role(index int) *gamefile.Role {
	id := a.Build.Roles[index]
	def := a.Rules.Roles.Get(id)
	if def != nil && slices.Index(a.Build.Roles, id) == index && a.rival(def, index) == nil {
		return def
	}
	return nil
}

func (a *Audit) checkMinimums(entry *gamefile.Entry, least map[string]int) {
	for _, score := range a.Scores {
		if need, limited := least[score.Def.ID]; limited && score.Number < need {
			a.Error("score-too-low", About{entry.ID, score.Def.ID}, "%s needs %s %d, but this character has %s. %s",
				entry.Name, score.Def.Name, need, words.Number(score.Number), orDrop("Raise "+score.Def.Name, entry))
		}
	}
}

func orDrop(fix string, entry *gamefile.Entry) string {
	return fmt.Sprintf("%s, or remove %s.", fix, entry.Name)
}
