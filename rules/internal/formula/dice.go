package formula

import (
	"errors"
	"strconv"
	"strings"
)

// The limits of one term of dice.
const (
	MostDice  = 100
	MostSides = 1000

	// likeliestExplosion keeps a die to twenty rolls on average, since a fight does not count its effort.
	likeliestExplosion = 0.951
)

var (
	errTooManyDice  = errors.New("at most 100 dice can be rolled together; use fewer dice")
	errTooManySides = errors.New("a die can have at most 1,000 sides")
	errEndless      = errors.New("the die would explode for ever, because every face explodes; " +
		"make fewer faces explode")
	errLongChain    = errors.New("the die would explode for too long; make it explode on at most 19 rolls in 20")
	errNoFaceStands = errors.New("every face of the die is re-rolled, so it would never stop; re-roll fewer faces")
)

// dice is a term such as 4d6kh3.
type dice struct {
	count, sides node
	fudge        bool
	varies       bool // the count or the sides are rolled too

	reroll      faceTest
	rerollsOnce bool

	explode   bool      // a die that shows its top face is rolled again, and the two are added into one
	addsIf    *operator // a die that compares so with the threshold adds another die
	threshold node      // none is the top face

	keep, drop int  // how many; with neither, all are kept
	lowest     bool // the lowest are the ones that are kept
}

// selects reports whether some of the dice may not count.
func (d *dice) selects() bool { return d.keep > 0 || d.drop > 0 }

// isOrdinary reports whether each die is numbered from 1, is rolled once, and counts.
func (d *dice) isOrdinary() bool {
	return !d.fudge && d.reroll.op == nil && !d.explode && d.addsIf == nil && !d.selects()
}

// thresholdTerm is the number that explode compares with.
func (d *dice) thresholdTerm() node {
	if d.threshold == nil {
		return constant{}
	}
	return d.threshold
}

// written is the term as it can be typed, given the text of its count and sides, and of the comparison of explode.
func (d *dice) written(text, comparison string) string {
	if d.reroll.op != nil {
		text += "r"
		if d.rerollsOnce {
			text += "o"
		}
		text += strings.TrimPrefix(d.reroll.String(), "=")
	}
	if d.explode {
		text += "!"
	}
	switch {
	case d.threshold != nil:
		return "explode(" + text + comparison + ")"
	case d.addsIf != nil:
		return "explode(" + text + ")"
	case d.keep > 0 && d.lowest:
		return text + "kl" + strconv.Itoa(d.keep)
	case d.keep > 0:
		return text + "kh" + strconv.Itoa(d.keep)
	case d.drop > 0 && d.lowest:
		return text + "dh" + strconv.Itoa(d.drop)
	case d.drop > 0:
		return text + "dl" + strconv.Itoa(d.drop)
	}
	return text
}

// pool is dice whose numbers are known.
type pool struct {
	*dice
	count, sides int
	threshold    Number
	isReroll     bool // the die that is asked for replaces another
}

func (d *dice) pool(e *Env, count, sides, threshold Number) pool {
	p := pool{dice: d, count: max(count.Down(), 0), sides: sides.Down(), threshold: threshold}
	if err := p.fault(); err != nil {
		e.fail(err)
		p.count = 0
	}
	if p.sides < 1 || p.count <= p.drop {
		p.count = 0
		p.sides = min(max(p.sides, 2), MostSides)
	}
	return p
}

func (d *dice) poolIn(e *Env) pool {
	return d.pool(e, d.count.number(e), d.sides.number(e), d.thresholdTerm().number(e))
}

func (p pool) fault() error {
	switch {
	case p.count > MostDice:
		return errTooManyDice
	case p.sides > MostSides:
		return errTooManySides
	case p.sides < 1:
		return nil
	case p.reroll.op != nil && !p.rerollsOnce && p.countOf(p.reroll.faces()) == p.sides:
		return errNoFaceStands
	case !p.explodes():
		return nil
	case p.chanceOf(p.exploding().others()) == 0:
		return errEndless
	case p.chanceOf(p.exploding()) > likeliestExplosion:
		return errLongChain
	}
	return nil
}

func (p pool) face(side int) int {
	if p.fudge {
		return side - 2
	}
	return side
}

// kept is how many of its dice count.
func (p pool) kept() int {
	if p.keep > 0 {
		return min(p.keep, p.count)
	}
	return max(p.count-p.drop, 0)
}

func (p pool) explodes() bool { return p.explode || p.addsIf != nil }

// canExplode reports whether a die can show a face that explodes.
func (p pool) canExplode() bool { return p.explodes() && p.chanceOf(p.exploding()) > 0 }

// exploding is the faces that call for another roll.
func (p pool) exploding() faceSet {
	if p.explodes() && p.dice.threshold == nil {
		return faceSet{low: p.face(p.sides), high: p.face(p.sides)}
	}
	return faceTest{p.addsIf, p.threshold}.faces()
}

func (p pool) countOf(faces faceSet) int { return faces.count(p.face(1), p.face(p.sides)) }

// chanceOf is the chance that one die shows any of some faces, once its re-rolls are over.
func (p pool) chanceOf(faces faceSet) float64 {
	sides := float64(p.sides)
	rerolled := float64(p.countOf(p.reroll.faces()))
	standing := float64(p.reroll.faces().others().countShared(faces, p.face(1), p.face(p.sides)))
	if p.rerollsOnce {
		return (standing + rerolled*float64(p.countOf(faces))/sides) / sides
	}
	return standing / (sides - rerolled)
}

func (p pool) String() string {
	text := strconv.Itoa(p.count) + "d" + strconv.Itoa(p.sides)
	if p.fudge {
		text = strconv.Itoa(p.count) + "dF"
	}
	if p.count == 1 {
		text = text[1:]
	}
	return p.written(text, faceTest{p.addsIf, p.threshold}.String())
}
