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
		case op == subtract && right.reads != nil:
			return doing(lessSlot(left.code, right.reads.Side&1, right.reads.At))
		case op == atLeast || op == above:
			return asking(ordered(op, left, right.code, false))
		case op == below:
			return asking(ordered(atLeast, left, right.code, true))
		case op == atMost:
			return asking(ordered(above, left, right.code, true))
		case op == equal:
			return asking(arithmetic(op, left.code, right.code))
		}
		return doing(arithmetic(op, left.code, right.code))
	}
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

// small reports whether two numbers are integers that can be added or multiplied as they are.
func small(a, b Number) bool {
	const half = 1 << 29
	return uint64(a.below|b.below)|uint64((a.top+half)|(b.top+half))>>30 == 0
}

// The functions below are written out for small integers, since a call more for each operator doubles a fight's time.
// They are kept from being inlined, as the compiler would then inline nothing within their closures.

// ordered is for ≥ and >, or for the opposite of either.
//
//go:noinline
func ordered(op *operator, first operand, right code, isOpposite bool) work {
	left := first.code
	least := int64(Truth(op == above).Down()) // that the difference must be
	if slot := first.reads; slot != nil && right.work == nil {
		side, at := slot.Side&1, slot.At
		return func(b *Bout) Number {
			x, y := Whole(b.States[side].Own[at]), b.fixed[right.at]
			if y.IsWhole() {
				return Truth(x.top-y.top >= least != isOpposite)
			}
			return Truth(op.apply(&b.env, x, y).True() != isOpposite)
		}
	}
	return func(b *Bout) Number {
		x, y := left.of(b), right.of(b)
		if small(x, y) {
			return Truth(x.top-y.top >= least != isOpposite)
		}
		return Truth(op.apply(&b.env, x, y).True() != isOpposite)
	}
}

//go:noinline
func lessSlot(left code, side, at int) work {
	return func(b *Bout) Number {
		x := left.of(b)
		y := Whole(b.States[side].Own[at])
		if small(x, y) {
			return Number{top: x.top - y.top}
		}
		return subtract.apply(&b.env, x, y)
	}
}

//go:noinline
func dividedDown(top, bottom code) work {
	return func(b *Bout) Number {
		x, y := top.of(b), bottom.of(b)
		if small(x, y) && y.top > 0 {
			return Whole(Number{x.top, y.top - 1}.Down())
		}
		return down.apply(divide.apply(&b.env, x, y))
	}
}

//go:noinline
func arithmetic(op *operator, left, right code) work {
	switch op {
	case add:
		return func(b *Bout) Number {
			x, y := left.of(b), right.of(b)
			if small(x, y) {
				return Number{top: x.top + y.top}
			}
			return op.apply(&b.env, x, y)
		}
	case subtract:
		return func(b *Bout) Number {
			x, y := left.of(b), right.of(b)
			if small(x, y) {
				return Number{top: x.top - y.top}
			}
			return op.apply(&b.env, x, y)
		}
	case multiply:
		return func(b *Bout) Number {
			x, y := left.of(b), right.of(b)
			if small(x, y) {
				return Number{top: x.top * y.top}
			}
			return op.apply(&b.env, x, y)
		}
	case higher:
		return func(b *Bout) Number {
			x, y := left.of(b), right.of(b)
			if small(x, y) {
				return Number{top: max(x.top, y.top)}
			}
			return op.apply(&b.env, x, y)
		}
	}
	return func(b *Bout) Number {
		x, y := left.of(b), right.of(b)
		switch {
		case op == equal && small(x, y):
			return Truth(x.top == y.top)
		case op == lower && small(x, y):
			return Number{top: min(x.top, y.top)}
		}
		return op.apply(&b.env, x, y)
	}
}
