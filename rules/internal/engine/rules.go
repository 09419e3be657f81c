package engine

import (
	"cmp"
	"fmt"

	"traitsmith/rules"
	"traitsmith/rules/gamefile"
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

func (g *Game) compileRules() {
	for _, def := range g.rs.Rules.All() {
		s := g.site("rule", def.ID)
		r := s.compileRule(def)
		if !def.Banned && !s.failed && !s.unsure {
			g.rules = append(g.rules, r)
		}
	}
}

func (s *site) compileRule(def *gamefile.Rule) *rule {
	r := &rule{id: def.ID, code: cmp.Or(words.ID(def.Code), def.ID), severity: rules.Error}
	r.title = fmt.Sprintf("The rule “%s”", def.Title())
	if def.Note {
		r.severity = rules.Note
	}
	s.dependsOn("for", "among")
	switch {
	case def.For != nil:
		r.each = s.setOf("for", def.For)
		r.concerns = []string{"this"}
		s.this = r.each
	case def.Among != nil:
		r.among = s.setOf("among", def.Among)
		r.concerns = []string{"those"}
		s.this = r.among
		r.where = s.optional("where", def.Where)
		s.this = nil
		s.among = true
	}
	s.reads = nil
	r.holds = s.required("holds", def.Holds, "might <= 5")
	r.concerns = append(r.concerns, s.idsRead("score", "value", "trait", "skill", "role", "group", "list")...)
	if def.Concerns != nil {
		r.concerns = nil
	}
	for _, id := range def.Concerns {
		r.concerns = append(r.concerns, words.ID(id))
	}
	r.says = s.template("says", cmp.Or(def.Says, r.title+" is broken."))
	return r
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
	problem := rules.Problem{Severity: r.severity, Code: r.code, About: about, Message: r.says.fill(e)}
	e.Problems = append(e.Problems, problem)
}
