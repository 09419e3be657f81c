package engine

import (
	"fmt"
	"slices"

	"traitsmith/rules/gamefile"
	"traitsmith/rules/internal/formula"
	"traitsmith/rules/mistake"
)

// program is some formulas that are worked out in one bout, such as those of one action. What stays the same in them
// is worked out once for each fighter.
type program struct {
	index    int // in the fight's
	compiler formula.Compiler
	this     *set // whose member "this" is
	opposed  bool
	terms    map[formula.Quick]*Term
	steps    map[string]*step
	shared   uint64 // a bit for each step that is rolled once for all the targets
	contests []offered
}

// Term is a formula of a fight: quick for its result, and as it was parsed for its working.
type Term struct {
	Quick formula.Quick
	Rolls bool // it has dice, or a step that has dice or a price
	// ReadsBattle is whether it can change while its fighters' penalties and conditions do not, apart from its dice.
	ReadsBattle bool

	plan          formula.Plan
	parsed        *formula.Formula
	readsStep     bool
	readsOpponent bool
	wording
}

// wording says how a term is shown at the table.
type wording struct {
	label        string
	diceFor      string // none is the label
	shown        shown
	saysIfItHits bool
	isNews       bool // its label says all, as "Immune to Fire" does
}

// shown says when a term gets a line in a working.
type shown int

const (
	ifRolled shown = iota // it has asked for dice
	ifAny                 // or it has come to something
	ifNone                // or it has come to nothing
	always
	never
)

// Amount is a term for one track, or for one condition.
type Amount struct {
	Index int // of the track or the condition
	*Term
}

func (g *Game) newProgram(this *set, opposed bool) *program {
	p := &program{index: len(g.fight.programs), this: this, opposed: opposed, steps: map[string]*step{}}
	p.terms = map[formula.Quick]*Term{}
	p.compiler.Changing = func(ref formula.Ref, side int) formula.Plan {
		if read := g.changing[ref]; read != nil {
			return read(side)
		}
		return nil
	}
	g.fight.programs = append(g.fight.programs, p)
	return p
}

// siteIn is the site of an entry whose formulas belong to a program.
func (g *Game) siteIn(p *program, kind, id string) *site {
	s := g.site(kind, id)
	s.program = p
	s.inFight = true
	s.lines = g.attacks != nil
	s.this = p.this
	s.grammar = formula.Grammar{Dice: true, Opposed: p.opposed}
	return s
}

func (c *context) forgetSteps() {
	c.readsStep = false
	c.readsRoll = false
	c.readsOpponent = false
	c.readsBattle = false
}

// term compiles a field's formula, or gives nil if there is none.
func (s *site) term(field string, f gamefile.Formula, words wording) *Term {
	s.forgetSteps()
	return s.quick(field, s.optional(field, f), words)
}

func (s *site) requiredTerm(field string, f gamefile.Formula, example string, words wording) *Term {
	s.forgetSteps()
	return s.quick(field, s.required(field, f, example), words)
}

// termWithoutDice is for what is asked again and again, before anything is done.
func (s *site) termWithoutDice(field string, f gamefile.Formula) *Term {
	s.grammar.Dice = false
	defer func() { s.grammar.Dice = true }()
	return s.term(field, f, wording{shown: never})
}

// amounts compiles a formula for each track. The label of each is the track's name, after some words.
func (s *site) amounts(field string, def map[string]gamefile.Formula, words wording) (all []Amount) {
	for _, id := range sortedKeys(def) {
		own := words
		own.label += s.rs.Values.Name(id)
		all = append(all, Amount{s.trackOf(id), s.termInMap(field, id, def[id], own)})
	}
	return all
}

// tests compiles a formula for each condition.
func (s *site) tests(field string, def map[string]gamefile.Formula) (all []Amount) {
	for _, id := range sortedKeys(def) {
		words := wording{label: s.rs.Conditions.Get(id).Title()}
		all = append(all, Amount{s.conditionOf(id), s.termInMap(field, id, def[id], words)})
	}
	return all
}

func (s *site) termInMap(field, id string, f gamefile.Formula, words wording) *Term {
	s.forgetSteps()
	return s.quick(field, s.inMap(field, id, f), words)
}

func (s *site) quick(field string, f *formula.Formula, words wording) *Term {
	if f == nil {
		return nil
	}
	plan, err := s.program.compiler.Compile(f)
	if err != nil {
		s.fail(field, mistake.InFormula, err.Error())
		return s.quick(field, placeholder, words)
	}
	fmt.Fprintln(&s.fight.text, s.entry.Kind, field, f.Source(), f.HasDice())
	t := &Term{Rolls: f.HasDice() || s.readsRoll, plan: plan, parsed: f, readsStep: s.readsStep, wording: words}
	t.ReadsBattle = s.readsBattle
	t.Quick = s.program.compiler.Ready(plan)
	s.program.terms[t.Quick] = t
	t.readsOpponent = f.ReadsOpponent() || s.readsOpponent
	if s.probes != nil {
		s.terms[f] = t
	}
	return t
}

// weaponSet is the items of the lists that attacks are made with.
func (g *Game) weaponSet() *set {
	all := &set{title: "equipped weapons"}
	for _, way := range g.attacks {
		if way.weapons != nil && !slices.Contains(all.filters, way.weapons.filters[0]) {
			all.filters = append(all.filters, way.weapons.filters[0])
		}
	}
	return g.share(all)
}
