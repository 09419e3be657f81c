package formula

// Each node is made quick by way of the terms within it. [Compiler.term] has dealt with any that stay the same.

func (c constant) quick(*Compiler, int) operand {
	return operand{work: func(*Bout) Number { return Number(c) }}
}

func (n name) quick(q *Compiler, side int) operand     { return operand{work: q.Changing(Ref(n), side)} }
func (o opposing) quick(q *Compiler, side int) operand { return q.term(o.term, 1-side) }
func (l labelled) quick(q *Compiler, side int) operand { return q.term(l.term, side) }

func (fold) quick(q *Compiler, side int) operand {
	q.err = errChangingSum
	return constant{}.quick(q, side)
}

func (n borrowed) quick(q *Compiler, side int) operand {
	at := len(q.lent[side])
	q.lent[side] = append(q.lent[side], n)
	return operand{work: func(b *Bout) Number { return b.Sides[side].dice[at](b) }}
}

func (d dieName) quick(*Compiler, int) operand {
	return operand{work: func(b *Bout) Number { return d.number(&b.env) }}
}

func (t thrown) quick(*Compiler, int) operand {
	return operand{work: func(b *Bout) Number { return b.readings[t.index] }}
}

func (u unary) quick(q *Compiler, side int) operand {
	of := q.term(u.of, side)
	if u.transform == not {
		return operand{work: func(b *Bout) Number { return Truth(!of.of(b).True()) }}
	}
	return operand{work: func(b *Bout) Number { return u.apply(of.of(b)) }}
}

func (b binary) quick(q *Compiler, side int) operand {
	return operand{work: quickPair(b.op, q.term(b.left, side), q.term(b.right, side))}
}

func (x extreme) quick(q *Compiler, side int) operand {
	best := q.term(x.terms[0], side)
	for _, term := range x.terms[1:] {
		best = operand{work: quickPair(x.op, best, q.term(term, side))}
	}
	return best
}

func (c choice) quick(q *Compiler, side int) operand {
	by := q.term(c.by, side)
	branches := make([]operand, len(c.branches))
	for i, branch := range c.branches {
		branches[i] = q.term(branch, side)
	}
	if !c.isIf {
		return operand{work: func(b *Bout) Number { return branches[c.index(by.of(b))].of(b) }}
	}
	then := branches[0]
	otherwise := branches[1]
	return operand{work: func(b *Bout) Number {
		if by.of(b).True() {
			return then.of(b)
		}
		return otherwise.of(b)
	}}
}
