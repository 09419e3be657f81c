package engine

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"traitsmith/rules"
	"traitsmith/rules/gamefile"
	"traitsmith/rules/internal/figure"
	"traitsmith/rules/internal/formula"
	"traitsmith/rules/mistake"
	"traitsmith/rules/words"
)

// nobody stands in where there is no member, such as the skill of a weapon that names none.
var nobody = member{entry: &gamefile.Entry{}, index: -1}

func (g *Game) compileSkills() {
	g.skillCalled = map[string]*gamefile.Skill{}
	g.skillColumns = map[string]bool{}
	for _, def := range g.rs.Skills.All() {
		g.skillCalled[words.IDFor(def.Name)] = def
		for column, figure := range def.Fields {
			g.skillColumns[column] = g.skillColumns[column] || figure != ""
		}
	}
	for _, def := range g.rs.Skills.All() {
		if def.Base.Given() {
			g.site("skill", def.ID).compileBase(def)
		}
	}
}

// skillBase is the formula for the level at which a skill begins.
type skillBase struct {
	skill   *gamefile.Skill
	formula *formula.Formula
}

// compileBase lets a base read only what is known before the skills are.
func (s *site) compileBase(def *gamefile.Skill) {
	base := s.optional("base", def.Base)
	for _, read := range s.reads {
		ofScores := read.Kind == "score" || read.Kind == "group" && s.rs.Groups.Get(read.ID).Of == "score"
		if !ofScores && read.Kind != "role" && read.Kind != "part" && read.Kind != effectsOn {
			s.fail("base", mistake.BaseReads, read.ID)
			base = placeholder
		}
	}
	s.bases = append(s.bases, skillBase{def, base})
}

// Bases implements [audit.Formulas].
func (g *Game) Bases(s *rules.Sheet) map[string]int {
	if g.bases == nil {
		return nil
	}
	e := g.reading(s)
	levels := make(map[string]int, len(g.bases))
	for _, base := range g.bases {
		group := g.rs.Groups.Get(base.skill.Group)
		levels[base.skill.ID] = min(max(base.formula.Whole(&e.env), group.Min, 0), group.Max)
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

// skillMember is the character's best holding of a skill, or else the skill as one that is not held.
func (e *evaluation) skillMember(def *gamefile.Skill) member {
	best := member{entry: &def.Entry, kind: skillKind, index: -1}
	for i := 0; i < len(e.Skills) && e.affords(1); i++ {
		if held := &e.Skills[i]; held.ID == def.ID && !held.Ignored && (best.index < 0 || held.Level > best.level) {
			best.index = int32(i)
			best.level = held.Level
		}
	}
	return best
}

// used is the nth of the scores and skills that a skill uses. A check's chosen score takes the place of the first.
func (e *evaluation) used(m member, nth int) member {
	uses := e.skill(m).Def.Uses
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
	for _, id := range e.skill(e.this).Def.Uses {
		if def := e.rs.Scores.Get(id); def != nil {
			names = append(names, cmp.Or(def.Short, def.Name))
		}
	}
	return strings.Join(names, "/")
}

// skillFor finds a skill by its id or its name, among the game's or the character's own.
func (e *evaluation) skillFor(text string) *gamefile.Skill {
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

func sortedKeys[V int | string | gamefile.Formula | gamefile.LevelAmount | *formula.Formula](m map[string]V) []string {
	return slices.Sorted(maps.Keys(m))
}
