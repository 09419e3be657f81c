// Package combat resolves a fight: from the fighters' state, a move, its targets and some dice, to the next state.
// The simulation, the table and the chance that is shown before a roll all use it. It chooses nothing for a fighter.
package combat

import (
	"traitsmith/rules/internal/engine"
	"traitsmith/rules/internal/formula"
	"traitsmith/rules/limit"
)

// Battle is some fighters on their sides. Use it from one goroutine.
type Battle struct {
	Rule     *engine.Fight
	Fighters []*Fighter
	Sides    []*Side
	Order    []*Fighter // in which they act
	Distance int        // the rounds of shooting before the sides meet

	Dice   formula.Roller
	Listen func(Change) // nil if nobody does
	Passes *bool        // what a check comes to, if that has been decided elsewhere; its dice are still rolled
	// Spares, if there is one, reports whether the GM has kept a condition from a fighter.
	Spares func(*Fighter, *engine.Condition) bool

	round       int
	left        int // sides that are not beaten
	acting      *Fighter
	working     *engine.Working
	trying      bool                // a chance is being worked out, so no price is taken
	paid        int                 // how many prices have been
	anyDefended bool                // in this round
	watched     []*engine.Condition // those that a wound can bring
	initial     []*engine.Condition // those that someone may begin with

	alone, action, check engine.Bout
	parties              [2]*Fighter // of the action's bout
	subject              *Fighter    // of the bout for one alone
	targets              []*Fighter
	amounts              []int
	lowest               formula.DiceSource // whose dice all show their lowest face
}

// Side is those who fight together.
type Side struct {
	Up        []*Fighter
	HasMorale bool // it does not fight to the end

	numbers []int
	front   int // of those who are up, how many stand in the front line
	waiting int // how many have yet to arrive
}

// New makes a battle without fighters, under the rules that they all share.
func New(rule *engine.Fight, sides int) *Battle {
	const usualAmounts = 16
	b := &Battle{Rule: rule, amounts: make([]int, 0, usualAmounts)}
	for range sides {
		b.Sides = append(b.Sides, &Side{numbers: make([]int, engine.FriendsWithSlots+len(rule.Conditions))})
	}
	for _, c := range rule.Conditions {
		if c.WhenHurt != nil && !c.Banned {
			b.watched = append(b.watched, c)
		}
		if c.FromStart != nil && !c.Banned {
			b.initial = append(b.initial, c)
		}
	}
	for _, bout := range []*engine.Bout{&b.alone, &b.action, &b.check} {
		bout.Dice = &b.Dice
	}
	b.alone.Pay = func(_, price int) bool { return b.pay(b.subject, price) }
	b.action.Pay = func(side, price int) bool { return b.pay(b.parties[side], price) }
	return b
}

// Explain has the battle take its dice from a source, and write the working of all that it resolves.
func (b *Battle) Explain(source *formula.DiceSource) *engine.Working {
	b.Dice.Source = source
	b.setWorking(&engine.Working{})
	return b.working
}

func (b *Battle) setWorking(working *engine.Working) {
	b.working = working
	b.alone.Working = working
	b.action.Working = working
}

// Round counts from 1.
func (b *Battle) Round() int { return b.round }

// SetRound says which round it is.
func (b *Battle) SetRound(round int) {
	b.round = round
	for _, side := range b.Sides {
		side.numbers[engine.RoundSlot] = round
		side.numbers[engine.MoraleSlot] = formula.Truth(side.HasMorale).Down()
	}
}

// SetActing says whose turn is under way.
func (b *Battle) SetActing(f *Fighter) { b.acting = f }

// IsOver reports whether one side at most is left.
func (b *Battle) IsOver() bool { return b.left < 2 }

// Winner is the only side that is left, or −1.
func (b *Battle) Winner() int {
	for i, side := range b.Sides {
		if b.left == 1 && !side.isBeaten() {
			return i
		}
	}
	return -1
}

func (s *Side) isBeaten() bool { return s.numbers[engine.FriendsSlot]+s.waiting == 0 }

// Clear takes everyone off the field. [Battle.Place] puts them back.
func (b *Battle) Clear() {
	for _, side := range b.Sides {
		side.Up = side.Up[:0]
		side.front = 0
		side.waiting = 0
		clear(side.numbers)
	}
	b.Order = b.Order[:0]
	b.left = 0
	b.acting = nil
	b.SetRound(1)
}

// Bystander is someone who counts among its side, and takes no part in what is being resolved.
type Bystander struct {
	Side       int
	Standing   Standing
	Behind     bool
	Conditions []int
}

// Count adds a bystander to its side's numbers.
func (b *Battle) Count(other Bystander) {
	b.count(b.Sides[other.Side], other.Standing, other.Behind, +1)
	for _, index := range other.Conditions {
		if other.Standing == Up {
			b.Sides[other.Side].numbers[engine.FriendsWithSlots+index]++
		}
	}
}

// count adds one to a side's numbers, or takes one away.
func (b *Battle) count(side *Side, standing Standing, behind bool, sign int) {
	wasBeaten := side.isBeaten()
	switch standing {
	case Waiting:
		side.waiting += sign
	case Up:
		side.numbers[engine.FriendsSlot] += sign
		if !behind {
			side.front += sign
		}
		for _, other := range b.Sides {
			if other != side {
				other.numbers[engine.FoesSlot] += sign
			}
		}
	default:
		side.numbers[engine.FriendsOutSlot] += sign
	}
	if side.isBeaten() != wasBeaten {
		b.left += sign
	}
}

// join counts a fighter among the side that it fights for.
func (b *Battle) join(f *Fighter) {
	side := b.Sides[f.Side]
	f.State.Shared = side.numbers
	b.count(side, f.Standing, f.Behind, +1)
	if f.Standing == Up {
		f.place = len(side.Up)
		side.Up = append(side.Up, f)
		f.countConditions(+1)
	}
}

// leave undoes join, before a fighter's side or standing changes.
func (b *Battle) leave(f *Fighter) {
	side := b.Sides[f.Side]
	b.count(side, f.Standing, f.Behind, -1)
	if f.Standing == Up {
		last := side.Up[len(side.Up)-1]
		side.Up[f.place] = last
		last.place = f.place
		side.Up = side.Up[:len(side.Up)-1]
		f.countConditions(-1)
	}
}

// facing readies the bout for the terms that read one fighter.
func (b *Battle) facing(f *Fighter) *engine.Bout {
	b.subject = f
	b.alone.Alone(f.Figures, &f.State)
	if b.working != nil {
		b.working.Whose = f.Name()
	}
	return &b.alone
}

// ask works out a term that reads one fighter. Many never change for it, and then need no bout.
func (b *Battle) ask(f *Fighter, term *engine.Term) formula.Number {
	if n, isFixed := f.Figures.Fixed(term); isFixed && b.working == nil {
		return n
	}
	return b.facing(f).Work(term)
}

// holds asks a term of one fighter. One that the game does not have does not hold.
func (b *Battle) holds(f *Fighter, term *engine.Term) bool {
	return term != nil && b.ask(f, term).True()
}

// number is holds for an amount.
func (b *Battle) number(f *Fighter, term *engine.Term) int {
	if term == nil {
		return 0
	}
	return bounded(b.ask(f, term))
}

// bounded rounds an amount down, and keeps sums of amounts far from overflowing.
func bounded(n formula.Number) int { return min(max(n.Down(), -limit.Number), limit.Number) }
