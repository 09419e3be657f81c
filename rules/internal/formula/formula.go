// Package formula reads the formulas of a game's file. One tree gives a number, its working, its exact odds and a roll.
//
// A formula is data from a stranger. It reads nothing but its [Scope], and every walk of it spends a limited effort.
package formula

import (
	"errors"
	"math/rand/v2"
)

// Formula is a parsed formula. It never changes.
type Formula struct {
	root    node
	source  string // with that of its parts
	size    int    // its characters, with those of its parts
	hasDice bool
	opposed bool // it reads the opponent
	thrown  bool // it reads the dice of a check
	label   string
	doubt   *Doubt
}

// node is a part of a formula.
// Every walk of the tree is a method, so a new kind of node does not compile without them all.
type node interface {
	number(*Env) Number
	working(*Env) Working
	odds(*Env) distribution
	tell(*Env) Account                // in accountnodes.go
	shape() shape                     // in shape.go
	plain(*Env) plainSum              // in plain.go
	quick(c *Compiler, side int) Plan // in quicknodes.go
}

// Ref is a vocabulary's handle for a name or a set.
type Ref int

// Member is the member of a set that a sum has come to.
type Member struct {
	Set   Ref
	Index int
}

// Scope gives the names of a formula their numbers.
type Scope interface {
	Read(name Ref, each Member) Number
	Explain(name Ref, each Member) Working
	Size(set Ref) int
}

// Effort is an amount of work, in rough nanoseconds.
// It is counted and not timed, so that a result never depends on the machine.
type Effort int

const (
	Moment Effort = 50_000_000
	Second Effort = 1_000_000_000

	perCharacter Effort = 3 // of a formula, each time that it is worked out
)

// What can go wrong in working a formula out. After the first two, the faulty step counts as 0.
var (
	ErrDivision = errors.New("it divides by zero")
	ErrTooLarge = errors.New("a number in it grows too large")
	ErrTooSlow  = errors.New("it takes too long to work out")
)

// Env is one working-out of some formulas. Use it from one goroutine.
type Env struct {
	Scope    Scope
	Opponent Scope
	Random   *rand.Rand  // without it or Dice, a working leaves the dice unrolled
	Dice     *DiceSource // gives the dice in place of Random
	Effort   Effort      // what is left
	Fault    error       // the first thing that went wrong; dividing by zero gives way to any other

	// Note, if there is one, takes the parts of an [Account] that get lines of their own.
	Note func(label string, part Account)

	each       Member
	die        die
	own, other readings // of a check's dice
	endless    bool     // exploding dice have been met
}

func (e *Env) fail(fault error) {
	if e.Fault == nil || e.Fault == ErrDivision {
		e.Fault = fault
	}
}

// Failure is the fault, unless that only made a step count as 0 by a division.
func (e *Env) Failure() error {
	if e.Fault == ErrDivision {
		return nil
	}
	return e.Fault
}

// Spend reports whether there is effort left for some work.
func (e *Env) Spend(work Effort) bool {
	e.Effort -= work
	if e.Effort < 0 {
		e.fail(ErrTooSlow)
	}
	return e.Effort >= 0
}

func (e *Env) checked(n Number) Number {
	if n == tooLarge {
		e.fail(ErrTooLarge)
		return Number{}
	}
	return n
}

// Size is the length of the formula, with its parts written out.
func (f *Formula) Size() int { return f.size }

// HasDice reports whether it rolls any.
func (f *Formula) HasDice() bool { return f.hasDice }

// ReadsThrow reports whether it depends on dice: its own, or those of a check.
func (f *Formula) ReadsThrow() bool { return f.hasDice || f.thrown }

// ReadsOpponent reports whether it names anything of the opponent's.
func (f *Formula) ReadsOpponent() bool { return f.opposed }

// Source is the text of the formula, followed by those of its parts.
func (f *Formula) Source() string { return f.source }

// Exact works the formula out, and rolls any dice in it.
func (f *Formula) Exact(e *Env) Number {
	if !e.Spend(Effort(f.size) * perCharacter) {
		return Number{}
	}
	return f.root.number(e)
}

// Whole works the formula out, and rounds it down.
func (f *Formula) Whole(e *Env) int { return f.Exact(e).Down() }

// Holds reports whether the formula gives anything but 0.
func (f *Formula) Holds(e *Env) bool { return f.Exact(e).True() }

// Working works the formula out as Exact does, and says how.
func (f *Formula) Working(e *Env) Working {
	if !e.Spend(Effort(f.size) * perCharacter) {
		return Named("", Number{})
	}
	return f.root.working(e)
}

// RollEach rolls a formula without names several times.
func RollEach(text string, times int, random *rand.Rand) (rolls []int, err error) {
	if times == 0 {
		return nil, nil
	}
	f, err := Grammar{Dice: true}.Parse(text)
	if err != nil {
		return nil, err
	}
	e := &Env{Random: random, Effort: Second}
	for range times {
		rolls = append(rolls, f.Whole(e))
	}
	return rolls, e.Failure()
}
