package formula

// operator is a sign between two terms.
type operator struct {
	sign  string // as a working shows it
	holds tightness
	apply func(e *Env, a, b Number) Number
}

var (
	add      = &operator{"+", summed, func(e *Env, a, b Number) Number { return e.checked(a.plus(b)) }}
	subtract = &operator{"−", summed, func(e *Env, a, b Number) Number { return e.checked(a.plus(b.negated())) }}
	multiply = &operator{"×", multiplied, func(e *Env, a, b Number) Number { return e.checked(a.times(b)) }}
	divide   = &operator{"÷", multiplied, func(e *Env, a, b Number) Number {
		if !b.True() {
			e.fail(ErrDivision)
			return Number{}
		}
		return e.checked(a.times(b.inverse()))
	}}

	equal   = comparison("equals", func(order int) bool { return order == 0 })
	unequal = comparison("is not", func(order int) bool { return order != 0 })
	below   = comparison("is less than", func(order int) bool { return order < 0 })
	atMost  = comparison("is at most", func(order int) bool { return order <= 0 })
	above   = comparison("is more than", func(order int) bool { return order > 0 })
	atLeast = comparison("is at least", func(order int) bool { return order >= 0 })

	and = &operator{"and", anded, func(_ *Env, a, b Number) Number { return Truth(a.True() && b.True()) }}
	or  = &operator{"or", ored, func(_ *Env, a, b Number) Number { return Truth(a.True() || b.True()) }}
)

func comparison(sign string, holds func(order int) bool) *operator {
	return &operator{sign, compared, func(_ *Env, a, b Number) Number { return Truth(holds(a.compare(b))) }}
}

// settledBy reports whether the left term alone gives the result, so that the right one is not worked out.
func (op *operator) settledBy(left Number) bool {
	return op == and && !left.True() || op == or && left.True()
}

func (op *operator) explain(e *Env, a, b Working) Working {
	var n Number
	if !a.unrolled && !b.unrolled {
		n = op.apply(e, a.Number, b.Number)
	}
	if op.holds >= compared {
		a = a.asNumber()
		b = b.asNumber()
	}
	if op.holds == summed {
		b = b.asAddend()
	}
	text := a.beside(op.holds) + " " + op.sign + " " + b.beside(op.holds+1)
	switch {
	case op.holds == summed && b.quiet || op.holds == multiplied && b.unit:
		return a
	case op == add && a.quiet || op == multiply && a.unit:
		return b
	case op == subtract && (a.quiet || b.minus && b.label != ""):
		return add.explain(e, a, opposite(b))
	case op.holds == compared: // so that 2 ≤ x ≤ 3 is not taken for a range
		text = a.beside(summed) + " " + op.sign + " " + b.beside(summed)
	case op == add && b.minus:
		text = a.beside(summed) + " " + b.text
	case op == add:
		text = a.beside(summed) + " + " + b.afterPlus()
	}
	w := joined(n, op.holds, text, a, b)
	w.minus = w.holds == summed && a.minus
	w.opener = a.opener
	return w
}

func opposite(w Working) Working {
	if w.quiet || w.minus && w.label != "" {
		return Change(w.label, w.Number.negated())
	}
	negative := joined(w.Number.negated(), summed, "− "+w.beside(rounded), w)
	negative.opener = w.label
	negative.minus = negative.holds == summed
	return negative
}

// binary is two terms and the operator between them.
type binary struct {
	op          *operator
	left, right node
}

func (b binary) number(e *Env) Number {
	left := b.left.number(e)
	if b.op.settledBy(left) {
		return Truth(left.True())
	}
	return b.op.apply(e, left, b.right.number(e))
}

func (b binary) working(e *Env) Working {
	left := b.left.working(e)
	if e.Dice != nil && b.op.settledBy(left.Number) { // nobody is asked for dice that decide nothing
		left.Number = Truth(left.Number.True())
		return left
	}
	fault := e.Fault
	right := b.right.working(e)
	if b.op.settledBy(left.Number) && e.Failure() == nil {
		e.Fault = fault // the right term is only shown
	}
	return b.op.explain(e, left, right)
}

func (b binary) odds(e *Env) distribution {
	left := b.left.odds(e)
	if len(left) == 1 && b.op.settledBy(left[0].number) {
		return certain(Truth(left[0].number.True()))
	}
	right := b.right.odds(e)
	switch {
	case b.op == add:
		return e.sum(left, right)
	case b.op == subtract:
		return e.sum(left, e.mapped(right, Number.negated))
	case b.op.holds == compared && len(left) > 1 && len(right) > 1: // by their difference, which is quick
		difference := e.sum(left, e.mapped(right, Number.negated))
		return e.mapped(difference, func(n Number) Number { return b.op.apply(e, n, Number{}) })
	}
	return e.paired(left, right, b.op.apply)
}

// transform turns one number into another.
type transform struct {
	apply   func(Number) Number
	explain func(Working) Working
}

var (
	minus = &transform{Number.negated, opposite}
	not   = &transform{func(n Number) Number { return Truth(!n.True()) }, func(w Working) Working {
		return joined(Truth(!w.Number.True()), negated, "not "+w.beside(negated), w)
	}}
	up      = rounding(Number.up, "rounded up")
	down    = rounding(Number.Down, "rounded down")
	nearest = rounding(Number.nearest, "rounded to the nearest")
)

func rounding(round func(Number) int, says string) *transform {
	apply := func(n Number) Number { return Whole(round(n)) }
	return &transform{apply, func(w Working) Working {
		switch {
		case w.Number.IsWhole() && !w.unrolled:
			return w
		case w.holds >= multiplied:
			return joined(apply(w.Number), rounded, w.text+" ("+says+")", w)
		}
		return joined(apply(w.Number), remarked, w.text+", "+says, w)
	}}
}

// stepOf reads a table of prices: its nth step, or with total, its first n together. The last step repeats.
func stepOf(table string, steps []int, total bool) *transform {
	totals := make([]int, len(steps)+1)
	for i, step := range steps {
		totals[i+1] = totals[i] + step
	}
	apply := func(n Number) Number {
		const farthest = 1_000_000_000
		count := min(n.Down(), farthest)
		listed := min(count, len(steps))
		switch {
		case listed < 1:
			return Number{}
		case total:
			return Whole(totals[listed] + (count-listed)*steps[listed-1])
		}
		return Whole(steps[listed-1])
	}
	return &transform{apply, func(w Working) Working {
		if w.unrolled {
			return Unknown(table + " for " + w.beside(single))
		}
		return Named(table, apply(w.Number)).because("for " + w.text)
	}}
}

// unary is a function of one term.
type unary struct {
	*transform
	of node
}

func (u unary) number(e *Env) Number     { return u.apply(u.of.number(e)) }
func (u unary) working(e *Env) Working   { return u.explain(u.of.working(e)) }
func (u unary) odds(e *Env) distribution { return e.mapped(u.of.odds(e), u.apply) }
