package combat

import (
	"slices"

	"traitsmith/rules/internal/engine"
)

// RollInitiative rolls for everyone, and puts them in their order. The members of a side that rolls once keep theirs.
func (b *Battle) RollInitiative() {
	bySide := b.Rule.Rule.BySide
	if bySide {
		b.rollBySide()
	}
	for _, f := range b.Order {
		if !bySide {
			f.SetInitiative(b.RollFor(f))
			f.luck = b.Dice.Below(1 << 30)
		}
		f.tie = b.number(f, b.Rule.Ties)
		f.Haste = 0
		f.isHastened = false
	}
	for sorted, f := range b.Order { // by insertion, which is quickest for the few of a usual fight
		at := sorted
		for ; at > 0 && f.isBefore(b.Order[at-1]); at-- {
			b.Order[at] = b.Order[at-1]
		}
		b.Order[at] = f
	}
	b.tell(Change{Kind: RollsOrder})
}

func (f *Fighter) isBefore(other *Fighter) bool {
	if f.Initiative() != other.Initiative() {
		return f.Initiative() > other.Initiative()
	}
	return f.tie > other.tie || f.tie == other.tie && f.luck > other.luck
}

// RollFor is one fighter's roll for initiative.
func (b *Battle) RollFor(f *Fighter) int { return bounded(b.facing(f).Work(b.Rule.Initiative)) }

// rollBySide has each side roll once, and all again while two are level.
func (b *Battle) rollBySide() {
	const mostTries = 20
	rolls := append(b.amounts[:0], make([]int, len(b.Sides))...)
	for try, level := 0, true; level && try < mostTries; try++ {
		level = false
		for i, side := range b.Sides {
			if len(side.Up) == 0 {
				continue
			}
			rolls[i] = b.RollFor(slices.MinFunc(side.Up, func(x, y *Fighter) int { return x.Index - y.Index }))
			for earlier := range i {
				level = level || rolls[earlier] == rolls[i] && len(b.Sides[earlier].Up) > 0
			}
		}
	}
	for _, f := range b.Order {
		f.SetInitiative(rolls[f.Side])
	}
	b.amounts = rolls
}

// Hasten moves those whose haste has changed to their new places, and reports whether anyone's has.
// The others keep their order, which a GM may have set by hand.
func (b *Battle) Hasten() (changed bool) {
	if b.Rule.Haste == nil {
		return false
	}
	b.targets = b.targets[:0]
	for _, f := range b.Order {
		if !f.isHastened && f.Standing == Up {
			b.targets = append(b.targets, f)
		}
	}
	for _, f := range b.targets {
		rolled := b.Dice.Rolled
		haste := bounded(b.ask(f, b.Rule.Haste))
		f.isHastened = b.Dice.Rolled == rolled && !b.Rule.Haste.ReadsBattle
		if haste != f.Haste {
			f.Haste = haste
			b.moveToPlace(f)
			changed = true
		}
	}
	return changed
}

// DropThoseOut takes them out of the order, which is quicker to go through then. It is for a fight in which nobody
// can be brought back.
func (b *Battle) DropThoseOut() {
	left := 0
	for _, side := range b.Sides {
		left += len(side.Up) + side.waiting
	}
	if left == len(b.Order) {
		return
	}
	kept := b.Order[:0]
	for _, f := range b.Order {
		if f.Standing == Up || f.Standing == Waiting {
			kept = append(kept, f)
		}
	}
	b.Order = kept
}

func (b *Battle) moveToPlace(f *Fighter) {
	rank := func(f *Fighter) int { return f.Initiative() + f.Haste }
	at := slices.Index(b.Order, f)
	for ; at > 0 && rank(b.Order[at-1]) < rank(f); at-- {
		b.Order[at] = b.Order[at-1]
	}
	for ; at < len(b.Order)-1 && rank(b.Order[at+1]) > rank(f); at++ {
		b.Order[at] = b.Order[at+1]
	}
	b.Order[at] = f
}

// Mean is the mean of a term that reads one fighter.
func (b *Battle) Mean(f *Fighter, term *engine.Term) float64 {
	mean, _ := b.meanOf(func() int { return b.number(f, term) })
	return mean
}
