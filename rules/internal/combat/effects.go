package combat

import "traitsmith/rules/internal/engine"

// resolve makes a move on the target that has been faced. All its amounts are worked out before any is taken off.
func (b *Battle) resolve(f *Fighter, m *engine.Move, target *Fighter) {
	a := m.Action
	hits := a.Hits == nil || b.work(a.Hits).True()
	defends := a.Defends != nil && b.work(a.Defends).True()
	b.amounts = b.amounts[:0]
	level, rounds := 1, 0
	if hits {
		b.workOut(a.Harm)
		b.workOut(a.Heals)
		b.workOut(a.Temporary)
	}
	landed := len(b.amounts)
	b.workOut(a.Backlash)
	b.workOut(a.Inflicts)
	if hits && a.Level != nil {
		level = bounded(b.work(a.Level))
	}
	if hits && a.Lasts != nil {
		rounds = max(bounded(b.work(a.Lasts)), 1)
	}

	b.attack(f, m, target, hits, defends)
	if hits {
		b.land(f, m, target, b.amounts[:landed])
		b.giveAll(f, m, target, level, rounds)
	}
	for i, inflicted := range a.Inflicts {
		if b.amounts[landed+len(a.Backlash)+i] != 0 && target.Standing == Up {
			b.give(target, inflicted.Index, level, rounds, f)
		}
	}
	if a.Backlash != nil {
		b.backlash(f, a.Backlash, b.amounts[landed:], target)
	}
}

func (b *Battle) workOut(terms []engine.Amount) {
	for _, term := range terms {
		b.amounts = append(b.amounts, bounded(b.work(term.Term)))
	}
}

// attack is all that follows from being attacked, whether or not it hits.
func (b *Battle) attack(f *Fighter, m *engine.Move, target *Fighter, hits, defends bool) {
	kind := IsMissed
	if hits {
		kind = IsHit
	}
	b.tell(Change{Kind: kind, Who: target, By: f, Move: m})
	if defends {
		target.State.Own[engine.DefendedSlot]++
		b.tell(Change{Kind: Defends, Who: target})
	}
	if len(target.Held) == 0 || m.Action.Helps {
		return
	}
	b.breakConditions(target, "attack")
	if target.closing && !m.Ranged { // the enemy has come to it
		b.lift(target, b.Rule.Closing)
	}
}

// land takes the amounts of the move's harm, healing and temporary points, in that order.
func (b *Battle) land(f *Fighter, m *engine.Move, target *Fighter, amounts []int) {
	a := m.Action
	halves := 2
	if m.Kind != nil && a.Harm != nil {
		halves = b.resisted(target, m.Kind)
	}
	taken := 0
	for i, harm := range a.Harm {
		taken += b.lose(target, harm.Index, amounts[i]*halves/2, f)
	}
	b.afterHarm(target, taken, f)
	amounts = amounts[len(a.Harm):]
	for i, healing := range a.Heals {
		b.heal(target, healing.Index, amounts[i], f)
	}
	for i, points := range a.Temporary {
		b.buffer(target, points.Index, amounts[len(a.Heals)+i])
	}
}

func (b *Battle) giveAll(f *Fighter, m *engine.Move, target *Fighter, level, rounds int) {
	for _, index := range m.Action.Lifts {
		b.lift(target, index)
	}
	for _, index := range m.Gives {
		if target.Standing == Up {
			b.give(target, index, level, rounds, f)
		}
	}
}

// backlash harms the attacker, or where an amount is below 0, heals it.
func (b *Battle) backlash(f *Fighter, terms []engine.Amount, amounts []int, target *Fighter) {
	taken := 0
	for i, term := range terms {
		taken += b.lose(f, term.Index, amounts[i], target)
		b.heal(f, term.Index, -amounts[i], nil)
	}
	b.afterHarm(f, taken, target)
}
