package formula

import "slices"

// Plan is a compiled term that has yet to be fitted to a pair. Most of a game's formula is about traits and weapons
// that two given fighters lack. Those parts come to 0 for them, so their code leaves them out. All pairs with the
// same zeros share that code.
type Plan func(*variant) operand

type work = func(*Bout) Number

// code gives a term's number. Without work it is one of the pair's numbers, which is read without a call.
// It is two words, so that it stays in registers.
type code struct {
	work work
	at   int
}

func (c code) of(b *Bout) Number {
	if c.work == nil {
		return b.fixed[c.at]
	}
	return c.work(b)
}

func (c code) asWork() work {
	if at := c.at; c.work == nil {
		return func(b *Bout) Number { return b.fixed[at] }
	}
	return c.work
}

// operand is a term's code, with what is known of it beforehand.
type operand struct {
	code
	isTest bool // it comes to 0 or 1
	bits   int  // that hold it, if it is sure to be an integer; none otherwise

	// These say what its work does, where that is so plain that another term can do it without the call.
	reads *Slot
	die   *pool
}

func doing(do work) operand    { return operand{code: code{work: do}} }
func asking(test work) operand { return operand{code: code{work: test}, isTest: true, bits: 1} }

// counting is for work that gives an integer of so many bits.
func counting(bits int, do work) operand { return operand{code: code{work: do}, bits: bits} }

// The bits that hold the integers of a fight.
const (
	pairBits = 20 // those of a pair that is plain
	diceBits = 17
	slotBits = 28
	mostBits = 59 // below the largest number
)

// Every pair's numbers begin with 0 and 1.
const firstOfPair = 2

func truth(holds bool) operand {
	return operand{code: code{at: Truth(holds).Down()}, isTest: true, bits: 1}
}

// zeros has a bit for each of a pair's first numbers that is 0.
type zeros [2]uint64

const mostZeros = 64 * len(zeros{})

func zerosOf(fixed []Number) (z zeros) {
	for i, n := range fixed[:min(len(fixed), mostZeros)] {
		if !n.True() {
			z[i/64] |= 1 << (i % 64)
		}
	}
	return z
}

// arePlain reports whether a pair's numbers are all small integers, as they usually are.
func arePlain(fixed []Number) bool {
	return !slices.ContainsFunc(fixed, func(n Number) bool { return !n.IsWhole() || abs(n.top) >= 1<<pairBits })
}

// variant is the code that is being made for the pairs with some zeros. It is nil where there is no pair.
type variant struct {
	zeros
	isPlain bool
	asked   zeros // the numbers that its code depends on
	steps   map[int]operand
	made    program
}

// suits reports whether its code is right for a pair with other zeros.
func (v *variant) suits(other zeros, isPlain bool) bool {
	for i, asked := range v.asked {
		if (v.zeros[i]^other[i])&asked != 0 {
			return false
		}
	}
	return v.isPlain == isPlain
}

// ofPair reads one of the pair's numbers.
func (v *variant) ofPair(at int) operand {
	if v.isPlain {
		return operand{code: code{at: at}, bits: pairBits}
	}
	return operand{code: code{at: at}}
}

// holds reports whether an operand is anything but 0, if that is known beforehand.
func (v *variant) holds(o operand) (holds, isKnown bool) {
	if o.work != nil || o.at >= mostZeros {
		return false, false
	}
	v.asked[o.at/64] |= 1 << (o.at % 64)
	return v.zeros[o.at/64]&(1<<(o.at%64)) == 0, true
}

func (v *variant) isZero(o operand) bool {
	holds, isKnown := v.holds(o)
	return isKnown && !holds
}

// Doing is a plan that is the same for every pair.
func Doing(do func(*Bout) Number) Plan { return func(*variant) operand { return doing(do) } }

// Slot is one of the numbers of a [State].
type Slot struct {
	Side, At int
	IsShared bool
	IsTruth  bool // it is 1 for any number above 0
}

// In reads the slot in a state.
func (s Slot) In(state *State) int {
	numbers := state.Own
	if s.IsShared {
		numbers = state.Shared
	}
	if s.IsTruth {
		return min(numbers[s.At], 1)
	}
	return numbers[s.At]
}

// Plan reads the slot in a bout.
//
//go:noinline
func (s Slot) Plan() Plan {
	side, at := s.Side&1, s.At
	read := counting(slotBits, func(b *Bout) Number { return Whole(b.States[side].Own[at]) })
	switch {
	case s.IsShared:
		read = counting(slotBits, func(b *Bout) Number { return Whole(b.States[side].Shared[at]) })
	case s.IsTruth:
		read = asking(func(b *Bout) Number { return Truth(b.States[side].Own[at] > 0) })
	default:
		read.reads = &s
	}
	return func(*variant) operand { return read }
}

// Once works a step out when it is first read, and then gives the same until the bout forgets.
func Once(step int, plan Plan) Plan {
	return func(v *variant) operand {
		if _, isMade := v.steps[step]; !isMade {
			v.steps[step] = once(step, plan(v))
		}
		return v.steps[step]
	}
}

//go:noinline
func once(step int, o operand) operand {
	bit := uint64(1) << step
	do := o.work
	switch {
	case do == nil:
		return o
	case o.die != nil:
		sides := o.die.sides
		return counting(o.bits, func(b *Bout) Number {
			if b.known&bit != 0 {
				return b.steps[step]
			}
			face := Number{}
			if dice := b.Dice; dice.Source == nil {
				dice.Rolled++
				face = Whole(1 + dice.Below(sides))
			} else {
				face = do(b)
			}
			b.steps[step] = face
			b.known |= bit
			return face
		})
	}
	return operand{isTest: o.isTest, bits: o.bits, code: code{work: func(b *Bout) Number {
		if b.known&bit != 0 {
			return b.steps[step]
		}
		n := do(b)
		b.steps[step] = n
		b.known |= bit
		return n
	}}}
}

// Priced makes a plan come to 0 where one side of the bout cannot pay a price.
func Priced(plan Plan, side, price int) Plan {
	return func(v *variant) operand {
		o := plan(v)
		bought := o.code
		return counting(o.bits, func(b *Bout) Number {
			if !b.Pay(side, price) {
				return Number{}
			}
			return bought.of(b)
		})
	}
}
