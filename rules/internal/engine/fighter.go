package engine

import (
	"fmt"
	"strings"

	"traitsmith/rules"
	"traitsmith/rules/internal/formula"
)

// Fighter is a character's figures for a simulation, worked out once.
type Fighter struct {
	formula.Side
	Penalties [][]int // by track, and by how much is lost of it
	Lost      []int   // by track, before the fight
	StandIn   bool    // its weapon or armour is
}

// Fighter takes the character's usual line.
func (f *Fight) Fighter(s *rules.Sheet) (*Fighter, error) {
	e := f.game.reading(s)
	line := usualLine(e.lines())
	if line == nil {
		return nil, fmt.Errorf("%s has nothing to attack with; give it a weapon", s.Build.Title())
	}
	defer e.holding(line)()
	fighter := &Fighter{Side: f.compiler.Side(&e.env)}
	for _, v := range f.tracks {
		fighter.Penalties = append(fighter.Penalties, e.penalties(v))
		fighter.Lost = append(fighter.Lost, max(s.Build.Lost[v.def.ID], 0))
	}
	fighter.StandIn = strings.HasSuffix(s.Build.Details["concept"], StandInMark)
	for i := range s.Build.Items {
		fighter.StandIn = fighter.StandIn || f.game.IsStandIn(&s.Build.Items[i])
	}
	for _, o := range f.contests {
		fighter.Contenders = append(fighter.Contenders, f.game.procedure.Contender(e.contesting(o, line.Attack)))
	}
	if err := e.env.Failure(); err != nil {
		return nil, fmt.Errorf("the figures of %s cannot be worked out, because %w", s.Build.Title(), err)
	}
	return fighter, nil
}

// usualLine is the first. If that has no defence, the best of the others defends.
func usualLine(lines []*Line) *Line {
	if lines == nil {
		return nil
	}
	line := *lines[0]
	for _, other := range lines {
		if lines[0].Defence == nil && other.Defence != nil && (line.Defence == nil || other.guard() > line.guard()) {
			line.Defence = other.Defence
		}
	}
	return &line
}

// contesting gives what the fighter brings to a contest with the line that it holds.
// Whatever has moved the line's figure from its formula, such as a condition, is the modifier.
func (e *evaluation) contesting(o offered, figure int) *Stance {
	line := e.line
	modifier := 0
	defer e.holding(line)()
	if line.way.defence != nil {
		modifier = figure - line.way.attack.Whole(&e.env)
	}
	e.Ticked = e.metBy(line)
	e.attemptAt(o)
	e.attempt.modifier = modifier
	stance := e.stance()
	e.attempt = nil
	return stance
}
