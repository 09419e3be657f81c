package formula

func (r rolled) quick(q *Compiler, side int) Plan {
	written, fixedCount := r.count.(constant)
	faces, fixedSides := r.sides.(constant)
	if fixedCount && fixedSides && r.isSum() && r.isOrdinary() {
		plain := r.pool(&Env{}, Number(written), Number(faces), Number{})
		sum := counting(diceBits, plain.quickSum())
		if plain.count == 1 {
			sum.die = &plain
		}
		return func(*variant) operand { return sum }
	}
	throw := r.dice.quickRoll(q, side)
	reading := r.reading.quickRead(q, side)
	return func(v *variant) operand {
		roll, read := throw(v), reading(v)
		return doing(func(b *Bout) Number { return read(b, roll(b)) })
	}
}

// quickSum is for plain dice, which most of a fight's are.
//
//go:noinline
func (p pool) quickSum() work {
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

type (
	// quickRoll gives the dice that are kept. The next roll overwrites them.
	quickRoll = func(*Bout) []int
	// quickRead gives what some dice come to.
	quickRead = func(*Bout, []int) Number
)

func (d *dice) quickRoll(q *Compiler, side int) func(*variant) quickRoll {
	howMany := q.term(d.count, side)
	ofWhat := q.term(d.sides, side)
	explodesAt := q.term(d.thresholdTerm(), side)
	return func(v *variant) quickRoll {
		count := howMany(v).code
		sides := ofWhat(v).code
		threshold := explodesAt(v).code
		return func(b *Bout) []int {
			p := d.pool(&b.env, count.of(b), sides.of(b), threshold.of(b))
			kept, _ := p.rollInto(b.faces[:], nil, b.Dice.side)
			return kept
		}
	}
}

func (r reading) quickRead(q *Compiler, side int) func(*variant) quickRead {
	plan := q.term(dieName{}, side)
	if r.term != nil {
		plan = q.term(r.term, side)
	}
	return func(v *variant) quickRead {
		each := plan(v).code
		return func(b *Bout, faces []int) Number { return r.readEach(b, each, faces) }
	}
}

func (r reading) readEach(b *Bout, each code, faces []int) (result Number) {
	var own [MostDice / 5]int // a step in the term may roll, and so overwrite them
	for i, face := range append(own[:0], faces...) {
		b.env.die = die{face, i + 1}
		read := each.of(b)
		if r.counts {
			read = Truth(read.True())
		}
		if r.op == add && small(result, read) {
			result.top += read.top
		} else {
			result = r.op.onward(&b.env, i, result, read)
		}
	}
	return result
}

// CompileThrow gives a plan that rolls a check's dice for the formulas that read them, which must all have been parsed.
func (q *Compiler) CompileThrow(t *Throw) (Plan, error) {
	d, ok := t.singly()
	if !ok || !t.isReadSingly() {
		plan, err := q.Compile(t.roll)
		return func(v *variant) operand {
			sum := plan(v).code
			return doing(func(b *Bout) Number {
				b.readings[0] = Whole(sum.of(b).Down())
				return b.readings[0]
			})
		}, err
	}
	q.err = nil
	throw := d.quickRoll(q, 0)
	var readings []func(*variant) quickRead
	for _, r := range t.readings {
		readings = append(readings, r.quickRead(q, 0))
	}
	return func(v *variant) operand {
		var reads []quickRead
		for _, reading := range readings {
			reads = append(reads, reading(v))
		}
		return doing(readingAll(throw(v), reads))
	}, q.err
}

func readingAll(roll quickRoll, reads []quickRead) work {
	return func(b *Bout) Number {
		faces := roll(b)
		for i, read := range reads {
			b.readings[i] = read(b, faces)
		}
		return b.readings[0]
	}
}

// small reports whether two numbers are integers that can be added as they are.
func small(a, b Number) bool {
	const half = 1 << 29
	return uint64(a.below|b.below)|uint64((a.top+half)|(b.top+half))>>30 == 0
}
