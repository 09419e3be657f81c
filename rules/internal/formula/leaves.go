package formula

import "strings"

// constant is a number as it is written.
type constant Number

func (c constant) number(*Env) Number     { return Number(c) }
func (c constant) working(*Env) Working   { return Named("", Number(c)) }
func (c constant) odds(*Env) distribution { return certain(Number(c)) }

// name is something that the scope knows.
type name Ref

func (n name) number(e *Env) Number     { return e.Scope.Read(Ref(n), e.each) }
func (n name) working(e *Env) Working   { return e.Scope.Explain(Ref(n), e.each) }
func (n name) odds(e *Env) distribution { return certain(n.number(e)) }

// Lender is a scope in which some names stand for dice, such as a weapon's damage.
type Lender interface {
	// Lend gives a formula without names.
	Lend(name Ref, each Member) *Formula
}

// borrowed is a name that stands for dice.
type borrowed Ref

func (b borrowed) dice(e *Env) node {
	f := e.Scope.(Lender).Lend(Ref(b), e.each)
	if f == nil || !e.Spend(Effort(f.size)*perCharacter) {
		return constant{}
	}
	return f.root
}

func (b borrowed) number(e *Env) Number     { return b.dice(e).number(e) }
func (b borrowed) working(e *Env) Working   { return b.dice(e).working(e) }
func (b borrowed) odds(e *Env) distribution { return b.dice(e).odds(e) }

// labelled is a term that a working shows as one figure: sum(stat, each.cost)[stats].
type labelled struct {
	term  node
	label string
	rolls bool
}

func (l labelled) number(e *Env) Number     { return l.term.number(e) }
func (l labelled) odds(e *Env) distribution { return l.term.odds(e) }

func (l labelled) working(e *Env) Working {
	if !l.rolls {
		return Change(l.label, l.number(e))
	}
	return l.term.working(e).because(l.label)
}

// opposing is a term of the opponent's.
type opposing struct{ term node }

func (e *Env) changeSides() {
	e.Scope, e.Opponent = e.Opponent, e.Scope
	e.own, e.other = e.other, e.own
}

func (o opposing) number(e *Env) Number {
	e.changeSides()
	defer e.changeSides()
	return o.term.number(e)
}

func (o opposing) working(e *Env) Working {
	e.changeSides()
	defer e.changeSides()
	w := o.term.working(e)
	return joined(w.Number, single, "the opponent's "+strings.TrimPrefix(w.beside(single), "the "), w)
}

func (o opposing) odds(e *Env) distribution { return certain(o.number(e)) }
