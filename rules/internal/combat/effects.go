package combat

import (
	"slices"

	"traitsmith/rules/internal/engine"
)

// resolve makes a move on the target that has been faced. All its amounts are worked out before any is taken off.
func (b *Battle) resolve(f *Fighter, m *engine.Move, target *Fighter) {
	a := m.Action
	hits := a.Hits == nil || m.AlwaysHits || b.action.Work(a.Hits).True()
	if m.AlwaysHits && b.action.IsRuledAMiss() {
		hits = false
	}
	defends := a.Defends != nil && !m.AlwaysHits && b.action.Work(a.Defends).True()
	amounts := b.amounts[:0]
	if hits {
		amounts = b.workOut(amounts, a.IfHit)
	}
	landed := len(amounts)
	if b.action.CountsAny(a.InAnyCaseSet) {
		amounts = b.workOut(amounts, a.InAnyCase)
	}
	gives := hits && len(m.Gives) > 0 && (a.GivesIf == nil || b.action.Work(a.GivesIf).True())
	level, rounds := 1, 0
	if hits && a.Level != nil {
		level = bounded(b.action.Work(a.Level))
	}
	if hits && a.Lasts != nil {
		rounds = max(bounded(b.action.Work(a.Lasts)), 1)
	}

	if defends {
		target.State.Own[engine.DefendedSlot]++
		b.anyDefended = true
	}
	if b.Listen != nil {
		b.tellOfAttack(f, m, target, hits, defends)
	}
	if target.isFragile && !a.Helps {
		b.disturb(target, m)
	}
	if hits {
		b.land(f, m, target, amounts[:landed])
	}
	for i := 0; hits && i < len(a.Lifts); i++ {
		b.lift(target, a.Lifts[i])
	}
	if gives {
		b.giveAll(f, m, target, level, rounds)
	}
	if slices.ContainsFunc(amounts[landed:], func(amount int) bool { return amount != 0 }) {
		b.inflict(f, a, target, amounts[landed+len(a.Backlash):], level, rounds)
		b.backlash(f, a.Backlash, amounts[landed:], target)
	}
}

func (b *Battle) workOut(amounts []int, terms []*engine.Term) []int {
	for _, term := range terms {
		amounts = append(amounts, bounded(b.action.Work(term)))
	}
	return amounts
}

func (b *Battle) inflict(f *Fighter, a *engine.Action, target *Fighter, tests []int, level, rounds int) {
	for i, inflicted := range a.Inflicts {
		if tests[i] != 0 && target.Standing == Up {
			b.give(target, inflicted.Index, level, rounds, f)
		}
	}
}

func (b *Battle) tellOfAttack(f *Fighter, m *engine.Move, target *Fighter, hits, defends bool) {
	kind := IsMissed
	if hits {
		kind = IsHit
	}
	b.Listen(Change{Kind: kind, Who: target, By: f, Move: m})
	if defends {
		b.Listen(Change{Kind: Defends, Who: target})
	}
}

// disturb ends the conditions that an attack ends, whether or not it hits.
func (b *Battle) disturb(target *Fighter, m *engine.Move) {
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
		if amounts[i] > 0 {
			taken += b.lose(target, harm.Index, amounts[i]*halves/2, f)
		}
	}
	if taken > 0 {
		b.afterHarm(target, taken, f)
	}
	amounts = amounts[len(a.Harm):]
	for i, healing := range a.Heals {
		b.heal(target, healing.Index, amounts[i], f)
	}
	for i, points := range a.Temporary {
		b.buffer(target, points.Index, amounts[len(a.Heals)+i])
	}
}

func (b *Battle) giveAll(f *Fighter, m *engine.Move, target *Fighter, level, rounds int) {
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
