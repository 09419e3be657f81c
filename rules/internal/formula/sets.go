package formula

// fold is a sum, a count, or the highest or lowest, over the members of a set. Over none it gives 0.
type fold struct {
	op    *operator
	set   Ref
	title string // of the set, as a working names the result
	term  node
	work  Effort // of the term, for each member
	brief bool   // a working gives only the result
	rolls bool
}

// next comes to a member of the set, and reports whether there is one.
func (f fold) next(e *Env, index int) bool {
	e.each = Member{f.set, index}
	return index < e.Scope.Size(f.set) && e.Spend(f.work)
}

func (f fold) number(e *Env) (result Number) {
	outer := e.each
	for i := 0; f.next(e, i); i++ {
		result = f.op.onward(e, i, result, f.term.number(e))
	}
	e.each = outer
	return result
}

// onward folds in the term of a member, or of a die.
func (op *operator) onward(e *Env, index int, sofar, term Number) Number {
	if index == 0 {
		return term
	}
	return op.apply(e, sofar, term)
}

func (f fold) working(e *Env) Working {
	const mostListed, slowerBy = 12, 30
	size := e.Scope.Size(f.set)
	switch {
	case f.rolls && e.Random == nil:
		return Unknown(f.title)
	case f.brief || size == 0 || size > mostListed || f.work*slowerBy > Moment/1000:
		return Change(f.title, f.number(e))
	}
	outer := e.each
	var terms []Working
	for i := 0; f.next(e, i) && e.Spend(f.work*slowerBy); i++ {
		terms = append(terms, f.term.working(e))
	}
	e.each = outer
	if f.op != add && terms != nil {
		return bestOf(e, f.op, terms)
	}
	if sum := Sum(terms...); !sum.quiet {
		return sum
	}
	return Change(f.title, Number{})
}

func (f fold) odds(e *Env) distribution {
	outer := e.each
	result := certain(Number{})
	for i := 0; f.next(e, i); i++ {
		if term := f.term.odds(e); i == 0 {
			result = term
		} else {
			result = e.combined(f.op, result, term)
		}
	}
	e.each = outer
	return result
}
