package engine

import (
	"slices"

	"traitsmith/rules"
	"traitsmith/rules/gamefile"
	"traitsmith/rules/internal/formula"
	"traitsmith/rules/words"
)

// fact is something that a character can do, unless it is barred or lacks what is needed.
type fact struct {
	*gamefile.Fact
	says        template
	among       *set
	needs, bars []condition
	exempt      *formula.Formula
}

// condition is a formula, and the words for it.
type condition struct {
	holds *formula.Formula
	says  template
}

func (s *site) conditions(field string, def []gamefile.Test) (all []condition) {
	for _, c := range def {
		all = append(all, condition{s.optional(field, c.Holds), s.template(field, c.Says)})
	}
	return all
}

func (g *Game) compileFacts() {
	for _, def := range g.rs.Facts.All() {
		s := g.site("fact", def.ID)
		f := &fact{Fact: def, among: s.setOf("among", def.Among)}
		s.among = true
		f.says = s.template("says", def.Says)
		f.needs = s.conditions("needs", def.Needs)
		f.bars = s.conditions("bars", def.Bars)
		f.exempt = s.optional("exempt", def.Exempt)
		if !def.Banned {
			g.facts = append(g.facts, f)
		}
	}
}

func (e *evaluation) conclude(f *fact) {
	outer := e.begin()
	e.those = append(e.those[:0], e.members(f.among.ref)...)
	switch obstacle := e.obstacle(f); {
	case obstacle == "":
		e.Facts = append(e.Facts, rules.Fact{Name: f.Title(), Text: f.says.fill(e)})
	case f.Otherwise != "" && !e.isExempt(f):
		e.Facts = append(e.Facts, rules.Fact{Name: f.Otherwise, Text: obstacle})
	}
	e.end(outer, f.ID, f.Title())
}

func (e *evaluation) isExempt(f *fact) bool { return f.exempt != nil && f.exempt.Holds(&e.env) }

// denial says why a fact is not true of the character, in the sheet's words. It is empty if nothing is in the way.
// A fact that is banned stands in nobody's way.
func (e *evaluation) denial(id string) string {
	at := slices.IndexFunc(e.facts, func(f *fact) bool { return f.ID == id })
	if !e.affords(len(e.facts)) || at < 0 {
		return ""
	}
	f := e.facts[at]
	outer := e.those
	defer func() { e.those = outer }()
	e.those = slices.Clone(e.members(f.among.ref))
	obstacle := e.obstacle(f)
	switch {
	case obstacle == "" || e.isExempt(f):
		return ""
	case f.Otherwise == "":
		return obstacle
	}
	return f.Otherwise + ". " + obstacle
}

// factWord reads fact.ID. Facts follow from values and costs, so those cannot read one, and nor can another fact.
func (s *site) factWord(id string) (name, bool) {
	if !s.sees("fact", id) || !slices.Contains([]string{"rule", "check", "block", "action"}, s.entry.Kind) {
		return name{}, false
	}
	label := s.rs.Facts.Get(id).Title()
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
	if len(e.those) == 0 && f.Usual != "" {
		missing = e.appendLowScores(missing, e.rs.Skills.Get(f.Usual))
	}
	if missing == nil {
		return ""
	}
	slices.Sort(missing)
	return "Would need " + words.And(slices.Compact(missing)) + "."
}

func (e *evaluation) appendLowScores(low []string, skill *gamefile.Skill) []string {
	for i := 0; i < len(e.Scores) && e.affords(50); i++ {
		if need, limited := skill.Min[e.Scores[i].Def.ID]; limited && e.Scores[i].Number < need {
			low = append(low, e.Scores[i].Def.Name+" "+words.Number(need))
		}
	}
	return low
}
