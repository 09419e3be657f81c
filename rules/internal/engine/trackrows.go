package engine

import (
	"slices"

	"traitsmith/rules"
	"traitsmith/rules/character"
	"traitsmith/rules/gamefile"
	"traitsmith/rules/words"
)

// trackRows gives boxes for the values that a block shows, or else for those that have a track.
func (e *evaluation) trackRows(b *block) (rows []rules.Row) {
	for _, v := range e.values {
		tracked := b.has("value", v.def.ID)
		if b.shows == nil && v.track != nil {
			tracked = v.track.Holds(&e.env) || e.blank() && v.def.Track.Text != "0"
		}
		if tracked && !e.isHidden(v) && (e.value(v) > 0 || e.blank()) {
			row := e.valueRow(e.Value(v.def.ID))
			row.Ticked = max(e.Build.Lost[v.def.ID], 0)
			row.Minor = slices.Contains(b.minor, v.def.ID)
			if e.blank() && !e.rs.File.BuiltIn { // the built-in games keep a full track, for what play adds
				row.Max = e.highest()[v.index]
			}
			row.Cells = e.printedPenalties(v)
			rows = append(rows, row)
		}
	}
	return rows
}

// findHighest estimates how high each value can go: with every score and skill at its top, every trait that only
// helps, and each of the first few roles in turn.
func (g *Game) findHighest() []int {
	const mostRoles = 12
	best := (&character.Build{System: g.rs.ID}).Clone()
	for _, score := range g.rs.Scores.All() {
		best.Scores[score.ID] = g.rs.Groups.Get(score.Group).Max
	}
	for _, skill := range g.rs.Skills.All() {
		best.SetSkill(skill.ID, g.rs.Groups.Get(skill.Group).Max)
	}
	for _, trait := range g.rs.Traits.All() {
		top := len(trait.Levels)
		hinders := func(e gamefile.Effect) bool { return e.By.At(top) < 0 }
		if !trait.IsEmpty() && !trait.Natural && !slices.ContainsFunc(trait.Effects, hinders) {
			best.SetTrait(trait.ID, top)
		}
	}
	highest := make([]int, len(g.values))
	roles := g.rs.Roles.IDs()
	for i := range min(len(roles), mostRoles) + 1 {
		best.Roles = roles[max(i-1, 0):i]
		for at, v := range g.withBestRolls(g.Evaluate(best)).Values {
			highest[at] = max(highest[at], v.Number)
		}
	}
	return highest
}

func (e *evaluation) printedPenalties(v *value) (cells []string) {
	if v.isQuiet {
		return nil
	}
	for _, penalty := range e.penalties(v)[1:] {
		cells = append(cells, words.Number(-penalty))
	}
	return cells
}

// penalties lists what so many ticked boxes of a track take off, from none on. Any more take off as much as the last.
func (e *evaluation) penalties(v *value) []int {
	all := make([]int, 1+e.boxesWithPenalties(v))
	for box := 1; box < len(all); box++ {
		all[box] = e.penaltyOfBox(v, box)
	}
	return all
}

// penalty is one of the penalties, without the work of the others.
func (e *evaluation) penalty(v *value, lost int) int {
	if box := min(lost, e.boxesWithPenalties(v)); box > 0 {
		return e.penaltyOfBox(v, box)
	}
	return 0
}

func (e *evaluation) boxesWithPenalties(v *value) int {
	if v.penalty == nil {
		return 0
	}
	most := 300
	if v.isQuiet { // no paper limits it
		most = 3000
	}
	e.boxes = e.value(v)
	return max(min(e.boxes, most), 0)
}

func (e *evaluation) penaltyOfBox(v *value, box int) int {
	e.box = box
	return e.bounded(v.penalty.Whole(&e.env))
}
