package formula

func (r rolled) quick(q *Compiler, side int) operand {
	written, fixedCount := r.count.(constant)
	faces, fixedSides := r.sides.(constant)
	if fixedCount && fixedSides && r.isSum() && !r.explode && !r.fudge && r.keep == 0 {
		return operand{work: r.pool(&Env{}, Number(written), Number(faces)).quickSum()}
	}
	roll := r.dice.quickRoll(q, side)
	read := r.reading.quickRead(q, side)
	return operand{work: func(b *Bout) Number { return read(b, roll(b)) }}
}

// quickSum is for plain dice, which most of a fight's are.
func (p pool) quickSum() Quick {
	return func(b *Bout) Number {
		dice := b.Dice
		total := 0
		if dice.Source != nil {
			for range p.count {
				total += dice.side(p)
			}
			return Whole(total)
		}
		for range p.count {
			total += 1 + dice.Below(p.sides)
		}
		dice.Rolled += p.count
		return Whole(total)
	}
}

// quickRoll gives the dice that are kept. The next roll overwrites them.
func (d *dice) quickRoll(q *Compiler, side int) func(*Bout) []int {
	count := q.term(d.count, side)
	sides := q.term(d.sides, side)
	return func(b *Bout) []int {
		kept, _ := d.pool(&b.env, count.of(b), sides.of(b)).rollInto(b.faces[:], b.Dice.side)
		return kept
	}
}

func (r reading) quickRead(q *Compiler, side int) func(*Bout, []int) Number {
	each := q.term(dieName{}, side)
	if r.term != nil {
		each = q.term(r.term, side)
	}
	return func(b *Bout, faces []int) (result Number) {
		var own [MostDice / 5]int // a step in the term may roll, and so overwrite them
		for i, face := range append(own[:0], faces...) {
			b.env.die = die{face, i + 1}
			read := each.of(b)
			if r.counts {
				read = Truth(read.True())
			}
			result = r.op.onward(&b.env, i, result, read)
		}
		return result
	}
}

// CompileThrow gives a function that rolls a check's dice for the formulas that read them, which must all have been
// parsed.
func (q *Compiler) CompileThrow(t *Throw) (func(*Bout), error) {
	d, ok := t.singly()
	if !ok || !t.isReadSingly() {
		sum, err := q.Compile(t.roll)
		return func(b *Bout) { b.readings[0] = Whole(sum(b).Down()) }, err
	}
	q.err = nil
	roll := d.quickRoll(q, 0)
	var reads []func(*Bout, []int) Number
	for _, r := range t.readings {
		reads = append(reads, r.quickRead(q, 0))
	}
	return func(b *Bout) {
		faces := roll(b)
		for i, read := range reads {
			b.readings[i] = read(b, faces)
		}
	}, q.err
}
