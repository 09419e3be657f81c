package engine

import (
	"fmt"
	"slices"
	"strings"

	"traitsmith/rules/gamefile"
	"traitsmith/rules/internal/formula"
	"traitsmith/rules/mistake"
)

// step is a term that is worked out once in a bout, or else a contest. While it is being compiled it has no once.
type step struct {
	*gamefile.Step
	term    *Term
	once    formula.Plan
	contest offered
	price   int // an index of the fight's prices, or −1
}

// Price is what a step takes from a fighter each time that it is worked out.
type Price struct {
	Tracks    map[int]int // by the track's index
	Condition int         // the index of one that loses a level, or −1
}

// payer is the side of the bout that pays for the step.
func (s *step) payer() int {
	if s.PaidBy == "opponent" {
		return 1
	}
	return 0
}

// fightWord reads the reserved words of a fight, and its steps.
func (s *site) fightWord(id string) (formula.Name, bool) {
	if !s.inFight {
		return formula.Name{}, false
	}
	if word, isReserved := reservedWords[id]; isReserved {
		return s.wordName(word), true
	}
	id = strings.TrimPrefix(id, "step.")
	if !s.sees("step", id) {
		return formula.Name{}, false
	}
	own, begun := s.program.steps[id]
	if begun && own.once == nil {
		return refused("the step %s needs itself", id), true
	} else if !begun {
		own = s.compileStep(id)
	}
	if own.term.Rolls && !s.grammar.Dice {
		return refused("the step %s is rolled or paid for, which cannot be done here", id), true
	}
	s.readsStep = true
	s.readsOpponent = s.readsOpponent || own.term.readsOpponent
	s.readsRoll = s.readsRoll || own.term.Rolls
	s.readsBattle = s.readsBattle || own.term.ReadsBattle || own.price >= 0
	found := s.register(name{
		read:    func(e *evaluation, _ formula.Member) formula.Number { return e.bout.explainStep(own).Number },
		explain: func(e *evaluation, _ formula.Member) formula.Working { return e.bout.explainStep(own) },
	})
	s.changing[found.Ref] = func(int) formula.Plan { return own.once }
	return found, true
}

// compileStep compiles a step for the site's program, since what "this" is differs from one action to the next.
func (s *site) compileStep(id string) *step {
	def := s.rs.Steps.Get(id)
	p := s.program
	index := len(p.steps)
	compiled := &step{Step: def, price: -1}
	p.steps[id] = compiled
	own := s.siteIn(p, "step", id)
	own.unsure = s.unsure
	words := wording{label: def.Title()}
	isItsContest := func(o offered) bool { return o.id == def.Check && o.ByProcedure && o.Opposed }
	contest := slices.IndexFunc(s.checks, isItsContest)
	switch {
	case index >= formula.MostSteps:
		own.fail("formula", mistake.TooMany, "64 steps in the fight")
		compiled.term = own.quick("formula", placeholder, words)
		compiled.once = compiled.term.plan
		return compiled
	case def.Check == "":
		compiled.term = own.requiredTerm("formula", def.Formula, "d20", words)
	case contest < 0 || !p.opposed:
		own.fail("check", mistake.NotAContest)
		compiled.term = own.quick("formula", placeholder, words)
	default:
		compiled.contest = s.checks[contest]
		compiled.term = own.contestTerm(compiled.contest, words)
	}
	s.reads = append(s.reads, own.valuesRead()...)
	compiled.once = formula.Once(index, own.priced(compiled))
	if def.Shared {
		p.shared |= 1 << index
	}
	return compiled
}

func (c *context) valuesRead() []gamefile.Key {
	return slices.DeleteFunc(slices.Clone(c.reads), func(k gamefile.Key) bool { return k.Kind != "value" })
}

func (s *site) contestTerm(o offered, words wording) *Term {
	at := len(s.program.contests)
	s.program.contests = append(s.program.contests, o)
	fmt.Fprintln(&s.fight.text, "contest", o.id)
	return &Term{Rolls: true, wording: words, plan: formula.Doing(func(b *formula.Bout) formula.Number {
		return formula.Whole(b.Dice.Contest(b.Sides[0].Contenders[at], b.Sides[1].Contenders[at]))
	})}
}

// priced makes a step that has a price come to 0 for one who cannot pay.
func (s *site) priced(compiled *step) formula.Plan {
	if len(compiled.Spends) == 0 && compiled.UsesUp == "" {
		return compiled.term.plan
	}
	price := Price{Tracks: map[int]int{}, Condition: s.conditionOf(compiled.UsesUp)}
	for id, amount := range compiled.Spends {
		price.Tracks[s.trackOf(id)] = max(amount, 0)
	}
	compiled.price = len(s.fight.Prices)
	compiled.term.Rolls = true
	s.fight.Prices = append(s.fight.Prices, price)
	fmt.Fprintln(&s.fight.text, price, compiled.PaidBy)
	return formula.Priced(compiled.term.plan, compiled.payer(), compiled.price)
}
