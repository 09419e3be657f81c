package combat

import (
	"traitsmith/rules/internal/engine"
	"traitsmith/rules/internal/formula"
)

// Loss is an amount of one track. Below 0 it is regained.
type Loss struct{ Track, Amount int }

// Suffer takes some amounts from a fighter, or gives them back, with all that follows from that.
func (b *Battle) Suffer(f *Fighter, losses []Loss) {
	taken := 0
	for _, loss := range losses {
		taken += b.lose(f, loss.Track, loss.Amount, nil)
		b.heal(f, loss.Track, -loss.Amount, nil)
	}
	b.afterHarm(f, taken, nil)
}

// resisted is what a kind of harm is multiplied by for a fighter, in halves.
func (b *Battle) resisted(f *Fighter, kind *engine.HarmKind) (halves int) {
	halves = 2
	switch {
	case kind == nil:
		return halves
	case b.holds(f, kind.Immune):
		return 0
	case b.holds(f, kind.Resists):
		halves = 1
	}
	if b.holds(f, kind.Vulnerable) {
		halves *= 2
	}
	return halves
}

// lose takes harm from the temporary points first, and lets it overflow. It gives how much of that is a
// wound, which the loss of energy or the like is not.
func (b *Battle) lose(f *Fighter, track, amount int, by *Fighter) (taken int) {
	for amount > 0 {
		if absorbed := min(f.Temporary[track], amount); absorbed > 0 {
			f.Temporary[track] -= absorbed
			amount -= absorbed
			b.tell(Change{Kind: Buffers, Who: f, By: by, Track: track, Amount: -absorbed})
		}
		lost := amount
		next := b.Rule.Tracks[track].Overflows
		if next >= 0 {
			lost = min(amount, max(f.Left(track), 0))
		}
		if lost > 0 {
			b.credit(by, f, track, lost)
			f.changeLost(track, lost)
			if b.Listen != nil {
				b.Listen(Change{Kind: Loses, Who: f, By: by, Track: track, Amount: lost})
			}
		}
		if b.Rule.Tracks[track].IsHarmed || b.Rule.Rule == nil {
			taken += lost
		}
		amount -= lost
		track = next
	}
	return taken
}

// afterHarm asks all that a wound can lead to. It is the only place where the dice of the rule for going down are
// rolled.
func (b *Battle) afterHarm(f *Fighter, taken int, by *Fighter) {
	if taken <= 0 || f.IsRuledOn {
		return
	}
	if f.isFragile {
		b.breakConditions(f, "harm")
	}
	if f.Standing != Up {
		return
	}
	f.State.Own[engine.TakenSlot] = taken
	b.askOut(f)
	for _, c := range b.watched {
		if f.Standing == Up && b.facing(f).Work(c.WhenHurt).True() {
			b.give(f, c.Index, 1, 0, by)
		}
	}
	if f.Standing == Up && b.Sides[f.Side].HasMorale {
		b.testMorale(f)
	}
	f.State.Own[engine.TakenSlot] = 0
}

func (b *Battle) askOut(f *Fighter) {
	chances := b.Dice.Rolled + b.paid
	f.Saved = false
	if b.isOut(f) {
		b.setStanding(f, Down)
	} else if b.Dice.Rolled+b.paid > chances {
		f.Saved = true
		b.tell(Change{Kind: Saves, Who: f})
	}
}

// isOut asks the rule. Without one, the end of a fighter's first track puts it out.
func (b *Battle) isOut(f *Fighter) bool {
	if b.Rule.Out != nil {
		return b.facing(f).Work(b.Rule.Out).True()
	}
	first := f.Figures.FirstTrack()
	return first >= 0 && f.Left(first) <= 0
}

// ChanceToFall is the chance that what a fighter has lost puts it out.
func (b *Battle) ChanceToFall(f *Fighter) float64 {
	if out := b.Rule.Out; out == nil || !out.Rolls {
		return float64(formula.Truth(b.isOut(f)).Down())
	}
	chance, _ := b.chanceThat(func() bool { return b.isOut(f) })
	return chance
}

// IsCertain reports whether a chance is 1, but for rounding.
func IsCertain(chance float64) bool { return chance > 1-1e-9 }

// chanceThat goes through the falls of the dice, and changes nothing.
func (b *Battle) chanceThat(holds func() bool) (chance float64, exact bool) {
	return b.meanOf(func() int { return formula.Truth(holds()).Down() })
}

func (b *Battle) meanOf(work func() int) (mean float64, exact bool) {
	defer b.beginTrying()()
	return formula.Mean(func(source *formula.DiceSource) int {
		b.Dice.Source = source
		return work()
	})
}

// beginTrying keeps what is worked out from having any effect, until the function that it gives is called.
func (b *Battle) beginTrying() (end func()) {
	dice := b.Dice
	working := b.working
	wasTrying := b.trying
	b.trying = true
	b.setWorking(nil)
	return func() {
		b.Dice = dice
		b.trying = wasTrying
		b.setWorking(working)
	}
}

// settle asks whether a fighter is down after a change that is no harm, so no dice decide.
func (b *Battle) settle(f *Fighter) {
	switch {
	case f.Standing == Up && !f.Saved && IsCertain(b.ChanceToFall(f)):
		b.setStanding(f, Down)
	case f.Standing == Down && b.ChanceToFall(f) == 0:
		b.setStanding(f, Up)
	}
}

// heal stops at the maximum, and may bring back one who is down.
func (b *Battle) heal(f *Fighter, track, amount int, by *Fighter) {
	amount = min(amount, f.Lost(track))
	if amount <= 0 {
		return
	}
	f.changeLost(track, -amount)
	b.tell(Change{Kind: Regains, Who: f, By: by, Track: track, Amount: amount})
	if f.Standing == Down {
		b.settle(f)
	}
}

// buffer gives temporary points. They do not add up: the greater number stays.
func (b *Battle) buffer(f *Fighter, track, points int) {
	if more := points - f.Temporary[track]; more > 0 {
		f.Temporary[track] = points
		b.tell(Change{Kind: Buffers, Who: f, Track: track, Amount: more})
	}
}

// spend takes no more than is left.
func (b *Battle) spend(f *Fighter, track, amount int) {
	amount = min(amount, f.Left(track))
	if amount > 0 {
		f.changeLost(track, amount)
		f.Saved = f.Saved && !b.Rule.Tracks[track].IsHarmed
		b.tell(Change{Kind: Spends, Who: f, Track: track, Amount: amount})
	}
}

// pay takes the price of a step, and reports whether the fighter has it.
func (b *Battle) pay(f *Fighter, index int) bool {
	price := b.Rule.Prices[index]
	for track, amount := range price.Tracks {
		if f.Left(track) < amount {
			return false
		}
	}
	if price.Condition >= 0 && f.Level(price.Condition) == 0 {
		return false
	}
	if b.trying {
		return true
	}
	b.paid++
	for track := range b.Rule.Tracks {
		b.spend(f, track, price.Tracks[track])
	}
	if price.Condition >= 0 {
		b.lower(f, price.Condition)
	}
	return true
}

// IsBeingHurt reports whether what happens to a fighter just now follows from a wound.
func (f *Fighter) IsBeingHurt() bool { return f.State.Own[engine.TakenSlot] > 0 }
