package scene

import (
	"maps"
	"slices"

	"traitsmith/rules/fight"
	"traitsmith/rules/internal/combat"
	"traitsmith/rules/internal/engine"
)

// Ruling is what the GM has changed of an outcome. All that follows from it is still resolved by the rules.
type Ruling struct {
	Succeeds   *bool
	Lost       map[ID]map[string]int // by track, in place of the rules' amounts
	Conditions []RuledCondition
}

// RuledCondition is one that a member gains as the GM has it, or is spared.
type RuledCondition struct {
	Who ID
	fight.Condition
	IsSpared bool
}

// IsAbout reports whether it is the same condition for the same member.
func (c RuledCondition) IsAbout(who ID, other fight.Condition) bool {
	return c.Who == who && c.Name == other.Name
}

func (r Ruling) isEmpty() bool {
	return r.Succeeds == nil && len(r.Lost) == 0 && len(r.Conditions) == 0
}

// follow has the table resolve what comes next under a ruling. What the GM has taken over is made last, by outcome.
func (t *table) follow(ruling Ruling) {
	t.ruling = ruling
	t.Passes = ruling.Succeeds
	t.working.Hits = ruling.Succeeds
	t.spare(ruling)
	for who := range ruling.Lost {
		if f := t.fighters[who]; f != nil {
			f.IsRuledOn = true
		}
	}
}

func (t *table) spare(ruling Ruling) {
	t.Spares = func(f *combat.Fighter, c *engine.Condition) bool {
		isIt := func(ruled RuledCondition) bool { return ruled.Who == t.ids[f.Index] && ruled.ID == c.ID }
		return slices.ContainsFunc(ruling.Conditions, isIt)
	}
}

// outcome has what the table has resolved, and then the GM's own amounts and conditions with all that follows.
func (t *table) outcome() Outcome {
	if t.ruling.isEmpty() {
		return Outcome{Working: t.working.Lines, Dice: diceOf(t.source), Changes: t.changes}
	}
	kept, ruled := t.splitByRuling()
	var seated []ID
	for _, change := range ruled {
		seated = append(seated, change.Who)
	}
	anew := t.scene.Record(Event{Changes: kept}).table(t.source, seated...)
	anew.spare(t.ruling)
	for _, change := range ruled {
		anew.make(change)
	}
	working := slices.Concat(t.working.Lines, []string{"The GM has changed the result."}, anew.working.Lines)
	return Outcome{Working: working, Dice: diceOf(t.source), Changes: append(kept, anew.changes...)}
}

func (t *table) splitByRuling() (kept, ruled []Change) {
	for _, change := range t.changes {
		if _, isRuledOn := t.ruling.Lost[change.Who]; isRuledOn {
			change = change.withoutAmounts()
		}
		if !change.isEmpty() {
			kept = append(kept, change)
		}
	}
	for _, who := range slices.Sorted(maps.Keys(t.ruling.Lost)) {
		lost := map[string]int{}
		maps.Copy(lost, lostIn(t.changes, who))
		maps.Copy(lost, t.ruling.Lost[who])
		ruled = append(ruled, Change{Who: who, Lost: lost})
	}
	for _, c := range t.ruling.Conditions {
		if !c.IsSpared {
			ruled = append(ruled, Change{Who: c.Who, Gains: &c.Condition})
		}
	}
	return kept, ruled
}

// withoutAmounts keeps any temporary points that are gained.
func (c Change) withoutAmounts() Change {
	c.Lost = nil
	c.Fell = nil
	c.Temporary = maps.Clone(c.Temporary)
	maps.DeleteFunc(c.Temporary, func(_ string, amount int) bool { return amount < 0 })
	return c
}
