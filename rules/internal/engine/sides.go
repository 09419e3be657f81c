package engine

import (
	"traitsmith/rules/gamefile"
	"traitsmith/rules/internal/formula"
)

// sidesName reads sides.ID: the sides of the die that stands for the level of a score, a skill or a value.
func (s *site) sidesName(id string) (formula.Name, bool) {
	var sides gamefile.Sides
	var level func(*evaluation) int
	switch v := s.valueOf[id]; {
	case s.sees("value", id) && len(v.def.Sides) > 0:
		s.read("value", id)
		sides = v.def.Sides
		level = func(e *evaluation) int { return e.value(v) }
	case s.sees("score", id):
		s.read("score", id)
		sides = s.rs.SidesOf(&s.rs.Scores.Get(id).Entry)
		level = func(e *evaluation) int { return e.score(id) }
	case s.sees("skill", id):
		s.read("skill", id)
		sides = s.rs.SidesOf(&s.rs.Skills.Get(id).Entry)
		level = func(e *evaluation) int { return e.skillLevel(id) }
	case !s.sees("value", id):
		return formula.Name{}, false
	}
	if len(sides) == 0 {
		return refused("%q is not shown as a die; give it, or its group, the sides for each level", id), true
	}
	read := whole("", func(e *evaluation) int { return sides.At(level(e)) }) // with a label, a printed check has no d8
	title := s.rs.NameOf(id) + " die"
	return s.register(read.explained(func(e *evaluation) formula.Working {
		return formula.Named(title, formula.Whole(sides.At(level(e))))
	})), true
}

// sides is that of a member's die, or 0.
func (e *evaluation) sides(m member) int { return e.rs.SidesOf(m.entry).At(m.level) }

func (e *evaluation) chosenScoreSides() int {
	return e.rs.SidesOf(&e.attempt.score.Entry).At(e.chosenScore())
}

// chosenSkillSides is 0 if no skill has been chosen.
func (e *evaluation) chosenSkillSides() int {
	return e.rs.SidesOf(e.this.entry).At(e.attempt.skill.level)
}
