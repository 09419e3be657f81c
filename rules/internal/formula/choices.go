package formula

import (
	"fmt"
	"slices"
	"strings"

	"traitsmith/rules/words"
)

// choice is if or pick. Only the chosen branch is worked out.
type choice struct {
	by       node
	branches []node
	isIf     bool
	byDice   bool // the choice itself is rolled
	silent   bool // it follows only from rulings, so a working gives no reason
}

func (c choice) index(by Number) int {
	switch {
	case !c.isIf:
		return min(max(by.Down(), 1), len(c.branches)) - 1
	case by.True():
		return 0
	}
	return 1
}

func (c choice) number(e *Env) Number { return c.branches[c.index(c.by.number(e))].number(e) }

func (c choice) working(e *Env) Working {
	by := c.by.working(e)
	if by.unrolled {
		return c.unrolledWorking(e, by)
	}
	branch := c.branches[c.index(by.Number)]
	w := branch.working(e)
	_, bare := branch.(constant)
	_, named := branch.(labelled)
	speaksForItself := w.label != "" || by.label != "" && strings.Contains(w.text, by.label)
	named = named || c.isIf && speaksForItself
	isObscure := by.isDetail || by.holds >= ored && by.holds < compared // as logic is
	switch {
	case c.silent || isObscure || named || w.quiet || c.isIf && !by.Number.True():
		w.quiet = w.quiet || bare && !w.Number.True()
		w.unit = bare && w.Number == Whole(1)
		return w
	case !c.isIf:
		return w.because("for " + by.text)
	case by.label != "":
		return w.because("with " + by.label)
	}
	return w.because("since " + by.text)
}

func (c choice) unrolledWorking(e *Env, by Working) Working {
	branches := workings(e, c.branches)
	if c.isIf {
		then := branches[0].beside(ored)
		otherwise := branches[1].beside(ored)
		return Unknown(fmt.Sprintf("(%s if %s, else %s)", then, by.beside(ored), otherwise))
	}
	return Unknown("(one of " + listed(branches) + ", by " + by.beside(ored) + ")")
}

func (c choice) odds(e *Env) distribution {
	chances := make([]float64, len(c.branches))
	for _, by := range c.by.odds(e) {
		chances[c.index(by.number)] += by.chance
	}
	var all tally
	for i, chance := range chances {
		if chance > 0 {
			all.include(e, c.branches[i].odds(e), chance)
		}
	}
	return all.distribution()
}

func workings(e *Env, nodes []node) []Working {
	all := make([]Working, len(nodes))
	for i, n := range nodes {
		all[i] = n.working(e)
	}
	return all
}

var (
	higher = &operator{sign: "highest", apply: func(_ *Env, a, b Number) Number {
		if b.compare(a) > 0 {
			return b
		}
		return a
	}}
	lower = &operator{sign: "lowest", apply: func(_ *Env, a, b Number) Number {
		if b.compare(a) < 0 {
			return b
		}
		return a
	}}
)

// extreme is min or max.
type extreme struct {
	op    *operator
	terms []node
}

func (x extreme) number(e *Env) Number {
	best := x.terms[0].number(e)
	for _, term := range x.terms[1:] {
		best = x.op.apply(e, best, term.number(e))
	}
	return best
}

func (x extreme) odds(e *Env) distribution {
	best := x.terms[0].odds(e)
	for _, term := range x.terms[1:] {
		best = e.paired(best, term.odds(e), x.op.apply)
	}
	return best
}

// working shows a fixed limit only where it bites.
func (x extreme) working(e *Env) Working {
	terms := workings(e, x.terms)
	all := bestOf(e, x.op, terms)
	if len(terms) != 2 || all.unrolled {
		return all
	}
	for i, term := range x.terms {
		reason, isLimit := x.reasonFor(term)
		switch other := terms[1-i]; {
		case isLimit && other.Number == all.Number:
			return other
		case isLimit:
			moved := map[*operator]string{higher: "raised", lower: "lowered"}[x.op]
			return joined(all.Number, remarked, fmt.Sprintf("%s, %s to %s (%s)", other, moved, all.Number, reason))
		}
	}
	return all
}

func (x extreme) reasonFor(term node) (reason string, isLimit bool) {
	reason = "the maximum"
	if x.op == higher {
		reason = "the minimum"
	}
	if named, ok := term.(labelled); ok {
		term = named.term
		reason = named.label
	}
	_, isLimit = term.(constant)
	return reason, isLimit
}

func bestOf(e *Env, op *operator, terms []Working) Working {
	if len(terms) == 1 {
		return terms[0]
	}
	best := terms[0].Number
	for _, term := range terms {
		best = op.apply(e, best, term.Number)
	}
	if slices.ContainsFunc(terms, func(w Working) bool { return w.unrolled }) {
		return joined(best, single, "the "+op.sign+" of ("+listed(terms)+")", terms...)
	}
	at := slices.IndexFunc(terms, func(w Working) bool { return w.Number == best })
	return beating(op, terms[at], slices.Delete(slices.Clone(terms), at, at+1))
}

// beating gives the term that counts, and names those of the others that are single figures and differ from it.
func beating(op *operator, best Working, others []Working) Working {
	var beaten []string
	for _, other := range others {
		if other.label != "" && other.Number != best.Number {
			beaten = append(beaten, other.String())
		}
	}
	if beaten == nil {
		return best
	}
	than := map[*operator]string{higher: "higher than ", lower: "lower than "}[op]
	return best.because(than + words.And(beaten))
}
