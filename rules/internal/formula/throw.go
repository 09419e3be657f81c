package formula

import "slices"

// mostReadings is how many numbers a check may make of its dice, their sum included.
const mostReadings = 6

// readings is what a check's dice gave, in the order of [Throw.readings].
type readings struct {
	numbers [mostReadings]Number
	known   bool
}

// Throw is the dice of a check. They are rolled once, however often its formulas read them.
type Throw struct {
	roll      *Formula
	readings  []reading    // the first is "roll"
	keys      []readingKey // of the readings, so that one that is written twice is made once
	readsRoll bool
}

type readingKey struct {
	op     *operator
	counts bool
	text   string
}

// NewThrow starts a throw. Parse the formulas that read it with [Grammar.Throw].
func NewThrow(roll *Formula) *Throw {
	return &Throw{roll: roll, readings: []reading{{op: add}}, keys: []readingKey{{}}}
}

// singly gives the throw's dice, if they are one term whose dice can be read one by one.
func (t *Throw) singly() (d *dice, ok bool) {
	r, ok := t.roll.root.(rolled)
	return r.dice, ok && r.isSum() && !r.selects() && !r.varies
}

// isReadSingly reports whether a formula reads more of the dice than their sum.
func (t *Throw) isReadSingly() bool { return len(t.readings) > 1 }

// Dice says what is rolled, such as "2d6".
func (t *Throw) Dice(e *Env) string { return t.roll.Working(e).text }

// thrown is "roll", or another reading of a check's dice.
type thrown struct {
	throw *Throw
	index int
}

func (t thrown) number(e *Env) Number     { return e.own.numbers[t.index] }
func (t thrown) odds(e *Env) distribution { return certain(t.number(e)) }

func (t thrown) working(e *Env) Working {
	switch {
	case t.index == 0 && e.own.known:
		return Named("roll", t.number(e))
	case t.index == 0:
		return Unknown("the roll")
	case e.own.known:
		return Named("dice", t.number(e))
	}
	return Unknown(t.throw.readings[t.index].describe(e, "the dice"))
}

// Roll rolls the dice for the formulas that are then worked out, and says what they showed.
func (t *Throw) Roll(e *Env) string {
	e.own = readings{known: true}
	d, ok := t.singly()
	if !ok {
		w := t.roll.Working(e).Down()
		e.own.numbers[0] = w.Number
		return w.text
	}
	faces := d.poolIn(e).roll(e)
	for i, r := range t.readings {
		e.own.numbers[i] = r.ofAll(e, faces.kept)
	}
	return faces.String()
}

// Total is the sum of the dice that have been rolled.
func (t *Throw) Total(e *Env) int { return e.own.numbers[0].Down() }

// RollOpponent does for the opponent what Roll does.
func (t *Throw) RollOpponent(e *Env) string {
	e.changeSides()
	defer e.changeSides()
	return t.Roll(e)
}

// Chances gives the exact chance that each of some formulas holds.
// With exclusive, one counts only where none before it does.
func (t *Throw) Chances(e *Env, exclusive bool, formulas ...*Formula) ([]float64, error) {
	own := t.falls(e)
	others := []fall{{chance: 1}}
	if slices.ContainsFunc(formulas, func(f *Formula) bool { return f.opposed }) {
		e.changeSides()
		others = t.falls(e)
		e.changeSides()
	}
	chances := make([]float64, len(formulas))
	for _, mine := range own {
		for at := 0; at < len(others) && e.Spend(perOutcome); at++ {
			e.own.numbers = mine.numbers
			e.other.numbers = others[at].numbers
			open := mine.chance * others[at].chance
			for i, f := range formulas {
				holds := open * f.chance(e)
				chances[i] = min(chances[i]+holds, 1)
				if exclusive {
					open -= holds
				}
			}
		}
	}
	return chances, e.oddsFailure()
}

func (f *Formula) chance(e *Env) (chance float64) {
	if !f.hasDice {
		return float64(Truth(f.Holds(e)).top)
	}
	e.Spend(Effort(f.size) * perCharacter)
	for _, o := range f.root.odds(e) {
		if o.number.True() {
			chance += o.chance
		}
	}
	return chance
}

// Window is the rolls on which a formula holds: those from Low to High, of all from Lowest to Highest.
type Window struct{ Lowest, Low, High, Highest int }

// Window finds the rolls that succeed, if only the roll decides and they lie together. With none, Low is above High.
func (t *Throw) Window(e *Env, f *Formula) (w Window, ok bool) {
	if t.isReadSingly() || f.hasDice || f.opposed {
		return w, false
	}
	all := t.falls(e)
	w = Window{all[0].numbers[0].Down(), 1, 0, all[len(all)-1].numbers[0].Down()}
	begun := false
	ended := false
	for _, one := range all {
		e.own.numbers = one.numbers
		roll := one.numbers[0].Down()
		switch holds := f.Holds(e); {
		case holds && ended:
			return w, false
		case holds && !begun:
			w.Low = roll
			w.High = roll
			begun = true
		case holds:
			w.High = roll
		default:
			ended = begun
		}
	}
	return w, e.Failure() == nil
}
