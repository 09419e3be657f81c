package formula

import (
	"math"
	"strconv"
	"strings"
)

// faceTest is a comparison that picks faces of a die, as the <=2 of 2d6r<=2 does. Without an operator it picks none.
type faceTest struct {
	op *operator
	to Number
}

// typedSigns are the comparisons as a keyboard has them.
var typedSigns = map[*operator]string{equal: "=", unequal: "!=", below: "<", atMost: "<=", above: ">", atLeast: ">="}

func (t faceTest) String() string {
	if t.to.IsWhole() {
		return typedSigns[t.op] + strconv.Itoa(t.to.Down())
	}
	return typedSigns[t.op] + strings.Replace(t.to.String(), "−", "-", 1)
}

func (t faceTest) faces() faceSet {
	switch t.op {
	case nil:
		return faceSet{low: 1}
	case atLeast, below:
		return faceSet{t.to.up(), math.MaxInt, t.op == below}
	case above, atMost:
		return faceSet{t.to.Down() + 1, math.MaxInt, t.op == atMost}
	}
	return faceSet{t.to.up(), t.to.Down(), t.op == unequal}
}

// faceSet is the faces from low to high, or all the others. It is counted without going through the faces, since a
// fight asks at every roll.
type faceSet struct {
	low, high int
	isOutside bool
}

func (s faceSet) has(face int) bool { return (face >= s.low && face <= s.high) != s.isOutside }

func (s faceSet) others() faceSet { return faceSet{s.low, s.high, !s.isOutside} }

// count is how many of its faces lie from one face to another.
func (s faceSet) count(from, to int) int {
	inside := max(min(s.high, to)-max(s.low, from)+1, 0)
	if s.isOutside {
		return max(to-from+1, 0) - inside
	}
	return inside
}

// countShared is count for the faces that another set has too.
func (s faceSet) countShared(other faceSet, from, to int) int {
	inside := other.count(max(s.low, from), min(s.high, to))
	if s.isOutside {
		return other.count(from, to) - inside
	}
	return inside
}

// nth is one of its faces from one face to another, counted from 0.
func (s faceSet) nth(n, from, to int) int {
	switch {
	case !s.isOutside:
		return max(s.low, from) + n
	case from+n < s.low:
		return from + n
	}
	return from + n + s.others().count(from, to)
}
