package formula

// Each node is made quick by way of the terms within it. [Compiler.term] has dealt with any that stay the same.

func (c constant) quick(*Compiler, int) Quick        { return func(*Bout) Number { return Number(c) } }
func (n name) quick(q *Compiler, side int) Quick     { return q.Changing(Ref(n), side) }
func (o opposing) quick(q *Compiler, side int) Quick { return q.term(o.term, 1-side) }
func (l labelled) quick(q *Compiler, side int) Quick { return q.term(l.term, side) }

func (thrown) quick(*Compiler, int) Quick { return nil } // only a check has a throw, and none is made quick

func (fold) quick(q *Compiler, _ int) Quick {
	q.err = errChangingSum
	return nil
}

func (n borrowed) quick(q *Compiler, side int) Quick {
	at := len(q.lent)
	q.lent = append(q.lent, n)
	return func(b *Bout) Number { return b.Sides[side].Dice[at](b) }
}

func (d dieName) quick(*Compiler, int) Quick {
	return func(b *Bout) Number {
		b.env.die = b.die
		return d.number(&b.env)
	}
}

func (u unary) quick(q *Compiler, side int) Quick {
	of := q.term(u.of, side)
	return func(b *Bout) Number { return u.apply(of(b)) }
}

func (b binary) quick(q *Compiler, side int) Quick {
	return quickPair(b.op, q.term(b.left, side), q.term(b.right, side))
}

func (x extreme) quick(q *Compiler, side int) Quick {
	best := q.term(x.terms[0], side)
	for _, term := range x.terms[1:] {
		best = quickPair(x.op, best, q.term(term, side))
	}
	return best
}

func (c choice) quick(q *Compiler, side int) Quick {
	by := q.term(c.by, side)
	branches := make([]Quick, len(c.branches))
	for i, branch := range c.branches {
		branches[i] = q.term(branch, side)
	}
	if !c.isIf {
		return func(b *Bout) Number { return branches[c.index(by(b))](b) }
	}
	then := branches[0]
	otherwise := branches[1]
	return func(b *Bout) Number {
		if by(b).True() {
			return then(b)
		}
		return otherwise(b)
	}
}

func (r rolled) quick(q *Compiler, side int) Quick {
	written, fixedCount := r.count.(constant)
	faces, fixedSides := r.sides.(constant)
	if fixedCount && fixedSides && r.isSum() && !r.explode && !r.fudge && r.keep == 0 {
		p := r.pool(&Env{}, Number(written), Number(faces))
		return func(b *Bout) Number {
			total := p.count
			for range p.count {
				total += b.Random.IntN(p.sides)
			}
			b.Rolled += p.count
			return Whole(total)
		}
	}
	count := q.term(r.count, side)
	sides := q.term(r.sides, side)
	each := q.term(dieName{}, side)
	if r.term != nil {
		each = q.term(r.term, side)
	}
	return func(b *Bout) (result Number) {
		p := r.pool(&b.env, count(b), sides(b))
		b.env.Random = b.Random
		b.env.Effort = Moment
		kept, _ := p.roll(&b.env)
		b.Rolled += p.count
		for i, face := range kept {
			b.die = die{face, i + 1}
			read := each(b)
			if r.counts {
				read = Truth(read.True())
			}
			result = r.op.onward(&b.env, i, result, read)
		}
		return result
	}
}
