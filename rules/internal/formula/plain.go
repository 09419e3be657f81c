package formula

import (
	"slices"
	"strconv"
	"strings"
)

// termsOf lists the terms that a node is made of.
func termsOf(n node) []node {
	switch n := n.(type) {
	case binary:
		return []node{n.left, n.right}
	case unary:
		return []node{n.of}
	case labelled:
		return []node{n.node}
	case opposing:
		return []node{n.node}
	case choice:
		return append([]node{n.by}, n.branches...)
	case extreme:
		return n.terms
	case fold:
		return []node{n.term}
	}
	return nil
}

func hasDice(n node) bool {
	switch n.(type) {
	case rolled, borrowed:
		return true
	}
	return slices.ContainsFunc(termsOf(n), hasDice)
}

// IsPlain reports whether the formula's dice are only added, taken away, multiplied or chosen between, so that
// [Formula.Plain] can write it.
func (f *Formula) IsPlain() bool { return isPlain(f.root) }

func isPlain(n node) bool {
	switch n := n.(type) {
	case borrowed:
		return true
	case rolled:
		return n.term == nil && n.op == add && !n.varies
	case labelled:
		return isPlain(n.node)
	case choice:
		return !hasDice(n.by) && !slices.ContainsFunc(n.branches, func(branch node) bool { return !isPlain(branch) })
	case binary:
		if n.op == add || n.op == subtract || n.op == multiply {
			return isPlain(n.left) && isPlain(n.right)
		}
	}
	return !hasDice(n)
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
	switch n := n.(type) {
	case borrowed:
		return e.plain(n.dice(e))
	case labelled:
		return e.plain(n.node)
	case choice:
		return e.plain(n.branches[n.index(n.by.number(e))])
	case rolled:
		if p := n.poolIn(e); p.count > 0 {
			return plainSum{dice: []string{"+" + p.String()}}
		}
	case binary:
		return e.plainPair(n.op, e.plain(n.left), e.plain(n.right))
	}
	return plainSum{}
}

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
