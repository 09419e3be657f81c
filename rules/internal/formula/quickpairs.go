package formula

// paired leaves out what a known 0 makes needless. It never leaves out dice that the plain formula would roll.
func paired(op *operator, first, second Plan) Plan {
	if op == and || op == or {
		return func(v *variant) operand { return v.joined(op == or, first(v), second) }
	}
	return func(v *variant) operand {
		left, right := first(v), second(v)
		switch {
		case (op == add || op == subtract) && v.isZero(right):
			return left
		case op == add && v.isZero(left):
			return right
		case left.bits > 0 && right.bits > 0:
			return ofIntegers(op, left, right)
		}
		return ofNumbers(op, left.code, right.code)
	}
}

//go:noinline
func ofNumbers(op *operator, left, right code) operand {
	do := func(b *Bout) Number { return op.apply(&b.env, left.of(b), right.of(b)) }
	if op.holds == compared {
		return asking(do)
	}
	return doing(do)
}

// joined is "or" if a left side that holds settles it, and "and" if one that does not hold does.
func (v *variant) joined(settledBy bool, left operand, second Plan) operand {
	holds, isKnown := v.holds(left)
	if isKnown && holds == settledBy {
		return truth(settledBy)
	}
	right := second(v)
	if isKnown {
		return v.asTest(right)
	}
	if holds, isKnown := v.holds(right); isKnown && holds != settledBy {
		return v.asTest(left)
	}
	x, y := left.code, right.code
	return asking(func(b *Bout) Number {
		if x.of(b).True() == settledBy {
			return Truth(settledBy)
		}
		return Truth(y.of(b).True())
	})
}

func (v *variant) asTest(o operand) operand {
	if holds, isKnown := v.holds(o); isKnown {
		return truth(holds)
	}
	if o.isTest {
		return o
	}
	term := o.code
	return asking(func(b *Bout) Number { return Truth(term.of(b).True()) })
}
