package engine

import (
	"slices"

	"traitsmith/rules"
)

// Situations lists those that would count in the move if they were ticked.
func (m *Move) Situations() []rules.Situation {
	switch {
	case m.Action.Check != nil:
		return m.attempting(0).situations()
	case !m.UsesLine() || m.line.isSet:
		return nil
	}
	targets := m.line.way.attackReads
	if m.line.way.readsEffects {
		targets = slices.Concat(targets, m.line.targets())
	}
	if len(targets) == 0 {
		return nil
	}
	e := m.reading()
	met := e.metBy(m.line)
	countsAlready := func(s rules.Situation) bool { return slices.Contains(met, s.ID) }
	return slices.DeleteFunc(e.Situations(targets...), countsAlready)
}

// Ticking gives the move in some of its situations. They count in its check, or without one, in its line.
func (m *Move) Ticking(ticked []string) *Move {
	if len(ticked) == 0 {
		return m
	}
	f := m.figures
	next := &Figures{body: f.body, profile: f.profile, wields: f.wields, levels: f.levels, ticked: ticked,
		attack: f.attack, defence: f.defence, damage: f.damage}
	if m.Action.Check == nil {
		next.body = f.profile.newBody(f.Sheet, ticked)
	}
	return next.Move(m.Slot)
}

// tickedInValues is what ticked situations add to the values that the line's attack reads. The sheet's values are
// without that.
func (e *evaluation) tickedInValues() int {
	way := e.line.way
	if e.Ticked == nil || len(way.attackReads) == 0 {
		return 0
	}
	var counted []modifier
	if way.readsEffects {
		counted = e.lineEffects()
	}
	return total(slices.DeleteFunc(e.inForce(way.attackReads), func(m modifier) bool {
		return m.Effect.When == "" || overlap(m.Effect.Always, way.attackReads) || slices.Contains(counted, m)
	}), allEffects)
}
