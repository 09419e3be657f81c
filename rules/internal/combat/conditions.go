package combat

import (
	"slices"

	"traitsmith/rules/internal/engine"
)

// give gives one of the game's conditions, unless the fighter is immune. One that it has is renewed, and gains
// levels if it has any. Without rounds it lasts as long as it usually does.
func (b *Battle) give(f *Fighter, index, level, rounds int, by *Fighter) {
	c := f.Profile.Fight.Conditions[index]
	held := Held{Burden: engine.Burden{Condition: c}, Rounds: rounds, IsFresh: f == b.acting, From: by}
	if b.holds(f, c.Immune) || b.Spares != nil && b.Spares(f, c) {
		b.tellOf(Avoids, f, held)
		return
	}
	held.Level = min(f.Level(index)+max(level, 1), max(c.Levels, 1))
	if rounds <= 0 {
		held.Rounds = c.Rounds
	}
	if c.Disarms {
		held.Weapon = f.Figures.Wields()
	}
	if at := f.holding(index); at >= 0 {
		held.Weapon = f.Held[at].Weapon
	}
	held.ForSide = f.OwnSide
	if by != nil {
		held.ForSide = by.Side
	}
	b.Impose(f, held)
}

// IsImmune reports whether a fighter is sure to avoid one of the game's conditions.
func (b *Battle) IsImmune(f *Fighter, index int) bool {
	immune := f.Profile.Fight.Conditions[index].Immune
	return immune != nil && !immune.Rolls && b.holds(f, immune)
}

// Impose gives a fighter a condition just as it is, in place of any of its kind.
func (b *Battle) Impose(f *Fighter, held Held) {
	c := held.Condition
	b.changeConditions(f, func() {
		if at := f.holding(c.Index); at >= 0 && c.Index >= 0 {
			f.Held[at] = held
		} else {
			f.Held = append(f.Held, held)
		}
	})
	b.tellOf(Gains, f, held)
	if standing, leaves := standings[c.Leaves]; leaves && f.Standing == Up {
		if held.From != nil {
			held.From.Dealt += f.Vigour()
		}
		b.setStanding(f, standing)
	} else if c.ChangesSheet() {
		b.settle(f)
	}
}

func (b *Battle) tellOf(kind ChangeKind, f *Fighter, held Held) {
	if b.Listen != nil {
		b.Listen(Change{Kind: kind, Who: f, By: held.From, Held: new(held)})
	}
}

// holding is the place of one of the game's conditions among those that the fighter has, or −1.
func (f *Fighter) holding(index int) int {
	for i := range f.Held {
		if f.Held[i].Condition.Index == index {
			return i
		}
	}
	return -1
}

// changeConditions keeps the fighter's figures, its side and that side's numbers in step with an edit.
func (b *Battle) changeConditions(f *Fighter, edit func()) {
	if f.Standing == Up {
		f.countConditions(-1)
	}
	edit()
	if f.Standing == Up {
		f.countConditions(+1)
	}
	f.refresh()
	if side := f.sideNow(); side != f.Side {
		b.leave(f)
		f.Side = side
		b.join(f)
	}
}

// remove takes away the condition at a place among the fighter's.
func (b *Battle) remove(f *Fighter, at int, why ChangeKind) {
	held := f.Held[at]
	b.changeConditions(f, func() {
		f.Held = slices.Delete(f.Held, at, at+1)
		if index := held.Condition.Index; index >= 0 {
			f.State.Own[b.Rule.ConditionSlots+index] = 0
		}
	})
	b.tellOf(why, f, held)
	if held.Condition.ChangesSheet() {
		b.settle(f)
	}
}

func (b *Battle) lift(f *Fighter, index int) {
	if at := f.holding(index); at >= 0 {
		b.remove(f, at, Sheds)
	}
}

// lower takes one level off a condition that the fighter has. It runs while a formula is being worked out, so it asks
// no other.
func (b *Battle) lower(f *Fighter, index int) {
	at := f.holding(index)
	held := f.Held[at]
	held.Level--
	b.changeConditions(f, func() {
		f.Held[at] = held
		f.State.Own[b.Rule.ConditionSlots+index] = held.Level
		if held.Level == 0 {
			f.Held = slices.Delete(f.Held, at, at+1)
		}
	})
	if held.Level == 0 {
		b.tellOf(Sheds, f, held)
	} else {
		b.tellOf(Gains, f, held)
	}
}

// breakConditions lifts those that end by "harm" or by an "attack". Harm ends both kinds.
func (b *Battle) breakConditions(f *Fighter, cause string) {
	for at := len(f.Held) - 1; at >= 0; at-- {
		if brokenBy := f.Held[at].Condition.BrokenBy; brokenBy != "" && (brokenBy == cause || cause == "harm") {
			b.remove(f, at, Sheds)
		}
	}
}
