package formula

import (
	"errors"
	"slices"
)

// Quick is a formula made ready to be worked out millions of times, as in a simulated fight. It reads no scope:
// all that stays the same between two characters has been worked out beforehand, into their [Pair].
type Quick func(*Bout) Number

// Side is the terms of some quick formulas that depend on one character alone.
type Side struct {
	fixed      []Number
	dice       []Quick // for the names that stand for dice
	Contenders []Contender
}

// Pair is all that stays the same between a character and its opponent.
type Pair struct {
	Sides [2]*Side
	fixed []Number
}

// State is the numbers of a character that change during a bout. The caller gives them their meaning.
type State struct {
	Own    []int
	Shared []int // with its friends
}

// Contender is one side of a contest that no formula can say.
type Contender interface {
	// Margin plays it out against another of its type. A loss is below 0.
	Margin(other Contender, dice *Roller) int
}

// Bout is two characters and their dice. Use it from one goroutine.
type Bout struct {
	*Pair
	States [2]*State // its own, and the opponent's
	Dice   *Roller
	// Pay takes the price of a step from one side, and reports whether that could pay.
	Pay func(side, price int) bool

	known    uint64
	steps    [MostSteps]Number
	readings [mostReadings]Number
	faces    [MostDice]int
	env      Env // takes the faults, since a faulty step just counts as 0
}

// MostSteps is how many formulas [Once] can tell apart.
const MostSteps = 64

// Forget lets the steps be worked out anew, apart from those that have their bit in a mask.
func (b *Bout) Forget(kept uint64) { b.known &= kept }

// Once works a step out when it is first read, and then gives the same until the bout forgets.
func Once(step int, work Quick) Quick {
	bit := uint64(1) << step
	return func(b *Bout) Number {
		if b.known&bit == 0 {
			b.steps[step] = work(b)
			b.known |= bit
		}
		return b.steps[step]
	}
}

// Compiler makes formulas quick, and gathers what must be worked out for them beforehand.
type Compiler struct {
	// Changing gives the way to read a name that changes during a bout, and nil for any other.
	Changing func(name Ref, side int) Quick

	ofSide  [2][]node
	lent    [2][]borrowed
	ofPair  []Quick
	pairing bool // the term that is being compiled is part of one of those
	err     error
}

// operand is a compiled term. Without work it is one of the pair's numbers, which is read without a call.
type operand struct {
	work Quick
	at   int
}

func (o operand) of(b *Bout) Number {
	if o.work == nil {
		return b.fixed[o.at]
	}
	return o.work(b)
}

func (o operand) quick() Quick {
	if o.work != nil {
		return o.work
	}
	return func(b *Bout) Number { return b.fixed[o.at] }
}

var errChangingSum = errors.New("a sum over a group or a list cannot roll dice, or read what changes in a fight")

// Compile compiles a formula.
func (q *Compiler) Compile(f *Formula) (Quick, error) {
	q.err = nil
	quick := q.term(f.root, 0).quick()
	return quick, q.err
}

// Side works out a character's part of all that has been compiled: as the one whose formulas they are, which is side
// 0, or as the opponent.
func (q *Compiler) Side(e *Env, side int) *Side {
	s := &Side{fixed: make([]Number, len(q.ofSide[side]))}
	for i, term := range q.ofSide[side] {
		s.fixed[i] = term.number(e)
	}
	for _, name := range q.lent[side] {
		s.dice = append(s.dice, new(Compiler).term(name.dice(e), 0).work)
	}
	return s
}

// Meet gives the bout a pair, and works that out for two sides.
func (q *Compiler) Meet(b *Bout, pair *Pair, own, other *Side) {
	b.Pair = pair
	pair.Sides = [2]*Side{own, other}
	pair.fixed = pair.fixed[:0]
	for _, term := range q.ofPair {
		pair.fixed = append(pair.fixed, term(b))
	}
}

// life is how long a term keeps its value.
type life int

const (
	forTheSide life = iota
	forThePair
	forTheMoment
)

func (q *Compiler) lifeOf(n node) life {
	shape := n.shape()
	if shape.name != nil && q.Changing != nil && q.Changing(*shape.name, 0) != nil {
		return forTheMoment
	}
	shortest := shape.life
	for _, term := range slices.Backward(shape.terms) { // a long sum leans to the left
		if shortest < forTheMoment {
			shortest = max(shortest, q.lifeOf(term))
		}
	}
	return shortest
}

func (q *Compiler) term(n node, side int) operand {
	_, isConstant := n.(constant)
	switch life := q.lifeOf(n); {
	case life == forTheMoment:
		return n.quick(q, side)
	case q.Changing == nil: // there are no names, and so no pair
		return constant(n.number(&Env{Effort: Moment})).quick(q, side)
	case !q.pairing:
		q.pairing = true
		q.ofPair = append(q.ofPair, q.term(n, side).work)
		q.pairing = false
		return operand{at: len(q.ofPair) - 1}
	case life == forThePair || isConstant:
		return n.quick(q, side)
	}
	at := len(q.ofSide[side])
	q.ofSide[side] = append(q.ofSide[side], n)
	return operand{work: func(b *Bout) Number { return b.Sides[side].fixed[at] }}
}
