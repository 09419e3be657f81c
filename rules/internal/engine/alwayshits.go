package engine

import (
	"slices"

	"traitsmith/rules"
)

// isMissile reports whether a way to attack has no defence because it is shot. Where nobody rolls to hit, a sword may
// well have none either.
func (way *attack) isMissile() bool { return way.defence == nil && (!way.AlwaysHits || way.Ranged) }

// AlwaysHits reports whether the line has no roll to hit.
func (l *Line) AlwaysHits() bool { return l.way.AlwaysHits }

// IsRuledAMiss reports whether the GM has said that the move fails, which even a line that always hits then does.
func (b *Bout) IsRuledAMiss() bool {
	return b.Working != nil && b.Working.Hits != nil && !*b.Working.Hits
}

// RollsToHit reports whether any of the game's ways to attack has a figure for attack.
func (g *Game) RollsToHit() bool {
	return slices.ContainsFunc(g.attacks, func(way *attack) bool { return !way.AlwaysHits })
}

// HasDefence reports whether a line's defence can mean anything in the game.
func (g *Game) HasDefence() bool {
	return g.RollsToHit() || slices.ContainsFunc(g.attacks, func(way *attack) bool { return way.defence != nil })
}

// dropIdleColumns takes from a printed table of attacks what nobody in the game has, which a blank sheet would keep.
func (g *Game) dropIdleColumns(table *rules.Block) {
	if g.RollsToHit() {
		return
	}
	first := 1 // of the AttackColumns
	if !g.HasDefence() {
		first = 2
	}
	table.Columns = table.Columns[first:]
	for i := range table.Rows {
		table.Rows[i].Cells = table.Rows[i].Cells[first:]
	}
}
