package engine

import (
	"cmp"
	"slices"

	"traitsmith/rules"
	"traitsmith/rules/internal/formula"
	"traitsmith/rules/internal/spec"
	"traitsmith/rules/words"
)

// fact is something that a character can do, unless it is barred or lacks what is needed.
type fact struct {
	id, name, otherwise string
	says                template
	among               *set
	usual               string // the skill whose least scores count while none of among is held
	needs, bars         []condition
	exempt              *formula.Formula
}

// condition is a formula, and the words for it.
type condition struct {
	holds *formula.Formula
	says  template
}

func (s *site) conditions(field string, said []spec.Condition) (all []condition) {
	for _, c := range said {
		if !c.Holds.Given() || c.Says == "" {
			s.fail(field, `each of %s needs holds and says, as in { holds = "might > 3", says = "Strong" }`, field)
		}
		all = append(all, condition{s.optional(field, c.Holds), s.template(field, c.Says)})
	}
	return all
}

func (g *Game) compileFacts() error {
	for _, id := range g.stack.Facts.IDs {
		s, said := g.site("fact", id), g.stack.Facts.Get(id)
		f := &fact{id: id, name: cmp.Or(said.Name, words.Labelled(id)), otherwise: said.Otherwise, among: s.setOf("among", said.Among)}
		s.among = true
		f.says, f.needs, f.bars = s.template("says", said.Says), s.conditions("needs", said.Needs), s.conditions("bars", said.Bars)
		f.exempt = s.optional("exempt", said.Exempt)
		if said.Usual != "" {
			f.usual = s.refs("usual", []string{said.Usual}, func(id string) bool { return g.rs.Skills.Get(id) != nil }, g.rs.Skills.IDs)[0]
		}
		if s.err != nil {
			return s.err
		}
		if !said.Banned {
			g.facts = append(g.facts, f)
		}
	}
	return nil
}

func (e *evaluation) conclude(f *fact) {
	outer := e.begin()
	e.those = append(e.those[:0], e.members(f.among.ref)...)
	switch obstacle := e.obstacle(f); {
	case obstacle == "":
		e.Facts = append(e.Facts, rules.Fact{Name: f.name, Text: f.says.fill(e)})
	case f.otherwise != "" && !e.isExempt(f):
		e.Facts = append(e.Facts, rules.Fact{Name: f.otherwise, Text: obstacle})
	}
	e.end(outer, f.id, f.name)
}

func (e *evaluation) isExempt(f *fact) bool { return f.exempt != nil && f.exempt.Holds(&e.env) }

// denial says why a fact is not true of the character, in the sheet's words. It is empty if nothing is in the way.
// A fact that is banned stands in nobody's way.
func (e *evaluation) denial(id string) string {
	at := slices.IndexFunc(e.facts, func(f *fact) bool { return f.id == id })
	if !e.affords(len(e.facts)) || at < 0 {
		return ""
	}
	f, outer := e.facts[at], e.those
	defer func() { e.those = outer }()
	e.those = slices.Clone(e.members(f.among.ref))
	obstacle := e.obstacle(f)
	switch {
	case obstacle == "" || e.isExempt(f):
		return ""
	case f.otherwise == "":
		return obstacle
	}
	return f.otherwise + ". " + obstacle
}

// factWord reads fact.ID. Facts follow from values and costs, so those cannot read one, and nor can another fact.
func (s *site) factWord(id string) (name, bool) {
	if !s.sees("fact", id) || !slices.Contains([]string{"rule", "check", "block"}, s.entry.Kind) {
		return name{}, false
	}
	label := cmp.Or(s.stack.Facts.Get(id).Name, words.Labelled(id))
	return truth(label, func(e *evaluation) bool { return e.denial(id) == "" }), true
}

func (e *evaluation) obstacle(f *fact) string {
	for _, bar := range f.bars {
		if bar.holds.Holds(&e.env) {
			return bar.says.fill(e)
		}
	}
	var missing []string
	for _, need := range f.needs {
		if !need.holds.Holds(&e.env) {
			missing = append(missing, need.says.fill(e))
		}
	}
	for _, m := range e.those {
		missing = e.appendLowScores(missing, e.skill(m).Def)
	}
	if len(e.those) == 0 && f.usual != "" {
		missing = e.appendLowScores(missing, e.rs.Skills.Get(f.usual))
	}
	if missing == nil {
		return ""
	}
	slices.Sort(missing)
	return "Lacks " + words.And(slices.Compact(missing)) + "."
}

func (e *evaluation) appendLowScores(low []string, skill *rules.SkillDef) []string {
	for i := 0; i < len(e.Scores) && e.affords(50); i++ {
		if need, limited := skill.Min[e.Scores[i].Def.ID]; limited && e.Scores[i].Number < need {
			low = append(low, e.Scores[i].Def.Name+" "+words.Number(need))
		}
	}
	return low
}
