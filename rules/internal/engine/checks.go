package engine

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"traitsmith/rules"
	"traitsmith/rules/gamefile"
	"traitsmith/rules/internal/formula"
	"traitsmith/rules/mistake"
	"traitsmith/rules/words"
)

// check is a kind of roll, compiled.
type check struct {
	*gamefile.Check
	each       *set // it is offered for each member
	forLines   bool // or for each line of attack
	where      *formula.Formula
	value      *value   // that it rolls on
	on         []string // what an effect on it can name, besides the chosen score and skill
	values     []string // that it reads, and whose ticked effects it counts
	valuesRead []string // the same, even if it names what it is on

	throw                   *formula.Throw
	succeeds, total, target *formula.Formula
	grades, odds            []condition
	needs                   condition                   // of whoever attempts it
	spends, spendsOnFailure map[string]*formula.Formula // by track

	outcome, success, failure, working template
	readsTarget, readsModifier         bool
	readsPenalty                       bool // so that a fight does not take it off again
	readsScore                         bool // of its skill
	placesEffects                      bool // so that "modifier" is only what is typed
}

// offered is a check as it is offered: once, or once for each score, skill, item or line that it can be made with.
type offered struct {
	*check
	id, name string
	score    *gamefile.Score
	this     member
	line     *Line
}

func (g *Game) compileChecks() {
	const mostOffered = 5000
	taken := map[string]bool{}
	affected := g.checksAffected()
	for _, def := range g.rs.Checks.All() {
		s := g.site("check", def.ID)
		if def.ByProcedure && g.procedure.Prepare == nil {
			s.fail("by-procedure", mistake.NoProcedure, g.rs.Name)
			continue
		}
		c := s.compileCheck(def)
		if trait := affected[def.ID]; trait != "" && !c.readsModifier && !c.placesEffects && !s.failed {
			s.fail("succeeds", mistake.EffectNotNamed, trait)
		}
		for _, o := range g.offers(c) {
			if taken[o.id] {
				s.fail("called", mistake.SameCheckTwice, o.id)
			} else if !s.unsure {
				g.checks = append(g.checks, o)
			}
			taken[o.id] = true
		}
		if len(g.checks) > mostOffered {
			s.fail("scores", mistake.TooMany, "5,000 checks, counting one for each score")
			return
		}
	}
}

// checksAffected gives the name of something that adds to each check, unless the check's id means something else too.
func (g *Game) checksAffected() map[string]string {
	affected := map[string]string{}
	note := func(name string, effects []gamefile.Effect) {
		for _, effect := range effects {
			for _, id := range effect.On {
				isSomethingElse := g.rs.Values.Has(id) || g.rs.Targets.Has(id) ||
					g.rs.Scores.Has(id) || g.rs.Skills.Has(id)
				if effect.Bend == "" && !isSomethingElse {
					affected[id] = name
				}
			}
		}
	}
	for _, item := range g.rs.Items.All() {
		note(item.Name, item.Effects)
	}
	for _, role := range g.rs.Roles.All() {
		note(role.Name, role.Effects)
	}
	for _, trait := range g.rs.Traits.All() {
		note(trait.Name, trait.Effects)
	}
	return affected
}

func (g *Game) offers(c *check) (all []offered) {
	if c.Banned {
		return nil
	}
	name := c.Title()
	if len(c.Scores) == 0 {
		return []offered{{check: c, id: c.ID, name: name}}
	}
	if !strings.Contains(name, "{score}") {
		name += " ({score})"
	}
	for _, score := range g.rs.Scores.All() {
		if slices.Contains(c.Scores, score.Group) && !score.Banned {
			id, _ := words.Fill(cmp.Or(words.ID(c.Called), "{score}-"+c.ID), "{score}", score.ID)
			title, _ := words.Fill(name, "{score}", score.Name)
			all = append(all, offered{check: c, id: id, name: title, score: score})
		}
	}
	return all
}

func (s *site) compileCheck(def *gamefile.Check) *check {
	c := &check{Check: def, on: def.On, value: s.valueOf[def.Value]}
	s.dependsOn("scores", "skills", "for", "value", "opposed", "by-procedure")
	s.compileSubjects(c)
	s.check = c
	c.target = s.optional("target", def.Target)
	s.reads = nil
	if def.ByProcedure {
		c.total = s.required("total", def.Total, "might + modifier")
	} else {
		s.compileRoll(c)
	}
	c.readsTarget = s.hasRead("target")
	c.readsPenalty = s.hasRead("penalty")
	c.placesEffects = s.hasRead("effects")
	c.readsScore = s.hasRead("score")
	c.valuesRead = s.idsRead("value")
	c.readsModifier = s.hasRead("modifier") || c.value != nil
	switch {
	case c.value != nil:
		c.on = slices.Concat(c.on, c.value.on)
	case def.On == nil:
		c.on = s.idsRead("score", "skill")
		c.values = c.valuesRead
	}
	c.spends = s.costsOf("spends", def.Spends)
	c.spendsOnFailure = s.costsOf("spends-on-failure", def.SpendsOnFailure)
	c.success = s.template("success", def.Success)
	c.failure = s.template("failure", def.Failure)
	s.grammar = formula.Grammar{} // these are said before any die is rolled
	c.outcome = s.template("outcome", cmp.Or(def.Outcome, "It succeeds"))
	c.working = s.template("working", def.Working)
	s.compileBars(c)
	return c
}

func (s *site) compileRoll(c *check) {
	s.grammar = formula.Grammar{Dice: true}
	roll := s.required("roll", c.Roll, "2d6")
	if roll == placeholder {
		roll, _ = s.grammar.Parse("d6") // the other formulas may read its dice
	}
	c.throw = formula.NewThrow(roll)
	s.grammar = formula.Grammar{Throw: c.throw, Opposed: c.Opposed}
	c.total = s.optional("total", c.Total) // first, so that a mistake in it is reported there
	s.grammar.Dice = true
	c.succeeds = s.required("succeeds", c.Succeeds, "roll + might + modifier >= target")
	s.grammar.Dice = false // they would be rolled apart from those that decide
	c.grades = s.conditions("grades", c.Grades)
	c.odds = s.conditions("odds", c.Odds)
	hasGap := func(grade gamefile.Test) bool { return gap.MatchString(grade.Says) }
	if slices.ContainsFunc(slices.Concat(c.Grades, c.Odds), hasGap) {
		s.fail("grades", mistake.GradeHasGap)
	}
}

// checkWord reads the names that mean the same in every check, whatever the game's entries are called.
func (s *site) checkWord(id string) (formula.Name, bool) {
	c := s.check
	switch {
	case c == nil:
	case id == "modifier" && c.value != nil:
		return refused("the modifier is added to the value %s, so it must not be added again", c.value.def.ID), true
	case id == "modifier":
		s.read("word", id)
		return s.register(whole(id, (*evaluation).checkModifier).explained((*evaluation).checkModifierWorking)), true
	case id == "target":
		s.read("word", id)
		return s.register(whole("the target", func(e *evaluation) int { return e.attempt.target })), true
	case id == "total" && c.Total.Given():
		return formula.Name{Part: c.Total.Text, Within: s.in(s.rs.Writer(s.entry, "total"))}, true
	case id == "this.score" && len(c.Scores) > 0:
		return s.register(whole("score", (*evaluation).chosenScore).explained(func(e *evaluation) formula.Working {
			return formula.Named(e.attempt.score.Name, formula.Whole(e.chosenScore()))
		})), true
	case id == "this.score.sides" && len(c.Scores) > 0:
		return s.register(whole("(the score's sides)", (*evaluation).chosenScoreSides)), true
	case id == "this.skill.sides" && len(c.Skills) > 0:
		return s.register(whole("(the skill's sides)", (*evaluation).chosenSkillSides)), true
	case id == "this.skill" && len(c.Skills) > 0:
		level := whole("skill", func(e *evaluation) int { return e.attempt.skill.level })
		return s.register(level.explained((*evaluation).chosenSkill)), true
	case strings.HasPrefix(id, "this.uses.") && len(c.Scores) > 0 && s.sees("score", id[len("this.uses."):]):
		score := strings.TrimPrefix(id, "this.uses.")
		return s.register(truth("the score", func(e *evaluation) bool { return e.attempt.score.ID == score })), true
	case (id == "this.score" || id == "this.skill") && c.each == nil:
		return refused("%s needs the groups of %ss that the check chooses from", id, id[len("this."):]), true
	}
	return formula.Name{}, false
}

// Checks implements [rules.Engine].
func (g *Game) Checks(s *rules.Sheet) []rules.Check {
	e := g.reading(s)
	skills := map[*check][]gamefile.Entry{}
	offers := e.offers()
	all := make([]rules.Check, len(offers))
	for i, o := range offers {
		all[i] = rules.Check{ID: o.id, Name: o.name, Opposed: o.Opposed, ByDice: o.Opposed && o.ByProcedure}
		if o.each != nil && o.this.kind == itemKind && !o.forLines {
			all[i].Item = int(o.this.index) + 1
		}
		if o.readsModifier {
			all[i].Modifier = cmp.Or(o.ModifierName, "Modifier")
		}
		if o.readsTarget {
			e.attemptAt(o)
			all[i].Target = cmp.Or(o.TargetName, "Target")
			all[i].Default = e.usualTarget()
		}
		if len(o.Skills) > 0 && skills[o.check] == nil {
			skills[o.check] = heldSkills(s, o.Skills)
		}
		all[i].With = slices.Clip(skills[o.check])
	}
	return all
}

func heldSkills(s *rules.Sheet, groups []string) []gamefile.Entry {
	held := []gamefile.Entry{}
	for _, skill := range s.Skills {
		if !skill.Ignored && slices.Contains(groups, skill.Def.Group) {
			name := fmt.Sprintf("%s %d", skill.Title(), skill.Level)
			held = append(held, gamefile.Entry{ID: choiceID(skill), Name: name})
		}
	}
	return held
}
