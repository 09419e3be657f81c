package formula

import (
	"slices"
	"strings"

	"traitsmith/rules/words"
)

func (c constant) tell(*Env) Account {
	a := figure("", Number(c), false)
	if a.terms != nil {
		a.terms[0].isLiteral = true
	}
	return a
}

func (n name) tell(e *Env) Account {
	w := n.working(e)
	if w.step != nil {
		return *w.step
	}
	a := figure(w.label, w.Number, false)
	a.isTest = w.test
	if w.Number.True() {
		a.because = w.label
	}
	return a
}

func (b borrowed) tell(e *Env) Account { return b.dice(e).tell(e) }
func (d dieName) tell(e *Env) Account  { return figure("", d.number(e), false) }
func (f fold) tell(e *Env) Account     { return figure(f.title, f.number(e), f.rolls) }
func (t thrown) tell(e *Env) Account   { return rollOf(t.number(e), "") }

func (r rolled) tell(e *Env) Account {
	p := r.poolIn(e)
	switch n := r.ofAll(e, p.roll(e).kept); {
	case r.counts:
		return rollOf(n, strings.TrimPrefix(words.Count(n.Down(), "success"), n.String())+" on "+p.String())
	case p.count > 1 || p.reroll.op != nil || p.addsIf != nil:
		return rollOf(n, " on "+p.String())
	default:
		return rollOf(n, "")
	}
}

func rollOf(n Number, dice string) Account {
	return Account{Number: n, terms: []term{{figure: n.String() + dice, isRoll: true}}, byDice: true}
}

// tell gives a sum with dice in it a line of its own.
func (l labelled) tell(e *Env) Account {
	whole := l.term.tell(e)
	if whole.byDice && whole.isArithmetic() && e.Note != nil {
		e.Note(l.label, whole)
		whole.trials = nil
	}
	a := figure(l.label, whole.Number, whole.byDice && !whole.isTest)
	a.trials = whole.trials
	return a
}

func (o opposing) tell(e *Env) Account {
	e.changeSides()
	defer e.changeSides()
	return o.term.tell(e)
}

func (c choice) tell(e *Env) Account {
	by := c.by.tell(e)
	a := c.branches[c.index(by.Number)].tell(e)
	a.trials = slices.Concat(withoutAsides(by.trials), a.trials)
	return a
}

func withoutAsides(trials []trial) []trial {
	return slices.DeleteFunc(slices.Clone(trials), func(t trial) bool { return t.isAside })
}

// tell gives the term that counts. Dice that a limit has overruled are still told.
func (x extreme) tell(e *Env) Account {
	best := x.terms[0].tell(e)
	for _, next := range x.terms[1:] {
		other := next.tell(e)
		trials := slices.Concat(best.trials, other.trials)
		if x.op.apply(e, best.Number, other.Number) != best.Number {
			best, other = other, best
		}
		if other.byDice && !best.byDice {
			other.Number = best.Number
			other.remark = "which counts as"
			best = other
		}
		best.trials = trials
	}
	return best
}

var opposites = map[*operator]*operator{
	atMost: above, above: atMost, atLeast: below, below: atLeast, equal: unequal, unequal: equal,
}

var mirrored = map[*operator]*operator{
	atMost: atLeast, atLeast: atMost, above: below, below: above, equal: equal, unequal: unequal,
}

func (u unary) tell(e *Env) Account {
	a := u.of.tell(e)
	n := u.apply(a.Number)
	switch u.transform {
	case minus:
		a = a.negated()
	case not:
		a = Account{trials: slices.Clone(a.trials), isTest: true, byDice: a.byDice, because: a.because}
		for i, t := range a.trials {
			a.trials[i].op = opposites[t.op]
		}
	case up, down, nearest:
		if n != a.Number {
			a.remark = "rounded to"
		}
	default:
		return figure("", n, a.byDice)
	}
	a.Number = n
	return a
}

func (a Account) negated() Account {
	a = a.asOperand()
	a.Number = a.Number.negated()
	a.terms = slices.Clone(a.terms)
	for i := range a.terms {
		a.terms[i].isMinus = !a.terms[i].isMinus
	}
	return a
}

// asOperand is an account whose terms add up to its number.
func (a Account) asOperand() Account {
	if a.remark == "" && !a.isTest {
		return a
	}
	plain := figure("", a.Number, a.byDice && !a.isTest)
	plain.trials = withoutAsides(a.trials)
	return plain
}

func (b binary) tell(e *Env) Account {
	left := b.left.tell(e)
	if b.op.settledBy(left.Number) { // nobody is asked for dice that decide nothing
		left.Number = Truth(left.Number.True())
		left.isTest = true
		return left
	}
	right := b.right.tell(e)
	var a Account
	switch {
	case b.op == and || b.op == or:
		a = Account{isTest: true, because: right.because, trials: withoutAsides(left.trials)}
		if !b.op.settledBy(right.Number) {
			right.trials = withoutAsides(right.trials)
		}
		a.trials = append(a.trials, right.trials...)
	case b.op.holds == compared:
		a = compare(b.op, left, right)
	case b.op == add:
		a = left.plus(right)
	case b.op == subtract:
		a = left.plus(right.negated())
	default:
		a = product(b.op, left.asOperand(), right.asOperand(), b.op.apply(e, left.Number, right.Number))
	}
	a.Number = b.op.apply(e, left.Number, right.Number)
	a.byDice = left.byDice || right.byDice
	return a
}

func (a Account) plus(other Account) Account {
	a = a.asOperand()
	other = other.asOperand()
	return Account{terms: slices.Concat(a.terms, other.terms), trials: slices.Concat(a.trials, other.trials)}
}

func product(op *operator, left, right Account, n Number) (a Account) {
	factor := func(a Account) string {
		if len(a.terms) > 1 && a.byDice {
			return "(" + a.Sum() + ")"
		} else if len(a.terms) > 1 {
			return a.Number.String()
		}
		return a.Sum()
	}
	switch {
	case !right.byDice && right.Number == Whole(1):
		a = left
	case !left.byDice && !right.byDice:
		a = figure("", n, false)
	default:
		a.terms = []term{{figure: factor(left) + " " + op.sign + " " + factor(right)}}
	}
	a.trials = slices.Concat(left.trials, right.trials)
	return a
}

// compare leaves out the question whether a step that has its own line is above 0, since that line answers it.
func compare(op *operator, left, right Account) Account {
	a := Account{isTest: true, trials: slices.Concat(left.trials, right.trials)}
	if !left.byDice || right.hasRoll() && !left.hasRoll() {
		left, right, op = right, left, mirrored[op]
	}
	isStep := len(left.terms) == 1 && left.terms[0].isStep
	isLiteral := len(right.terms) == 0 || len(right.terms) == 1 && right.terms[0].isLiteral
	if left.byDice && (left.hasRoll() || !isStep || len(right.terms) > 0) {
		isAside := isStep && left.IsRoll() && isLiteral
		a.trials = append(a.trials, trial{op: op, left: left, right: right, isAside: isAside})
	}
	return a
}
