package engine

import (
	"slices"
	"strings"

	"traitsmith/rules/gamefile"
	"traitsmith/rules/internal/formula"
)

// cost is the formula for what each entry of a group costs.
type cost struct {
	group   *gamefile.Group
	set     *set
	index   int // in an evaluation's known
	formula *formula.Formula
	reads   []gamefile.Key

	readsFree bool // and so takes off by itself what roles grant
}

func (g *Game) compileCosts() {
	for _, c := range g.costList {
		s := g.site("group", c.group.ID)
		s.dependsOn("of")
		s.this = c.set
		c.formula = s.optional("cost", c.group.Cost)
		c.reads = s.reads
		c.readsFree = s.readsFree
	}
}

// readCosts notes that a formula depends on the costs of a set's members.
func (s *site) readCosts(of *set) {
	for _, c := range s.costList {
		if slices.ContainsFunc(of.filters, func(f filter) bool {
			return f.kind == kindOfGroup[c.group.Of] && (f.group == "" || f.group == c.group.ID)
		}) {
			s.read("cost-of", c.group.ID)
			s.size++
		}
	}
}

// groupTotal is what a group's entries have "spent", have "given" back, or have cost or given through the "story".
func (s *site) groupTotal(which, id string) name {
	c := s.costs[id]
	label := strings.ToLower(s.rs.Groups.Get(id).Plural)
	if c == nil {
		return change(label, func(*evaluation) int { return 0 })
	}
	s.read("cost-of", id)
	sign := 1
	switch which {
	case "story":
		return change("story", func(e *evaluation) int { return e.storyCredit(c) })
	case "given":
		sign = -1
		label = "from " + label
	}
	return change(label, func(e *evaluation) (sum int) {
		members := e.members(c.set.ref)
		for i := 0; i < len(members) && e.affords(10); i++ {
			sum += max(sign*e.cost(members[i]), 0)
		}
		return sum
	})
}

func (e *evaluation) storyCredit(c *cost) int {
	if len(e.Build.History) == 0 || !e.affords(20*len(e.Build.History)) {
		return 0
	}
	return e.StoryCredit(func(def *gamefile.Trait, level int) int {
		if def.Group != c.group.ID || c.group.Of != "trait" || level == 0 {
			return 0
		}
		return e.work(c, member{entry: &def.Entry, kind: traitKind, index: -1, place: 1, level: level})
	})
}

func (e *evaluation) work(c *cost, m member) int {
	outer := e.begin()
	this := e.this
	e.this = m
	e.this.level = e.ownLevel(m) // nobody pays for a bonus
	n := e.bounded(c.formula.Whole(&e.env))
	if granted := e.grantedLevels(m); granted > 0 && !c.readsFree {
		e.this.level = granted
		n -= e.bounded(c.formula.Whole(&e.env))
	}
	e.this = this
	if e.env.Fault != nil {
		e.end(outer, m.entry.ID, "The cost of "+m.entry.Name)
	}
	e.env.Fault = outer
	return n
}

// stored is where the sheet keeps a member's cost, or nil.
func (e *evaluation) stored(m member) *int {
	switch {
	case m.index < 0:
	case m.kind == scoreKind:
		return &e.Scores[m.index].Cost
	case m.kind == traitKind:
		return &e.Traits[m.index].Cost
	case m.kind == skillKind:
		return &e.Skills[m.index].Cost
	}
	return nil
}

// price gives every member of a group its cost, if that is still to do.
func (e *evaluation) price(c *cost) {
	if e.finished || e.known[c.index] {
		return
	}
	e.known[c.index] = true
	for _, m := range e.members(c.set.ref) {
		if stored := e.stored(m); stored != nil {
			*stored = e.work(c, m)
		}
	}
}

func (e *evaluation) cost(m member) int {
	c := e.costs[m.entry.Group]
	if c == nil || m.kind != c.set.filters[0].kind {
		return 0
	}
	if stored := e.stored(m); stored != nil {
		e.price(c)
		return *stored
	}
	return e.work(c, m)
}
