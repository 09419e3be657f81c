package formula

import (
	"errors"
	"slices"
	"sync"
)

// Quick stands for a formula that is ready to be worked out millions of times, as in a simulated fight. It reads no
// scope: all that stays the same between two characters has been worked out beforehand, into their [Pair].
type Quick int

// Side is the terms of some quick formulas that depend on one character alone.
type Side struct {
	fixed      []Number
	dice       []work // for the names that stand for dice
	rolls      []bool // and whether they do
	Contenders []Contender
}

// Pair is all that stays the same between a character and its opponent.
type Pair struct {
	Sides [2]*Side
	fixed []Number
	program
}

// Fixed gives what a formula comes to, if that never changes for the pair.
func (p *Pair) Fixed(q Quick) (n Number, isFixed bool) {
	if p == nil || p.codes[q].work != nil {
		return n, false
	}
	return p.fixed[p.codes[q].at], true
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

// Run works a formula out, for the bout's pair.
func (b *Bout) Run(q Quick) Number { return b.works[q](b) }

// Divert has the bout hand every formula to a function, until it is given another pair.
func (b *Bout) Divert(to func(Quick) Number) {
	diverted := *b.Pair
	diverted.program = program{works: make([]work, len(b.works)), alive: ^Quicks(0)}
	for q := range diverted.works {
		diverted.works[q] = func(*Bout) Number { return to(Quick(q)) }
	}
	b.Pair = &diverted
}

// Quicks is some quick formulas. Its last bit stands for all that have none of their own.
type Quicks uint64

const lastBit = 63

// With is the set with one more.
func (s Quicks) With(q Quick) Quicks { return s | 1<<min(q, lastBit) }

// program is the code of all the formulas, by Quick, for the pairs with some zeros.
type program struct {
	works []work
	codes []code
	alive Quicks // those that can come to anything but 0, or roll dice
}

// CountsAny reports whether any of some formulas can come to anything for the pair, or roll dice.
func (p *program) CountsAny(s Quicks) bool { return p.alive&s != 0 }

// Compiler makes formulas quick, and gathers what must be worked out for them beforehand.
type Compiler struct {
	// Changing gives the way to read a name that changes during a bout, and nil for any other.
	Changing func(name Ref, side int) Plan

	ofSide    [2][]node
	lent      [2][]borrowed
	ofPair    []work
	plans     []Plan // by Quick
	constants map[constant]Plan
	pairing   bool // the term that is being compiled is part of one of the pair's
	err       error

	lock     sync.Mutex // since pairs meet on many goroutines
	variants []*variant
}

var errChangingSum = errors.New("a sum over a group or a list cannot roll dice, or read what changes in a fight")

// Compile compiles a formula.
func (q *Compiler) Compile(f *Formula) (Plan, error) {
	q.err = nil
	plan := q.term(f.root, 0)
	return plan, q.err
}

// Ready has every pair that meets from now on make a plan its own.
func (q *Compiler) Ready(plan Plan) Quick {
	q.plans = append(q.plans, plan)
	return Quick(len(q.plans) - 1)
}

// Side works out a character's part of all that has been compiled: as the one whose formulas they are, which is side
// 0, or as the opponent.
func (q *Compiler) Side(e *Env, side int) *Side {
	s := &Side{fixed: make([]Number, len(q.ofSide[side]))}
	for i, term := range q.ofSide[side] {
		s.fixed[i] = term.number(e)
	}
	for _, name := range q.lent[side] {
		dice := name.dice(e)
		s.dice = append(s.dice, new(Compiler).term(dice, 0)(nil).work)
		s.rolls = append(s.rolls, q.lifeOf(dice) == forTheMoment)
	}
	return s
}

// Meet gives the bout a pair, and works that out for two sides.
func (q *Compiler) Meet(b *Bout, pair *Pair, own, other *Side) {
	b.Pair = pair
	pair.Sides = [2]*Side{own, other}
	pair.fixed = append(make([]Number, 0, firstOfPair+len(q.ofPair)), Truth(false), Truth(true))
	for _, term := range q.ofPair {
		pair.fixed = append(pair.fixed, term(b))
	}
	pair.program = q.programFor(zerosOf(pair.fixed), arePlain(pair.fixed))
}

func (q *Compiler) programFor(known zeros, isPlain bool) program {
	q.lock.Lock()
	defer q.lock.Unlock()
	if at := slices.IndexFunc(q.variants, func(v *variant) bool { return v.suits(known, isPlain) }); at >= 0 {
		return q.variants[at].made
	}
	v := &variant{zeros: known, isPlain: isPlain, steps: map[int]operand{}}
	for i, plan := range q.plans {
		term := plan(v)
		v.made.codes = append(v.made.codes, term.code)
		v.made.works = append(v.made.works, term.asWork())
		if term.work != nil || term.at != truth(false).at {
			v.made.alive = v.made.alive.With(Quick(i))
		}
	}
	q.variants = append(q.variants, v)
	return v.made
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

func (q *Compiler) term(n node, side int) Plan {
	number, isConstant := n.(constant)
	switch life := q.lifeOf(n); {
	case life == forTheMoment:
		return n.quick(q, side)
	case q.Changing == nil: // there are no names, and so no pair
		return constant(n.number(&Env{Effort: Moment})).quick(q, side)
	case !q.pairing && isConstant:
		return q.constant(number)
	case !q.pairing:
		q.pairing = true
		defer func() { q.pairing = false }()
		return q.keep(q.term(n, side)(nil).work)
	case life == forThePair || isConstant:
		return n.quick(q, side)
	}
	at := len(q.ofSide[side])
	q.ofSide[side] = append(q.ofSide[side], n)
	return Doing(func(b *Bout) Number { return b.Sides[side].fixed[at] })
}

// keep has some work done once for each pair.
func (q *Compiler) keep(do work) Plan {
	q.ofPair = append(q.ofPair, do)
	at := firstOfPair + len(q.ofPair) - 1
	return func(v *variant) operand { return v.ofPair(at) }
}

// constant keeps each number once, since a pair that is small is quick to read.
func (q *Compiler) constant(n constant) Plan {
	if q.constants == nil {
		q.constants = map[constant]Plan{
			constant(Whole(0)): func(*variant) operand { return truth(false) },
			constant(Whole(1)): func(*variant) operand { return truth(true) },
		}
	}
	if q.constants[n] == nil {
		q.constants[n] = q.keep(func(*Bout) Number { return Number(n) })
	}
	return q.constants[n]
}
