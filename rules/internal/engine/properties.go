package engine

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"traitsmith/rules"
	"traitsmith/rules/gamefile"
	"traitsmith/rules/internal/figure"
	"traitsmith/rules/internal/formula"
)

// memberQuestion is something that can be asked of a member, as in this.level or each.cost.
type memberQuestion func(*evaluation, member) formula.Number

func counted(count func(*evaluation, member) int) memberQuestion {
	return func(e *evaluation, m member) formula.Number { return formula.Whole(count(e, m)) }
}

func tested(holds func(*evaluation, member) bool) memberQuestion {
	return func(e *evaluation, m member) formula.Number { return formula.Truth(holds(e, m)) }
}

// finder gives the member that "this" or "each" stands for.
type finder func(*evaluation, formula.Member) member

func (s *site) property(of *set, id string, find finder) (formula.Name, bool) {
	if further, rest, ok := s.throughProperty(of, id); ok {
		findFurther := func(e *evaluation, each formula.Member) member { return further(e, find(e, each)) }
		return s.property(s.skillSet(), rest, findFurther)
	}
	if s.hasColumn(of, id) && s.rs.Column(id).Kind == gamefile.DiceColumn {
		return s.register(name{label: id, lend: func(e *evaluation, each formula.Member) *formula.Formula {
			dice, _ := figure.Dice(e.field(find(e, each), id))
			return dice
		}}), true
	}
	read := s.column(of, id)
	if read == nil {
		read = s.question(of, id)
	}
	if read == nil {
		return formula.Name{}, false
	}
	return s.register(name{label: id,
		read: func(e *evaluation, each formula.Member) formula.Number { return read(e, find(e, each)) },
		explain: func(e *evaluation, each formula.Member) formula.Working {
			m := find(e, each)
			if id == "free" || id == "rate" {
				return formula.Change(id, read(e, m))
			}
			return formula.Change(e.title(m), read(e, m)).AsDetail()
		},
	}), true
}

// throughProperty reads a property that leads to another member: the skill in an item's column, or what a skill uses.
// The rest is what is asked of that.
func (s *site) throughProperty(of *set, id string) (further func(*evaluation, member) member, rest string, ok bool) {
	first, rest, _ := strings.Cut(id, ".")
	nth, _ := strconv.Atoi(rest)
	switch {
	case s.hasColumn(of, first) && s.rs.Column(first).Kind == gamefile.SkillColumn:
		return func(e *evaluation, m member) member { return e.wielder(m, first) }, cmp.Or(rest, "level"), true
	case id == "score" && of.has(skillKind):
		return s.usedBySkill(1), "level", true
	case id == "score.sides" && of.has(skillKind):
		return s.usedBySkill(1), "sides", true
	case first == "uses" && nth > 0 && of.has(skillKind):
		return s.usedBySkill(nth), "level", true
	}
	return nil, "", false
}

// usedBySkill finds the nth score or skill that a skill uses. Whatever is rolled or printed takes a score with its
// bonuses. Values, costs and rules take the bare score, since the bonuses are worked out from them.
func (s *site) usedBySkill(nth int) func(*evaluation, member) member {
	if !slices.Contains([]string{"check", "attack", "fight", "step", "block", "action"}, s.entry.Kind) {
		return func(e *evaluation, m member) member { return e.used(m, nth) }
	}
	if nth == 1 {
		s.read("word", "score")
	}
	return func(e *evaluation, m member) member {
		used := e.used(m, nth)
		if used.kind == scoreKind && used != nobody {
			used.level = e.scoreWithBonuses(used.entry.ID)
		}
		return used
	}
}

func (s *site) question(of *set, id string) memberQuestion {
	switch kind, rest, _ := strings.Cut(id, "."); {
	case id == "level" || id == "skill" && of.has(skillKind):
		return func(_ *evaluation, m member) formula.Number { return formula.Whole(m.level) }
	case id == "own" && of.has(scoreKind):
		return counted((*evaluation).ownLevel)
	case id == "sides" && (of.has(scoreKind) || of.has(skillKind)):
		return counted((*evaluation).sides)
	case id == "place":
		return counted(func(_ *evaluation, m member) int { return int(m.place) })
	case id == "rate":
		return counted((*evaluation).rate)
	case id == "cost":
		s.readCosts(of)
		return counted((*evaluation).cost)
	case id == "nth":
		return counted((*evaluation).nth)
	case id == "free":
		s.readsFree = true
		return counted(func(e *evaluation, m member) int { return e.start(m) + e.chosenLevels(m) })
	case id == "raised":
		return counted((*evaluation).raised)
	case id == "held":
		return tested(func(_ *evaluation, m member) bool { return m.index >= 0 })
	case id == "unskilled":
		return tested(func(_ *evaluation, m member) bool { return m.index < 0 && m.kind == skillKind })
	case id == "attack" && of.has(skillKind):
		return counted(func(e *evaluation, m member) int { return AttackPart(e.skill(m).Attack, m.level) })
	case id == "quantity":
		return counted(func(e *evaluation, m member) int { return e.item(m).Count() })
	case kind == "is" && s.seesMember(rest):
		return tested(func(_ *evaluation, m member) bool { return m.entry.ID == rest })
	case kind == "is" && s.sees("item", rest):
		return tested(func(e *evaluation, m member) bool { return e.item(m).ID == rest })
	case kind == "uses" && s.sees("score", rest):
		return tested(func(e *evaluation, m member) bool { return e.used(m, 1).entry.ID == rest })
	case id == "related":
		return tested(func(e *evaluation, m member) bool { return e.skill(m).Related })
	case id == "magical":
		return tested(func(e *evaluation, m member) bool { return e.trait(m).Magical })
	case id == "unearned":
		return tested(func(e *evaluation, m member) bool { return e.trait(m).Unearned })
	case kind == "tag" && s.sees("tag", rest):
		return tested(func(e *evaluation, m member) bool { return slices.Contains(e.skill(m).Def.Tags, rest) })
	case kind == "group" && s.sees("group", rest):
		return tested(func(_ *evaluation, m member) bool { return m.entry.Group == rest })
	case id != "" && id == s.procedure.Property:
		return counted((*evaluation).measure)
	}
	return nil
}

var noSkill, noTrait = &rules.HeldSkill{Def: &gamefile.Skill{}}, &rules.HeldTrait{Def: &gamefile.Trait{}}

// skill gives a member as a skill, and an empty one for any other.
func (e *evaluation) skill(m member) *rules.HeldSkill {
	switch {
	case m.kind != skillKind:
		return noSkill
	case m.index < 0:
		return &rules.HeldSkill{Def: cmp.Or(e.Rules.Skills.Get(m.entry.ID), noSkill.Def)}
	}
	return &e.Skills[m.index]
}

func (e *evaluation) trait(m member) *rules.HeldTrait {
	switch {
	case m.kind != traitKind:
		return noTrait
	case m.index < 0:
		return &rules.HeldTrait{Def: e.Rules.Traits.Get(m.entry.ID)}
	}
	return &e.Traits[m.index]
}

func (e *evaluation) rate(m member) int {
	switch m.kind {
	case scoreKind:
		return cmp.Or(e.rs.Scores.Get(m.entry.ID), &gamefile.Score{}).Rate
	case roleKind:
		return cmp.Or(e.rs.Roles.Get(m.entry.ID), &gamefile.Role{}).Rate
	case traitKind:
		return e.trait(m).Def.Rate
	}
	skill := e.skill(m)
	if skill.Def.OwnRate && skill.Rate != nil {
		return max(*skill.Rate, 1)
	}
	return skill.Def.Rate
}

// nth counts a skill among those of its group that have its level, so that the first few can be free.
func (e *evaluation) nth(m member) int {
	nth := 1
	for i := 0; m.kind == skillKind && i < len(e.Skills) && i != int(m.index); i++ {
		if other := &e.Skills[i]; !other.Ignored && other.Level == m.level && other.Def.Group == m.entry.Group {
			nth++
		}
	}
	e.env.Spend(formula.Effort(3 * len(e.Skills)))
	return nth
}

func (e *evaluation) measure(m member) int {
	if !e.measured {
		e.skillMeasures, e.itemMeasures = e.procedure.Measure(&e.Audit)
		e.measured = true
	}
	switch {
	case m.index < 0:
	case m.kind == skillKind && e.skillMeasures != nil:
		return e.skillMeasures[m.index]
	case m.kind == itemKind && e.itemMeasures != nil:
		return e.itemMeasures[m.index]
	}
	return 0
}

// start is the level that a member has for nothing.
func (e *evaluation) start(m member) int {
	if m.kind == skillKind && m.index >= 0 {
		return e.Skills[m.index].Start
	} else if m.kind == skillKind && e.skill(m).Def.Base.Given() && e.Skill(m.entry.ID) != nil {
		return e.Skill(m.entry.ID).Start
	} else if m.kind == skillKind {
		level, _ := e.SkillStart(e.skill(m).Def)
		return level
	}
	level, given := e.Start(m.entry.ID)
	if m.kind == scoreKind && !given && m.index >= 0 {
		return e.rs.Groups.Get(m.entry.Group).Default
	}
	return level
}
