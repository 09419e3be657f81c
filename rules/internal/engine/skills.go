package engine

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"traitsmith/rules"
	"traitsmith/rules/internal/figure"
	"traitsmith/rules/internal/formula"
	"traitsmith/rules/internal/spec"
	"traitsmith/rules/limit"
	"traitsmith/rules/words"
)

// nobody stands in where there is no member, such as the skill of a weapon that names none.
var nobody = member{entry: &rules.Entry{}, index: -1}

// compileSkills checks what skills use, and the levels that roles start with.
func (g *Game) compileSkills() error {
	rs := g.rs
	g.uses, g.skillCalled = map[string][]string{}, map[string]*rules.SkillDef{}
	for _, def := range rs.Skills.All() {
		g.skillCalled[words.IDFor(def.Name)] = def
	}
	isLevelled := func(id string) bool { return rs.Scores.Get(id) != nil || rs.Skills.Get(id) != nil }
	known := func() []string { return slices.Concat(rs.Scores.IDs(), rs.Skills.IDs()) }
	for _, id := range g.stack.Skills.IDs {
		s, said := g.site("skill", id), g.stack.Skills.Get(id)
		g.uses[id] = s.refs("uses", said.Uses, isLevelled, known)
		s.compileBase(said.Base)
		s.refs("fields", sortedKeys(said.Fields), g.stack.Columns.Has, func() []string { return g.stack.Columns.IDs })
		if s.err != nil {
			return s.err
		}
	}
	for _, id := range g.stack.Roles.IDs {
		s, starts := g.site("role", id), g.stack.Roles.Get(id).Starts
		s.refs("starts", sortedKeys(starts), func(id string) bool { return isLevelled(id) || rs.Traits.Get(id) != nil }, known)
		for _, level := range starts {
			if level < -limit.Number || level > limit.Number {
				s.fail("starts", "a level is beyond the limit of ±1,000,000")
			}
		}
		if s.err != nil {
			return s.err
		}
	}
	return nil
}

// compileBase lets a base read only what is known before the skills are.
func (s *site) compileBase(said spec.Formula) {
	base := s.optional("base", said)
	if base == nil {
		return
	}
	for _, read := range s.reads {
		ofScores := read.Kind == "score" || read.Kind == "group" && s.rs.Groups.Get(read.ID).Of == "score"
		if !ofScores && read.Kind != "role" && read.Kind != "part" {
			s.fail("base", "in base, only scores and roles can be read, and %q is neither", read.ID)
		}
	}
	if s.bases == nil {
		s.bases = map[string]*formula.Formula{}
	}
	s.bases[s.entry.ID] = base
}

// basesFor implements [audit.Bases].
func (g *Game) basesFor(s *rules.Sheet) map[string]int {
	if g.bases == nil {
		return nil
	}
	e, levels := g.over(s), make(map[string]int, len(g.bases))
	for _, id := range g.stack.Skills.IDs { // in order, since the effort may run out
		if base := g.bases[id]; base != nil {
			group := g.rs.Groups.Get(g.rs.Skills.Get(id).Group)
			levels[id] = min(max(base.Whole(&e.env), group.Min, 0), group.Max)
		}
	}
	return levels
}

func (g *Game) skillSet() *set {
	return g.share(&set{title: "skills", filters: []filter{{kind: skillKind}}})
}

// AttackPart is the part of a skill's level that goes to attack: the one chosen, or else the larger half.
func AttackPart(chosen *int, level int) int {
	if chosen == nil || level < 0 {
		return (level + 1) >> 1
	}
	return min(max(*chosen, 0), level)
}

// IsSplit reports whether a skill's level is divided between attack and defence.
func (g *Game) IsSplit(def *rules.SkillDef) bool { return g.stack.Groups.Get(def.Group).Split }

// skillMember is the character's best holding of a skill, or else the skill as one that is not held.
func (e *evaluation) skillMember(def *rules.SkillDef) member {
	best := member{entry: &def.Entry, kind: skillKind, index: -1}
	for i := 0; i < len(e.Skills) && e.affords(1); i++ {
		if held := &e.Skills[i]; held.ID == def.ID && !held.Ignored && (best.index < 0 || held.Level > best.level) {
			best.index, best.level = int32(i), held.Level
		}
	}
	return best
}

// used is the nth of the scores and skills that a skill uses. A check's chosen score takes the place of the first.
func (e *evaluation) used(m member, nth int) member {
	uses := e.uses[m.entry.ID]
	if nth == 1 && e.attempt != nil && e.attempt.score != nil {
		uses = []string{e.attempt.score.ID}
	} else if m.kind != skillKind {
		return nobody
	}
	if nth > len(uses) || !e.affords(len(e.Scores)) {
		return nobody
	}
	for i, score := range e.Scores {
		if score.Def.ID == uses[nth-1] {
			return member{entry: &score.Def.Entry, kind: scoreKind, index: int32(i), level: score.Number}
		}
	}
	if def := e.rs.Skills.Get(uses[nth-1]); def != nil {
		return e.skillMember(def)
	}
	return nobody
}

// usesText names the scores that a skill uses, as in "Cou/Agi/Str".
func (e *evaluation) usesText() string {
	var names []string
	for _, id := range e.uses[e.this.entry.ID] {
		if def := e.rs.Scores.Get(id); def != nil {
			names = append(names, cmp.Or(def.Short, def.Name))
		}
	}
	return strings.Join(names, "/")
}

// skillFor finds a skill by its id or its name, among the game's or the character's own.
func (e *evaluation) skillFor(text string) *rules.SkillDef {
	if def := e.rs.Skills.Get(words.ID(text)); def != nil {
		return def
	}
	id := words.IDFor(text)
	if own := e.Skill(id); own != nil {
		return own.Def
	}
	return cmp.Or(e.skillCalled[id], e.rs.Skills.Get(id))
}

// wielders lists the skills that an item's column names.
func (e *evaluation) wielders(item member, column string) []member {
	return e.skillsNamed(e.field(item, column))
}

func (e *evaluation) skillsNamed(text string) (all []member) {
	for _, choice := range figure.Choices(text) {
		if def := e.skillFor(choice); def != nil {
			all = append(all, e.skillMember(def))
		}
	}
	return all
}

// wielder is the skill that an item is used with: that of its line, or else the best of those that it names.
func (e *evaluation) wielder(item member, column string) member {
	if e.line != nil && item.kind == itemKind && item.index == e.line.item.index {
		return e.line.skill
	}
	best := nobody
	for _, m := range e.wielders(item, column) {
		if best == nobody || m.index >= 0 && (best.index < 0 || m.level > best.level) {
			best = m
		}
	}
	return best
}

func sortedKeys[V int | string | spec.Formula](m map[string]V) []string {
	return slices.Sorted(maps.Keys(m))
}
