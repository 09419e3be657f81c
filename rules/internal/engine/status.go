package engine

import (
	"cmp"
	"fmt"
	"slices"

	"traitsmith/rules"
	"traitsmith/rules/internal/formula"
)

// Status is how a character stands at the table.
type Status struct {
	Sheet                   *rules.Sheet
	Lost                    map[string]int // by track
	Round, Order, Defended  int
	Attack, Defence, Damage int // what conditions add to its lines
}

// Track is a value that is used up in play.
type Track struct {
	ID, Name  string
	Left, Max int
	Penalty   int  // for what is lost
	IsHarmed  bool // by the fight rule
}

func (g *Game) at(status Status) *evaluation {
	e := g.reading(status.Sheet)
	e.status = &status
	return e
}

// Tracks lists those that the character has. Those that blows harm come first.
func (g *Game) Tracks(status Status) []Track { return g.at(status).tracks() }

func (e *evaluation) tracks() []Track {
	var harmed, others []Track
	for _, v := range e.values {
		id := v.def.ID
		lost := e.status.Lost[id]
		isHarmed := e.fight != nil && slices.Contains(e.fight.tracks, v)
		if !isHarmed && (v.track == nil || !v.track.Holds(&e.env) || e.value(v) <= 0) {
			continue
		}
		steps := e.penalties(v)
		track := Track{id, v.def.Name, e.value(v) - lost, e.value(v), steps[min(max(lost, 0), len(steps)-1)], isHarmed}
		if isHarmed {
			harmed = append(harmed, track)
		} else {
			others = append(others, track)
		}
	}
	return append(harmed, others...)
}

func (e *evaluation) penalty() (total int) {
	for _, v := range e.fight.tracks {
		if lost := e.status.Lost[v.def.ID]; lost > 0 {
			steps := e.penalties(v)
			total += steps[min(lost, len(steps)-1)]
		}
	}
	return total
}

// shiftedLines gives the lines with what conditions add.
func (e *evaluation) shiftedLines() []*Line {
	lines := e.lines()
	for _, line := range lines {
		line.Attack += e.status.Attack
		line.defenceShift = e.status.Defence
		if line.Defence != nil {
			line.Defence = new(*line.Defence + e.status.Defence)
		}
		if e.status.Damage == 0 {
			continue
		}
		shifted := fmt.Sprintf("%s + %d", line.Damage, e.status.Damage)
		if sum, err := (formula.Grammar{Dice: true}).Parse(shifted); err == nil {
			line.Damage = sum.Plain(&e.env)
		}
	}
	return lines
}

// LineRowsAt gives the lines as they are shown at the table.
func (g *Game) LineRowsAt(status Status) (rows []rules.Row) {
	e := g.at(status)
	for _, line := range e.shiftedLines() {
		row := e.lineRow(line)
		row.Working = ""
		rows = append(rows, row)
	}
	return rows
}

// Work works out a term that reads one fighter, such as its initiative, with some source's dice.
func (f *Fight) Work(t *Term, status Status, source *formula.DiceSource) formula.Working {
	return t.parsed.Working(source.Env(f.ready(status), nil))
}

// Mean is the mean of such a term. For a test, that is its chance.
func (f *Fight) Mean(t *Term, status Status, isTest bool) float64 {
	e := f.ready(status)
	mean, _ := formula.Mean(func(source *formula.DiceSource) int {
		n := t.parsed.Exact(source.Env(e, nil))
		if isTest {
			n = formula.Truth(n.True())
		}
		return n.Down()
	})
	return mean
}

// Plain writes such a term as a player would, as "d10+6", or as nothing if it cannot be written so.
func (f *Fight) Plain(t *Term, status Status) string {
	if !t.parsed.IsPlain() {
		return ""
	}
	return t.parsed.Plain(&f.ready(status).env)
}

// ready gives a fighter its usual line, or an empty one if it has nothing to fight with.
func (f *Fight) ready(status Status) *evaluation {
	e := f.game.at(status)
	e.holding(cmp.Or(usualLine(e.shiftedLines()), bareLine(f.game.attacks[0])))
	return e
}

// Reads lists the values that the rule reads or harms, in the game's order.
func (f *Fight) Reads() (ids []string) {
	for _, v := range f.game.values {
		if slices.Contains(f.reads, v.def.ID) || slices.Contains(f.tracks, v) {
			ids = append(ids, v.def.ID)
		}
	}
	return ids
}
