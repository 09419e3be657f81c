package audit

import (
	"fmt"
	"maps"
	"slices"

	"traitsmith/rules"
	"traitsmith/rules/internal/term"
	"traitsmith/rules/internal/words"
)

func (a *Audit) readScores() {
	a.Scores = make([]rules.Score, 0, len(a.Rules.Scores.All()))
	known := 0
	for _, def := range a.Rules.Scores.All() {
		group := a.Rules.Groups.Get(def.Group)
		number, chosen := a.Build.Scores[def.ID]
		if chosen {
			known++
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

func (a *Audit) checkRange(def *rules.ScoreDef, group *rules.GroupDef, number int) {
	when := ""
	if group.FreeInPlay {
		when = " at creation"
	}
	if number > group.Max {
		a.Limit("score-too-high", About{def.ID}, "%s may be %d at most%s; it is %d. Lower it.", def.Name, group.Max, when, number)
	} else if number < group.Min {
		a.Limit("score-too-low", About{def.ID}, "%s must be at least %d%s; it is %s. Raise it.",
			def.Name, group.Min, when, words.Number(number))
	}
}

// Stat is a score as a term of a formula.
func (a *Audit) Stat(id string) term.Term {
	return term.Number(a.Rules.Scores.Get(id).Name, a.Score(id))
}

// Stats is the sum of several scores.
func (a *Audit) Stats(ids ...string) term.Term {
	parts := make([]term.Term, len(ids))
	for i, id := range ids {
		parts[i] = a.Stat(id)
	}
	return term.Sum(parts...)
}

func (a *Audit) readRoles() {
	var single *rules.RoleDef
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
		if group := a.Rules.Groups.Get(def.Group); group.Single {
			if single != nil {
				a.Error("too-many-roles", About{id, single.ID}, "Only one %s is allowed, so %s does not count. Remove it or %s.",
					group.Name, def.Name, single.Name)
				continue
			}
			single = def
		}
		if missing := def.Missing(a.Sheet); missing != nil && a.AtCreation() {
			a.Error("role-unmet", About{id}, "%s needs %s. Change the scores, or choose another.", def.Name, words.And(missing))
		}
	}
}

func (a *Audit) checkMinimums(entry *rules.Entry, least map[string]int) {
	for _, score := range a.Scores {
		if need, limited := least[score.Def.ID]; limited && score.Number < need {
			a.Error("score-too-low", About{entry.ID, score.Def.ID}, "%s needs %s %d; it is %s. %s",
				entry.Name, score.Def.Name, need, words.Number(score.Number), orDrop("Raise "+score.Def.Name, entry))
		}
	}
}

func orDrop(fix string, entry *rules.Entry) string {
	return fmt.Sprintf("%s, or drop %s.", fix, entry.Name)
}
