package formula

// Nearly all of a fight's arithmetic is on small integers. Where that is known beforehand, its code need not look for
// fractions or for overflow. These functions are kept from being inlined, as the compiler would then inline nothing
// within their closures.

// bitsOfAny is the bits that hold any of some operands, or none if one may not be an integer.
func bitsOfAny(operands ...operand) (most int) {
	for _, o := range operands {
		if o.bits == 0 {
			return 0
		}
		most = max(most, o.bits)
	}
	return most
}

//go:noinline
func ofIntegers(op *operator, first, second operand) operand {
	x, y := first.code, second.code
	bits := bitsOfAny(first, second)
	switch {
	case op == atLeast || op == above:
		return ordered(first, y, op == above, false)
	case op == below || op == atMost:
		return ordered(first, y, op == atMost, true)
	case op == equal:
		return asking(func(b *Bout) Number { return Truth(x.of(b).top == y.of(b).top) })
	case op == higher:
		return counting(bits, func(b *Bout) Number { return Number{top: max(x.of(b).top, y.of(b).top)} })
	case op == lower:
		return counting(bits, func(b *Bout) Number { return Number{top: min(x.of(b).top, y.of(b).top)} })
	case op == multiply && first.bits+second.bits <= mostBits:
		return counting(first.bits+second.bits, func(b *Bout) Number { return Number{top: x.of(b).top * y.of(b).top} })
	case bits == mostBits:
	case op == add:
		return counting(bits+1, func(b *Bout) Number { return Number{top: x.of(b).top + y.of(b).top} })
	case op == subtract && second.reads != nil:
		side, at := second.reads.Side&1, second.reads.At
		return counting(bits+1, func(b *Bout) Number { return Whole(int(x.of(b).top) - b.States[side].Own[at]) })
	case op == subtract:
		return counting(bits+1, func(b *Bout) Number { return Number{top: x.of(b).top - y.of(b).top} })
	}
	return ofNumbers(op, x, y)
}

// ordered is for ≥ and >, or for the opposite of either.
//
//go:noinline
func ordered(first operand, y code, isStrict, isOpposite bool) operand {
	x := first.code
	least := Truth(isStrict).top // that the difference must be
	if slot := first.reads; slot != nil && y.work == nil {
		side, at := slot.Side&1, slot.At
		return asking(func(b *Bout) Number {
			return Truth(int64(b.States[side].Own[at])-b.fixed[y.at].top >= least != isOpposite)
		})
	}
	return asking(func(b *Bout) Number { return Truth(x.of(b).top-y.of(b).top >= least != isOpposite) })
}

//go:noinline
func dividedDown(top, bottom operand) operand {
	x, y := top.code, bottom.code
	exactly := func(b *Bout, x, y Number) Number { return down.apply(divide.apply(&b.env, x, y)) }
	if bitsOfAny(top, bottom) == 0 {
		return doing(func(b *Bout) Number { return exactly(b, x.of(b), y.of(b)) })
	}
	return counting(top.bits, func(b *Bout) Number {
		x, y := x.of(b), y.of(b)
		if y.top > 0 {
			return Whole(Number{x.top, y.top - 1}.Down())
		}
		return exactly(b, x, y)
	})
}
