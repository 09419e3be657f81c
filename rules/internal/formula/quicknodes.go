package formula

// Each node is made quick by way of the terms within it. [Compiler.term] has dealt with any that stay the same.

func (c constant) quick(*Compiler, int) Plan {
	o := doing(func(*Bout) Number { return Number(c) })
	if arePlain([]Number{Number(c)}) {
		o.bits = pairBits
	}
	return func(*variant) operand { return o }
}

func (n name) quick(q *Compiler, side int) Plan     { return q.Changing(Ref(n), side) }
func (o opposing) quick(q *Compiler, side int) Plan { return q.term(o.term, 1-side) }
func (l labelled) quick(q *Compiler, side int) Plan { return q.term(l.term, side) }

func (fold) quick(q *Compiler, side int) Plan {
	q.err = errChangingSum
	return constant{}.quick(q, side)
}

func (n borrowed) quick(q *Compiler, side int) Plan {
	at := len(q.lent[side])
	q.lent[side] = append(q.lent[side], n)
	roll := func(b *Bout) Number { return b.Sides[side].dice[at](b) }
	rolls := q.keep(func(b *Bout) Number { return Truth(b.Sides[side].rolls[at]) })
	plain := q.keep(func(b *Bout) Number {
		if b.Sides[side].rolls[at] {
			return Number{}
		}
		return roll(b)
	})
	return func(v *variant) operand { return v.either(rolls(v), Doing(roll), plain) }
}

func (d dieName) quick(*Compiler, int) Plan {
	read := counting(slotBits, func(b *Bout) Number { return Whole(b.env.die.face) })
	if d.place {
		read.work = func(b *Bout) Number { return Whole(b.env.die.place) }
	}
	return func(*variant) operand { return read }
}

func (t thrown) quick(*Compiler, int) Plan {
	read := doing(func(b *Bout) Number { return b.readings[t.index] })
	if t.index > 0 && t.throw.readings[t.index].counts {
		read.bits = diceBits
	}
	return func(*variant) operand { return read }
}

func (u unary) quick(q *Compiler, side int) Plan {
	if quotient, isOne := u.of.(binary); isOne && quotient.op == divide && u.transform == down {
		top, bottom := q.term(quotient.left, side), q.term(quotient.right, side)
		return func(v *variant) operand { return dividedDown(top(v), bottom(v)) }
	}
	plan := q.term(u.of, side)
	return func(v *variant) operand { return v.transformed(u.transform, plan(v)) }
}

//go:noinline
func (v *variant) transformed(by *transform, o operand) operand {
	term := o.code
	switch holds, isKnown := v.holds(o); {
	case by != not:
		return doing(func(b *Bout) Number { return by.apply(term.of(b)) })
	case isKnown:
		return truth(!holds)
	}
	return asking(func(b *Bout) Number { return Truth(!term.of(b).True()) })
}

func (b binary) quick(q *Compiler, side int) Plan {
	return paired(b.op, q.term(b.left, side), q.term(b.right, side))
}

func (x extreme) quick(q *Compiler, side int) Plan {
	best := q.term(x.terms[0], side)
	for _, term := range x.terms[1:] {
		best = paired(x.op, best, q.term(term, side))
	}
	return best
}

func (c choice) quick(q *Compiler, side int) Plan {
	const mostIfs = 8
	if !c.isIf && len(c.branches) <= mostIfs && q.lifeOf(c.by) != forTheMoment && !q.pairing {
		return q.term(c.asIfs(), side)
	}
	by := q.term(c.by, side)
	plans := make([]Plan, len(c.branches))
	for i, branch := range c.branches {
		plans[i] = q.term(branch, side)
	}
	if c.isIf {
		return func(v *variant) operand { return v.either(by(v), plans[0], plans[1]) }
	}
	return func(v *variant) operand {
		index := by(v).code
		branches := make([]operand, len(plans))
		for i, plan := range plans {
			branches[i] = plan(v)
		}
		return counting(bitsOfAny(branches...), func(b *Bout) Number { return branches[c.index(index.of(b))].of(b) })
	}
}

// asIfs is a pick as a chain of ifs, of which a pair's code keeps only the branch that is taken.
func (c choice) asIfs() node {
	last := len(c.branches) - 1
	chain := c.branches[last]
	for i := last - 1; i >= 0; i-- {
		isThis := binary{op: below, left: c.by, right: constant(Whole(i + 2))}
		chain = choice{by: isThis, branches: []node{c.branches[i], chain}, isIf: true}
	}
	return chain
}

func (v *variant) either(test operand, first, second Plan) operand {
	switch holds, isKnown := v.holds(test); {
	case isKnown && holds:
		return first(v)
	case isKnown:
		return second(v)
	}
	one, other := first(v), second(v)
	by, then, otherwise := test.code, one.code, other.code
	return counting(bitsOfAny(one, other), func(b *Bout) Number {
		if by.of(b).True() {
			return then.of(b)
		}
		return otherwise.of(b)
	})
}
