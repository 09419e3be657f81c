package formula

import (
	"errors"
	"slices"
	"strconv"
	"strings"
)

// The limits of one term of dice.
const (
	MostDice  = 100
	MostSides = 1000
)

var (
	errTooManyDice  = errors.New("a term may have 100 dice at most")
	errTooManySides = errors.New("a die may have 1,000 sides at most")
	errEndless      = errors.New("a die with one side would explode for ever")
)

// dice is a term such as 4d6kh3.
type dice struct {
	count, sides node
	fudge        bool
	explode      bool
	keep         int // how many; none keeps all
	lowest       bool
	varies       bool // the count or the sides are rolled too
}

// pool is dice whose number and sides are known.
type pool struct {
	*dice
	count, sides int
}

func (d *dice) pool(e *Env, count, sides Number) pool {
	p := pool{d, max(count.Down(), 0), sides.Down()}
	if err := p.fault(); err != nil {
		e.fail(err)
		p.count = 0
	}
	if p.sides < 1 || p.count == 0 {
		p.count = 0
		p.sides = min(max(p.sides, 2), MostSides)
	}
	return p
}

func (d *dice) poolIn(e *Env) pool { return d.pool(e, d.count.number(e), d.sides.number(e)) }

func (p pool) fault() error {
	switch {
	case p.count > MostDice:
		return errTooManyDice
	case p.sides > MostSides:
		return errTooManySides
	case p.explode && p.sides == 1:
		return errEndless
	}
	return nil
}

func (p pool) face(side int) int {
	if p.fudge {
		return side - 2
	}
	return side
}

func (p pool) String() string {
	text := strconv.Itoa(p.count) + "d" + strconv.Itoa(p.sides)
	if p.fudge {
		text = strconv.Itoa(p.count) + "dF"
	}
	if p.count == 1 {
		text = text[1:]
	}
	if p.explode {
		text += "!"
	}
	switch {
	case p.keep > 0 && p.lowest:
		text += "kl" + strconv.Itoa(p.keep)
	case p.keep > 0:
		text += "kh" + strconv.Itoa(p.keep)
	}
	return text
}

// roll gives what each die shows, with its explosions added.
func (p pool) roll(e *Env) (kept, dropped []int) {
	const perDie = 20
	if !e.Spend(Effort(p.count) * perDie) {
		return nil, nil
	}
	return p.rollInto(make([]int, p.count), e.side)
}

// rollInto needs room for all the dice.
func (p pool) rollInto(room []int, side func(pool) int) (kept, dropped []int) {
	kept = room[:p.count]
	for i := range kept {
		kept[i] = 0
		for again := true; again; {
			shown := side(p)
			kept[i] += p.face(shown)
			again = p.explode && shown == p.sides
		}
	}
	if p.keep == 0 || p.keep >= p.count {
		return kept, nil
	}
	slices.Sort(kept)
	if !p.lowest {
		slices.Reverse(kept)
	}
	return kept[:p.keep], kept[p.keep:]
}

func (e *Env) side(p pool) int {
	if e.Dice != nil {
		return e.Dice.side(p)
	}
	return 1 + e.Random.IntN(p.sides)
}

func facesText(kept, dropped []int) string {
	list := func(faces []int) string {
		texts := make([]string, len(faces))
		for i, face := range faces {
			texts[i] = Whole(face).String()
		}
		return strings.Join(texts, ", ")
	}
	switch {
	case len(kept) == 0:
		return "no dice"
	case len(dropped) == 0:
		return list(kept)
	}
	return list(kept) + ", dropping " + list(dropped)
}

// die is one die, while dice are read singly.
type die struct{ face, place int }

// dieName is "die", or "die.place".
type dieName struct{ place bool }

func (d dieName) number(e *Env) Number {
	if d.place {
		return Whole(e.die.place)
	}
	return Whole(e.die.face)
}

func (d dieName) working(*Env) Working {
	if d.place {
		return Unknown("its place")
	}
	return Unknown("die")
}

func (d dieName) odds(e *Env) distribution { return certain(d.number(e)) }

// reading is a way to make one number of some dice: their sum, a count, or the highest or lowest of a term for each.
type reading struct {
	op      *operator
	term    node // none is the die itself
	work    Effort
	counts  bool
	byPlace bool // the term reads die.place
}

// isSum reports whether the dice are simply added up.
func (r reading) isSum() bool { return r.term == nil && r.op == add }

func (r reading) of(e *Env, d die) Number {
	if r.term == nil {
		return Whole(d.face)
	}
	if !e.Spend(r.work) {
		return Number{}
	}
	outer := e.die
	e.die = d
	n := r.term.number(e)
	e.die = outer
	if r.counts {
		return Truth(n.True())
	}
	return n
}

func (r reading) ofAll(e *Env, faces []int) (result Number) {
	for i, face := range faces {
		result = r.op.onward(e, i, result, r.of(e, die{face, i + 1}))
	}
	return result
}

// describe says what is read of some dice.
func (r reading) describe(e *Env, dice string) string {
	verb := r.op.sign
	switch {
	case r.isSum():
		return dice
	case r.term == nil:
		return "the " + verb + " of " + dice
	case r.counts:
		return "the count of " + dice + " with " + r.term.working(e).beside(compared)
	case r.op == add:
		verb = "sum"
	}
	return "the " + verb + " over " + dice + " of (" + r.term.working(e).text + ")"
}

// rolled is dice, and the way that they are read.
type rolled struct {
	*dice
	reading
}

func (r rolled) number(e *Env) Number {
	kept, _ := r.poolIn(e).roll(e)
	return r.ofAll(e, kept)
}

func (r rolled) working(e *Env) Working {
	if e.Random == nil && e.Dice == nil {
		count := r.count.working(e)
		sides := r.sides.working(e)
		if count.unrolled || sides.unrolled {
			return Unknown(r.describe(e, "("+count.text+")d"+sides.beside(single)))
		}
		return Unknown(r.describe(e, r.poolIn(e).String()))
	}
	p := r.poolIn(e)
	kept, dropped := p.roll(e)
	total := Named("", r.ofAll(e, kept))
	if len(kept) == 1 && len(dropped) == 0 && r.term == nil {
		return joined(total.Number, single, total.text+" ("+p.String()+")")
	}
	return joined(total.Number, total.holds, total.text+" ("+p.String()+": "+facesText(kept, dropped)+")")
}

func (r rolled) odds(e *Env) distribution {
	var all tally
	sides := r.sides.odds(e)
	for _, count := range r.count.odds(e) {
		for _, side := range sides {
			if e.Spend(perOutcome) {
				all.include(e, r.pool(e, count.number, side.number).odds(e, r.reading), count.chance*side.chance)
			}
		}
	}
	return all.distribution()
}
