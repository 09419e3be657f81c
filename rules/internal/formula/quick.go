package formula

import (
	"errors"
	"math/rand/v2"
	"slices"
)

// Quick is a formula made ready to be worked out millions of times, as in a simulated fight. It reads no scope:
// all that stays the same for a character has been worked out beforehand, into its [Side].
type Quick func(*Bout) Number

// Side is a character as quick formulas see it.
type Side struct {
	Numbers []Number // first those that change, which the caller keeps, and then the fixed terms
	Dice    []Quick  // for the names that stand for dice

	Contenders []Contender
}

// Contender is one side of a contest that no formula can say.
type Contender interface {
	// Margin plays it out against another of its type. A loss is below 0.
	Margin(other Contender, b *Bout) int
}

// Bout is two sides and their dice. Use it from one goroutine.
type Bout struct {
	Sides  [2]*Side // its own, and the opponent's
	Paired []Number // what [Compiler.Pair] has worked out for these two
	Random *rand.Rand
	Rolled int // dice, so far

	known uint64
	steps [MostSteps]Number
	die   die
	env   Env // takes the faults, since a faulty step just counts as 0
}

// MostSteps is how many formulas [Once] can tell apart.
const MostSteps = 64

// Forget lets every step be worked out anew.
func (b *Bout) Forget() { b.known = 0 }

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

// Slot reads one of a side's numbers.
func Slot(side, index int) Quick {
	side &= 1
	return func(b *Bout) Number { return b.Sides[side].Numbers[index] }
}

// Compiler makes formulas quick, and gathers what each character must have worked out for them.
type Compiler struct {
	// Changing gives the way to read a name that changes during a bout, and nil for any other.
	Changing func(name Ref, side int) Quick
	// Slots is how many of a side's numbers the caller keeps.
	Slots int

	fixed  []node
	paired []Quick
	lent   []borrowed
	err    error
}

var errChangingSum = errors.New("a sum over a group or a list cannot roll dice, or read what changes in a fight")

// Compile compiles a formula.
func (q *Compiler) Compile(f *Formula) (Quick, error) {
	q.err = nil
	quick := q.term(f.root, 0)
	return quick, q.err
}

// Side works out a character's part of all that has been made quick.
func (q *Compiler) Side(e *Env) Side {
	s := Side{Numbers: make([]Number, q.Slots, q.Slots+len(q.fixed))}
	for _, term := range q.fixed {
		s.Numbers = append(s.Numbers, term.number(e))
	}
	for _, name := range q.lent {
		s.Dice = append(s.Dice, new(Compiler).term(name.dice(e), 0))
	}
	return s
}

// Pair works out the terms that stay the same between the bout's two sides. It reuses the room, if that is enough.
func (q *Compiler) Pair(b *Bout, room []Number) {
	b.Paired = room[:0]
	for _, term := range q.paired { // each comes after those within it
		b.Paired = append(b.Paired, term(b))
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

func (q *Compiler) term(n node, side int) Quick {
	if _, isConstant := n.(constant); isConstant {
		return n.quick(q, side)
	}
	switch life := q.lifeOf(n); {
	case life == forTheSide && q.Changing == nil: // there are no names, and so no side
		return q.term(constant(n.number(&Env{Effort: Moment})), side)
	case life == forTheSide:
		q.fixed = append(q.fixed, n)
		return Slot(side, q.Slots+len(q.fixed)-1)
	case life == forThePair:
		work := n.quick(q, side)
		at := len(q.paired)
		q.paired = append(q.paired, work)
		return func(b *Bout) Number { return b.Paired[at] }
	}
	return n.quick(q, side)
}
