package combat

import (
	"slices"

	"traitsmith/rules/internal/engine"
)

// Enter gives a fighter the conditions that it begins a fight with, and those of the scene's ground.
// One whose wounds leave no doubt is down at once.
func (b *Battle) Enter(f *Fighter) {
	if isWounded := f.IsWounded(); isWounded || f.sound != f.Figures && (b.Rule.Out == nil || !b.Rule.Out.Rolls) {
		b.settle(f)
		if !isWounded && f.Standing == Up {
			f.sound = f.Figures
		}
	}
	if f.Standing != Up && f.Standing != Waiting {
		return
	}
	for _, c := range b.initial {
		if f.Level(c.Index) > 0 {
			continue
		}
		if level := b.ask(f, c.FromStart); level.True() {
			b.give(f, c.Index, bounded(level), 0, nil)
		}
	}
	if f.Surprised && b.Rule.Surprised >= 0 {
		b.give(f, b.Rule.Surprised, 1, 0, nil)
	}
	rounds := b.Distance - (max(f.Arrives, b.round) - 1)
	if rounds > 0 && b.Rule.Closing >= 0 {
		rounds -= b.number(f, b.Rule.Closes)
	}
	if rounds > 0 && b.Rule.Closing >= 0 {
		b.give(f, b.Rule.Closing, 1, rounds, nil)
	}
}

// IsWounded reports whether it has lost anything of any track.
func (f *Fighter) IsWounded() bool {
	return slices.ContainsFunc(f.State.Own[engine.LostSlots:f.Profile.Fight.ConditionSlots], isPositive)
}

func isPositive(n int) bool { return n > 0 }

// BeginRound renews everyone's defences, and brings in those who arrive.
func (b *Battle) BeginRound(round int) {
	b.SetRound(round)
	b.tell(Change{Kind: BeginsRound, Amount: round})
	if !b.anyDefended && !slices.ContainsFunc(b.Sides, func(side *Side) bool { return side.waiting > 0 }) {
		return
	}
	b.anyDefended = false
	for _, f := range b.Order {
		f.SetDefended(0)
		if f.Standing == Waiting && f.Arrives <= round {
			b.setStanding(f, Up)
			b.settle(f)
		}
	}
}

// BeginTurn lets a fighter's conditions do their harm. If it is still up, it then heals and recharges.
func (b *Battle) BeginTurn(f *Fighter) {
	f.Idle = false
	if b.Listen != nil {
		b.Listen(Change{Kind: BeginsTurn, Who: f})
	}
	if f.isTicking {
		b.harmByConditions(f)
		b.healByConditions(f)
	}
	if f.Standing != Up {
		return
	}
	b.acting = f
	for slot, used := range f.Used {
		if used > 0 {
			b.recharge(f, slot)
		}
	}
	if b.Rule.Acts != nil && f.Actions > 0 && !b.facing(f).Work(b.Rule.Acts).True() {
		f.Idle = true
		b.tell(Change{Kind: Idles, Who: f})
	}
}

func (b *Battle) healByConditions(f *Fighter) {
	for i := 0; i < len(f.Held) && f.Standing == Up; i++ {
		for _, amount := range f.Held[i].Condition.Heals {
			b.heal(f, amount.Index, b.number(f, amount.Term), nil)
		}
	}
}

func (b *Battle) harmByConditions(f *Fighter) {
	taken := 0
	var by *Fighter
	for i := range f.Held {
		held := &f.Held[i]
		for _, amount := range held.Condition.Harm {
			harm := b.number(f, amount.Term) * b.resisted(f, held.Condition.Kind) / 2
			taken += b.lose(f, amount.Index, harm, held.From)
			by = held.From
		}
	}
	b.afterHarm(f, taken, by)
}

func (b *Battle) recharge(f *Fighter, slot int) {
	m := f.Figures.Move(slot)
	if m == nil || m.Action.Recharge == nil || m.Sharing()[0] != m { // the first rolls for all
		return
	}
	if b.face(f, m, f, false).Holds(m.Action.Recharge) {
		b.countUses(f, m, -1)
	}
}

// MayAct reports whether the fighter can take an action in its turn.
func (f *Fighter) MayAct() bool { return f.Standing == Up && f.Actions > 0 && !f.Idle }

// EndTurn asks which of a fighter's conditions end, and counts the rounds of the others.
func (b *Battle) EndTurn(f *Fighter) {
	if len(f.Held) > 0 {
		b.countRounds(f, true)
	}
	b.acting = nil
}

// MissTurn counts the rounds of the conditions of one who has had no turn in this round.
func (b *Battle) MissTurn(f *Fighter) { b.countRounds(f, false) }

func (b *Battle) countRounds(f *Fighter, mayShakeOff bool) {
	for at := 0; at < len(f.Held); at++ {
		switch held := &f.Held[at]; {
		case held.IsFresh:
			held.IsFresh = false
		case held.Rounds == 1:
			b.remove(f, at, Outlasts)
			at--
		case mayShakeOff && f.Standing == Up && b.holds(f, held.Condition.Ends):
			b.remove(f, at, Sheds)
			at--
		case held.Rounds > 1:
			held.Rounds--
		}
	}
}

// Recover gives a fighter back what the rule says, once the fight is over.
func (b *Battle) Recover(f *Fighter) {
	for _, amount := range b.Rule.Recovers {
		if f.Lost(amount.Index) > 0 {
			b.heal(f, amount.Index, b.number(f, amount.Term), nil)
		}
	}
}
