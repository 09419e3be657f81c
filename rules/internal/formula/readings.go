package formula

// die is one die, while dice are read singly.
type die struct{ face, place int }

// dieName is "die", or "die.place".
type dieName struct{ place bool }

func (d dieName) number(e *Env) Number {
	if d.place {
		return Whole(e.die.place)
	}
	return Whole(e.die.face)
}

func (d dieName) working(*Env) Working {
	if d.place {
		return Unknown("its position")
	}
	return Unknown("the die")
}

func (d dieName) odds(e *Env) distribution { return certain(d.number(e)) }

// reading is a way to make one number of some dice: their sum, a count, or the highest or lowest of a term for each.
type reading struct {
	op      *operator
	term    node // none is the die itself
	work    Effort
	counts  bool
	byPlace bool // the term reads die.place
}

// isSum reports whether the dice are simply added up.
func (r reading) isSum() bool { return r.term == nil && r.op == add }

func (r reading) of(e *Env, d die) Number {
	if r.term == nil {
		return Whole(d.face)
	}
	if !e.Spend(r.work) {
		return Number{}
	}
	outer := e.die
	e.die = d
	n := r.term.number(e)
	e.die = outer
	if r.counts {
		return Truth(n.True())
	}
	return n
}

func (r reading) ofAll(e *Env, faces []int) (result Number) {
	for i, face := range faces {
		result = r.op.onward(e, i, result, r.of(e, die{face, i + 1}))
	}
	return result
}

// describe says what is read of some dice.
func (r reading) describe(e *Env, dice string) string {
	verb := r.op.sign
	switch {
	case r.isSum():
		return dice
	case r.term == nil:
		return "the " + verb + " of " + dice
	case r.counts:
		return "the count of " + dice + " where " + r.term.working(e).beside(compared)
	case r.op == add:
		verb = "sum"
	}
	return "the " + verb + " over " + dice + " of (" + r.term.working(e).text + ")"
}

// rolled is dice, and the way that they are read.
type rolled struct {
	*dice
	reading
}

func (r rolled) number(e *Env) Number {
	return r.ofAll(e, r.poolIn(e).roll(e).kept)
}

func (r rolled) working(e *Env) Working {
	if e.Random == nil && e.Dice == nil {
		count := r.count.working(e)
		sides := r.sides.working(e)
		threshold := r.thresholdTerm().working(e)
		if count.unrolled || sides.unrolled || threshold.unrolled {
			howMany := "(" + count.text + ")"
			if count.text == "1" {
				howMany = ""
			}
			text := r.written(howMany+"d"+sides.beside(single), typedSigns[r.addsIf]+threshold.text)
			return Unknown(r.describe(e, text))
		}
		return Unknown(r.describe(e, r.poolIn(e).String()))
	}
	p := r.poolIn(e)
	faces := p.roll(e)
	total := Named("", r.ofAll(e, faces.kept))
	if len(faces.kept) == 1 && len(faces.dropped)+len(faces.rerolled) == 0 && r.term == nil {
		return joined(total.Number, single, total.text+" ("+p.String()+")")
	}
	return joined(total.Number, total.holds, total.text+" ("+p.String()+": "+faces.String()+")")
}

func (r rolled) odds(e *Env) distribution {
	var all tally
	sides := r.sides.odds(e)
	threshold := r.thresholdTerm().number(e)
	for _, count := range r.count.odds(e) {
		for _, side := range sides {
			if e.Spend(perOutcome) {
				p := r.pool(e, count.number, side.number, threshold)
				all.include(e, p.odds(e, r.reading), count.chance*side.chance)
			}
		}
	}
	return all.distribution()
}
