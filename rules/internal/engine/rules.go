package engine

import (
	"cmp"
	"slices"

	"traitsmith/rules"
	"traitsmith/rules/internal/formula"
	"traitsmith/rules/words"
)

// rule is something that must hold: once, or for each member of a set.
type rule struct {
	id, title, code string
	severity        rules.Severity
	holds, where    *formula.Formula
	says            template
	concerns        []string // "this" and "those" stand for the members
	each, among     *set
}

func (g *Game) compileRules() error {
	for _, id := range g.stack.Rules.IDs {
		s, said := g.site("rule", id), g.stack.Rules.Get(id)
		r := &rule{id: id, title: "The rule “" + cmp.Or(said.Name, words.Labelled(id)) + "”", code: cmp.Or(words.ID(said.Code), id), severity: rules.Error}
		if said.Note {
			r.severity = rules.Note
		}
		switch {
		case said.For != nil && said.Among != nil:
			s.fail("among", "a rule has for or among, but not both")
		case said.For != nil:
			r.each, r.concerns = s.setOf("for", said.For), []string{"this"}
			s.this, s.reads = r.each, nil
		case said.Among != nil:
			r.among, r.concerns = s.setOf("among", said.Among), []string{"those"}
			s.this = r.among
			r.where = s.optional("where", said.Where)
			s.this, s.among, s.reads = nil, true, nil
		}
		if said.Where.Given() && said.Among == nil {
			s.fail("where", "where picks from among, which is missing")
		}
		if !said.Holds.Given() && len(g.stack.Rules.IDs) > 1 && said.Says == "" {
			s.fail("holds", "there is no such rule.%s A new one needs holds", words.Suggest(id, slices.DeleteFunc(slices.Clone(g.stack.Rules.IDs),
				func(other string) bool { return other == id })))
		}
		r.holds = s.required("holds", said.Holds, "might <= 5")
		r.concerns = append(r.concerns, s.idsRead("score", "value", "trait", "skill", "role", "group", "list")...)
		if said.Concerns != nil {
			r.concerns = s.refs("concerns", said.Concerns, func(string) bool { return true }, nil)
		}
		r.says = s.template("says", cmp.Or(said.Says, r.title+" is broken."))
		if s.err != nil {
			return s.err
		}
		if !said.Banned {
			g.rules = append(g.rules, r)
		}
	}
	return nil
}

func (e *evaluation) apply(r *rule) {
	outer := e.begin()
	e.those = e.those[:0]
	switch {
	case r.each != nil:
		for _, m := range e.members(r.each.ref) {
			e.this = m
			e.test(r)
		}
	case r.among != nil:
		for _, m := range e.members(r.among.ref) {
			e.this = m
			if r.where == nil || r.where.Holds(&e.env) {
				e.those = append(e.those, m)
			}
		}
		fallthrough
	default:
		e.test(r)
	}
	e.end(outer, r.id, r.title)
}

func (e *evaluation) test(r *rule) {
	const perProblem = 1000
	if r.holds.Holds(&e.env) || !e.affords(perProblem+10*len(r.concerns)*(1+len(e.those))) {
		return
	}
	about := []string{}
	for _, id := range r.concerns {
		switch {
		case id == "this" && r.each != nil:
			about = append(about, e.this.entry.ID)
		case id == "those" && r.among != nil:
			for _, m := range e.those {
				about = append(about, m.entry.ID)
			}
		default:
			about = append(about, id)
		}
	}
	e.Problems = append(e.Problems, rules.Problem{Severity: r.severity, Code: r.code, About: about, Message: r.says.fill(e)})
}
