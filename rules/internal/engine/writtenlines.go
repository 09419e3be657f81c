package engine

import (
	"cmp"
	"slices"
	"strings"

	"traitsmith/rules/character"
	"traitsmith/rules/gamefile"
	"traitsmith/rules/internal/figure"
)

func (way *attack) isRanged() bool { return way.isMissile() || way.Ranged }

// writtenLine puts the figures that a stat block gives an item over the line that the game's formulas give it.
// That line is nil if no way to attack suits the item.
func (e *evaluation) writtenLine(line *Line, index int, item *character.Item) *Line {
	written := item.Line
	if item.From != "" || item.Count() == 0 || e.attacks == nil || !e.rs.Lists.Has(item.List) {
		return nil
	}
	if line == nil || written.Ranged && !line.way.isRanged() {
		line = e.lineByNearestWay(index, item)
	}
	if written.Attack != nil {
		line.Attack = e.bounded(*written.Attack)
		line.written = append(line.written, line.way.attack)
	}
	if written.Defence != nil && line.Defence != nil {
		line.Defence = new(e.bounded(*written.Defence))
		line.written = append(line.written, line.way.defence)
	}
	if dice, ok := figure.Dice(written.Damage); ok {
		line.Damage = dice.Plain(&e.env)
		line.written = append(line.written, line.way.damage)
	}
	return line
}

// lineByNearestWay takes the first way to attack that has the item's reach, whichever weapons that is for.
func (e *evaluation) lineByNearestWay(index int, item *character.Item) *Line {
	hasItsReach := func(way *attack) bool { return way.isRanged() == item.Line.Ranged }
	line := &Line{Name: cmp.Or(strings.TrimSpace(e.rs.ItemName(item)), "Unnamed"), skill: nobody}
	line.way = e.attacks[max(slices.IndexFunc(e.attacks, hasItsReach), 0)]
	line.item = member{entry: &e.rs.Lists.Get(item.List).Entry, kind: itemKind, index: int32(index), place: 1, level: 1}
	defer e.holding(line)()
	return e.withFigures(line)
}

// WeaponList is the list for a creature's attacks: the first whose items give lines, or else what is carried.
func (g *Game) WeaponList() string {
	at := slices.IndexFunc(g.attacks, func(way *attack) bool { return way.weapons != nil })
	if at < 0 {
		return gamefile.CarriedList
	}
	return g.attacks[at].List
}
