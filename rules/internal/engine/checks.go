package engine

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"traitsmith/rules"
	"traitsmith/rules/internal/formula"
	"traitsmith/rules/internal/spec"
	"traitsmith/rules/limit"
	"traitsmith/rules/words"
)

// check is a kind of roll, compiled.
type check struct {
	*spec.Check
	id             string
	scores, skills []string // the groups to choose from
	each           *set     // it is offered for each member
	forLines       bool     // or for each line of attack
	where          *formula.Formula
	value          *value   // that it rolls on
	on             []string // what an effect on it can name, besides the chosen score and skill
	values         []string // that it reads, and whose ticked effects it counts
	valuesRead     []string // the same, even if it names what it is on

	throw                   *formula.Throw
	succeeds, total, target *formula.Formula
	grades, odds            []condition
	needs                   condition                   // of whoever attempts it
	fact                    string                      // that must be true of them
	spends, spendsOnFailure map[string]*formula.Formula // by track

	outcome, success, failure, working template
	readsTarget, readsModifier         bool
	readsScore                         bool // of its skill
	placesEffects                      bool // so that "modifier" is only what is typed
}

// offered is a check as it is offered: once, or once for each score, skill, item or line that it can be made with.
type offered struct {
	*check
	id, name string
	score    *rules.ScoreDef
	this     member
	line     *Line
}

func (g *Game) compileChecks() error {
	const mostOffered = 5000
	taken, affected := map[string]bool{}, g.checksAffected()
	for _, id := range g.stack.Checks.IDs {
		s := g.site("check", id)
		c := s.compileCheck(g.stack.Checks.Get(id))
		if trait := affected[id]; trait != "" && !c.readsModifier && !c.placesEffects {
			s.fail("succeeds", "%s has an effect on it, which counts only if succeeds names modifier", trait)
		}
		for _, o := range g.offers(c) {
			if taken[o.id] {
				s.fail("called", "there are two checks called %s", o.id)
			}
			taken[o.id] = true
			g.checks = append(g.checks, o)
		}
		if len(g.checks) > mostOffered {
			s.fail("scores", "with one for each score, there are more than 5,000 checks, which is the limit")
		}
		if s.err != nil {
			return s.err
		}
	}
	return nil
}

// checksAffected gives the name of a trait that adds to each check, unless the check's id means something else too.
func (g *Game) checksAffected() map[string]string {
	affected := map[string]string{}
	for _, trait := range g.rs.Traits.All() {
		for _, effect := range trait.Effects {
			for _, id := range effect.On {
				if effect.Bend == "" && g.valueOf[id] == nil && g.rs.Targets.Get(id) == nil && g.rs.Scores.Get(id) == nil && g.rs.Skills.Get(id) == nil {
					affected[id] = trait.Name
				}
			}
		}
	}
	return affected
}

func (g *Game) offers(c *check) (all []offered) {
	if c.Banned {
		return nil
	}
	name := cmp.Or(c.Name, words.Labelled(c.id))
	if c.scores == nil {
		return []offered{{check: c, id: c.id, name: name}}
	}
	if !strings.Contains(name, "{score}") {
		name += " ({score})"
	}
	for _, score := range g.rs.Scores.All() {
		if slices.Contains(c.scores, score.Group) && !score.Banned {
			id, _ := words.Fill(cmp.Or(words.ID(c.Called), "{score}-"+c.id), "{score}", score.ID)
			title, _ := words.Fill(name, "{score}", score.Name)
			all = append(all, offered{check: c, id: id, name: title, score: score})
		}
	}
	return all
}

func (s *site) compileCheck(said *spec.Check) *check {
	c := &check{Check: said, id: s.entry.ID, on: s.targets("on", said.On)}
	if len(said.Scores) > 0 {
		c.scores = s.groups("scores", said.Scores, "score")
	}
	if len(said.Skills) > 0 {
		c.skills = s.groups("skills", said.Skills, "skill")
	}
	if said.Value != "" {
		c.value = s.valueOf[s.refs("value", []string{said.Value}, func(id string) bool { return s.valueOf[id] != nil }, s.rs.Values.IDs)[0]]
	}
	s.compileSubjects(c)
	s.check = c
	c.target = s.optional("target", said.Target)
	s.reads = nil
	if said.ByProcedure {
		if s.procedure.Prepare == nil {
			s.fail("by-procedure", "%s has no procedure for checks", s.rs.Name)
		}
		c.total = s.required("total", said.Total, "might + modifier")
	} else {
		s.compileRoll(c)
	}
	c.readsTarget, c.placesEffects = s.hasRead("target"), s.hasRead("effects")
	c.readsScore = s.hasRead("score")
	c.valuesRead = s.idsRead("value")
	c.readsModifier = s.hasRead("modifier") || c.value != nil
	switch {
	case c.value != nil:
		c.on = slices.Concat(c.on, c.value.on)
	case said.On == nil:
		c.on, c.values = s.idsRead("score", "skill"), s.idsRead("value")
	}
	c.spends, c.spendsOnFailure = s.costsOf("spends", said.Spends), s.costsOf("spends-on-failure", said.SpendsOnFailure)
	c.success, c.failure = s.template("success", said.Success), s.template("failure", said.Failure)
	s.grammar = formula.Grammar{} // these are said before any die is rolled
	c.outcome, c.working = s.template("outcome", cmp.Or(said.Outcome, "It succeeds")), s.template("working", said.Working)
	s.compileBars(c)
	if !slices.Contains([]string{"", "modifier", "target"}, words.ID(said.Chart)) {
		s.fail("chart", `chart must be "modifier" or "target"`)
	}
	if len(said.Grades)+len(said.Odds)+len(said.Targets) > 40 {
		s.fail("grades", "a check may have 40 grades, odds and targets at most")
	}
	if slices.ContainsFunc(said.Targets, func(t spec.Target) bool { return t.At < -limit.Number || t.At > limit.Number }) ||
		said.Stride < 0 || said.Stride > limit.Number {
		s.fail("targets", "a target or the stride is beyond the limit of ±1,000,000")
	}
	return c
}

func (s *site) compileRoll(c *check) {
	s.grammar = formula.Grammar{Dice: true}
	roll := s.required("roll", c.Roll, "2d6")
	if roll == nil {
		return
	}
	c.throw = formula.NewThrow(roll)
	s.grammar = formula.Grammar{Throw: c.throw, Opposed: c.Opposed}
	c.total = s.optional("total", c.Total) // first, so that a mistake in it is reported there
	s.grammar.Dice = true
	c.succeeds = s.required("succeeds", c.Succeeds, "roll + might + modifier >= target")
	s.grammar.Dice = false // they would be rolled apart from those that decide
	c.grades, c.odds = s.conditions("grades", c.Grades), s.conditions("odds", c.Odds)
	if slices.ContainsFunc(slices.Concat(c.Grades, c.Odds), func(grade spec.Condition) bool { return gap.MatchString(grade.Says) }) {
		s.fail("grades", "the name of a grade is plain text, without { }")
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
		return s.register(whole(id, func(e *evaluation) int { return e.attempt.target })), true
	case id == "total" && c.Total.Given():
		return formula.Name{Part: c.Total.Text, Within: s.in(s.stack.Writer(s.entry, "total"))}, true
	case id == "this.score" && c.scores != nil:
		return s.register(whole("score", (*evaluation).chosenScore).explained(func(e *evaluation) formula.Working {
			return formula.Named(e.attempt.score.Name, formula.Whole(e.chosenScore()))
		})), true
	case id == "this.skill" && c.skills != nil:
		return s.register(whole("skill", func(e *evaluation) int { return e.attempt.skill.level }).explained((*evaluation).chosenSkill)), true
	case strings.HasPrefix(id, "this.uses.") && c.scores != nil && s.sees("score", id[len("this.uses."):]):
		return s.register(truth("the score", func(e *evaluation) bool { return e.attempt.score.ID == id[len("this.uses."):] })), true
	case (id == "this.score" || id == "this.skill") && c.each == nil:
		return refused("%s needs the groups to choose from, as in %ss = [...]", id, id[len("this."):]), true
	}
	return formula.Name{}, false
}

// Checks implements [rules.Engine].
func (g *Game) Checks(s *rules.Sheet) []rules.Check {
	e, skills := g.over(s), map[*check][]rules.Entry{}
	offers := e.offers()
	all := make([]rules.Check, len(offers))
	for i, o := range offers {
		all[i] = rules.Check{ID: o.id, Name: o.name, Opposed: o.Opposed, ByDice: o.Opposed && o.ByProcedure}
		if o.readsModifier {
			all[i].Modifier = cmp.Or(o.ModifierName, "Modifier")
		}
		if o.readsTarget {
			e.attemptAt(o)
			all[i].Target, all[i].Default = cmp.Or(o.TargetName, "Target"), e.usualTarget()
		}
		if o.skills != nil && skills[o.check] == nil {
			skills[o.check] = heldSkills(s, o.skills)
		}
		all[i].With = slices.Clip(skills[o.check])
	}
	return all
}

func heldSkills(s *rules.Sheet, groups []string) []rules.Entry {
	held := []rules.Entry{}
	for _, skill := range s.Skills {
		if !skill.Ignored && slices.Contains(groups, skill.Def.Group) {
			held = append(held, rules.Entry{ID: choiceID(skill), Name: fmt.Sprintf("%s %d", skill.Title(), skill.Level)})
		}
	}
	return held
}
