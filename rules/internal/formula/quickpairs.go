package formula

// small reports whether two numbers are integers that can be added or multiplied as they are.
func small(a, b Number) bool {
	const half = 1 << 29
	return uint64(a.below|b.below)|uint64(a.top+half)>>30|uint64(b.top+half)>>30 == 0
}

// quickPair has the usual operators written out for small integers, which halves the time of a fight.
func quickPair(op *operator, left, right operand) Quick {
	switch op {
	case and:
		return func(b *Bout) Number { return Truth(left.of(b).True() && right.of(b).True()) }
	case or:
		return func(b *Bout) Number { return Truth(left.of(b).True() || right.of(b).True()) }
	case add:
		return onIntegers(op, left, right, func(x, y int64) Number { return Number{top: x + y} })
	case subtract:
		return onIntegers(op, left, right, func(x, y int64) Number { return Number{top: x - y} })
	case multiply:
		return onIntegers(op, left, right, func(x, y int64) Number { return Number{top: x * y} })
	case higher:
		return onIntegers(op, left, right, func(x, y int64) Number { return Number{top: max(x, y)} })
	case lower:
		return onIntegers(op, left, right, func(x, y int64) Number { return Number{top: min(x, y)} })
	case equal:
		return onIntegers(op, left, right, func(x, y int64) Number { return Truth(x == y) })
	case below:
		return onIntegers(op, left, right, func(x, y int64) Number { return Truth(x < y) })
	case atMost:
		return onIntegers(op, left, right, func(x, y int64) Number { return Truth(x <= y) })
	case above:
		return onIntegers(op, left, right, func(x, y int64) Number { return Truth(x > y) })
	case atLeast:
		return onIntegers(op, left, right, func(x, y int64) Number { return Truth(x >= y) })
	}
	return func(b *Bout) Number { return op.apply(&b.env, left.of(b), right.of(b)) }
}

func onIntegers(op *operator, left, right operand, apply func(x, y int64) Number) Quick {
	return func(b *Bout) Number {
		x, y := left.of(b), right.of(b)
		if small(x, y) {
			return apply(x.top, y.top)
		}
		return op.apply(&b.env, x, y)
	}
}
