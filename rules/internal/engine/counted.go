package engine

import (
	"slices"

	"traitsmith/rules"
)

// CountedIn implements [rules.Engine].
func (g *Game) CountedIn(s *rules.Sheet) [][]string {
	e := g.reading(s)
	counted := make([][]string, len(s.Modifiers))
	if !slices.ContainsFunc(s.Modifiers, mayCountUnasked) {
		return counted
	}
	lines := e.lines()
	for i, m := range s.Modifiers {
		switch {
		case !mayCountUnasked(m):
		case m.Effect.Bend != "": // no figure holds a bend, but a weapon can call for it
			counted[i] = e.linesMeeting(m, lines)
		default:
			counted[i] = slices.Concat(e.valuesHolding(m), e.linesHolding(m, lines), e.rowsHolding(m))
		}
	}
	return counted
}

func mayCountUnasked(m modifier) bool { return len(m.Effect.Always) > 0 || m.NamesDetail() }

func overlap(ids, others []string) bool {
	return slices.ContainsFunc(ids, func(id string) bool { return slices.Contains(others, id) })
}

func (e *evaluation) valuesHolding(m modifier) (names []string) {
	for _, v := range e.values {
		_, isSet := e.Build.Set[v.def.ID]
		if e.affords(len(m.Effect.Always)*len(v.on)) && !isSet && overlap(m.Effect.Always, v.on) {
			names = append(names, v.def.Name)
		}
	}
	return names
}

func (e *evaluation) linesHolding(m modifier, lines []*Line) (names []string) {
	for _, line := range lines {
		if line.isSet || !e.affords(len(m.Effect.Always)*(1+len(line.way.On)+len(line.way.targetsRead))) {
			continue
		}
		inEffects := line.way.readsEffects && (overlap(m.Effect.Always, line.targets()) || e.meets(line, m))
		if inEffects || overlap(m.Effect.Always, line.way.targetsRead) {
			names = append(names, line.Name)
		}
	}
	return names
}

// rowsHolding names the skills whose row in a printed table holds a modifier.
func (e *evaluation) rowsHolding(m modifier) (names []string) {
	for _, b := range e.blocks {
		if b.table == nil || !b.table.readsEffects {
			continue
		}
		for _, row := range e.members(b.table.members.ref) {
			if e.affords(10*len(m.Effect.Always)) && overlap(m.Effect.Always, e.rowTargets(b.table, row)) {
				names = append(names, e.title(row))
			}
		}
	}
	return names
}

// findHolders names, for each id, what holds the effects on it that need no situation: a value, the attacks, or tables.
func (g *Game) findHolders() {
	g.holders = map[string][]string{}
	hold := func(name string, ids []string) {
		for _, id := range ids {
			if g.valueOf[id] == nil && !slices.Contains(g.holders[id], name) {
				g.holders[id] = append(g.holders[id], name)
			}
		}
	}
	for _, v := range g.values {
		g.holders[v.def.ID] = []string{v.def.Name}
	}
	for _, way := range g.attacks {
		hold("the attacks", way.targetsRead)
		if way.readsEffects {
			hold("the attacks", way.On)
		}
	}
	for _, b := range g.blocks {
		if b.table != nil {
			hold(b.Title, b.table.targetsRead)
		}
	}
}
