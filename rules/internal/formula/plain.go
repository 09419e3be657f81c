package formula

import (
	"slices"
	"strconv"
	"strings"
)

// IsPlain reports whether the formula's dice are only added, taken away, multiplied or chosen between, so that
// [Formula.Plain] can write it.
func (f *Formula) IsPlain() bool { return isPlain(f.root) }

func isPlain(n node) bool {
	shape := n.shape()
	if !shape.isPlain {
		return !hasDice(n)
	}
	return !slices.ContainsFunc(shape.terms, func(term node) bool { return !isPlain(term) })
}

// Plain writes the formula with all but its dice worked out, as a player would: "d6+4". Any formula may hold that text.
func (f *Formula) Plain(e *Env) string {
	e.Spend(Effort(f.size) * perCharacter)
	sum := e.plain(f.root)
	sum.plus = Whole(sum.plus.Down())
	return sum.String()
}

// plainSum is some dice, each term with its sign, and a number.
type plainSum struct {
	dice []string
	plus Number
}

func (s plainSum) String() string {
	text := strings.Join(s.dice, "")
	if s.plus.True() || text == "" {
		number := strconv.Itoa(s.plus.Down())
		if !s.plus.IsWhole() {
			number = strings.Replace(s.plus.String(), "−", "-", 1)
		}
		text += strings.Replace("+"+number, "+-", "-", 1)
	}
	return strings.TrimPrefix(text, "+")
}

func (s plainSum) factor() string {
	if text := s.String(); strings.ContainsAny(text, "+-/") {
		return "(" + text + ")"
	}
	return s.String()
}

func (e *Env) plain(n node) plainSum {
	if !hasDice(n) {
		return plainSum{plus: n.number(e)}
	}
	return n.plain(e)
}

func (b borrowed) plain(e *Env) plainSum { return e.plain(b.dice(e)) }
func (l labelled) plain(e *Env) plainSum { return e.plain(l.term) }
func (c choice) plain(e *Env) plainSum   { return e.plain(c.branches[c.index(c.by.number(e))]) }
func (b binary) plain(e *Env) plainSum   { return e.plainPair(b.op, e.plain(b.left), e.plain(b.right)) }

func (r rolled) plain(e *Env) plainSum {
	if p := r.poolIn(e); p.count > 0 {
		return plainSum{dice: []string{"+" + p.String()}}
	}
	return plainSum{}
}

// These have no dice, or none that a player could write down.

func (constant) plain(*Env) plainSum { return plainSum{} }
func (name) plain(*Env) plainSum     { return plainSum{} }
func (dieName) plain(*Env) plainSum  { return plainSum{} }
func (thrown) plain(*Env) plainSum   { return plainSum{} }
func (opposing) plain(*Env) plainSum { return plainSum{} }
func (unary) plain(*Env) plainSum    { return plainSum{} }
func (extreme) plain(*Env) plainSum  { return plainSum{} }
func (fold) plain(*Env) plainSum     { return plainSum{} }

func (e *Env) plainPair(op *operator, a, b plainSum) plainSum {
	if op == multiply && a.dice != nil || op == multiply && b.dice != nil {
		return plainSum{dice: []string{"+" + a.factor() + "*" + b.factor()}}
	}
	for _, term := range b.dice {
		if op == subtract {
			term = map[byte]string{'+': "-", '-': "+"}[term[0]] + term[1:]
		}
		a.dice = append(a.dice, term)
	}
	return plainSum{a.dice, op.apply(e, a.plus, b.plus)}
}
