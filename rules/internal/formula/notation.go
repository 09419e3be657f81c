package formula

import (
	"regexp"
	"strconv"
	"strings"
)

// anySuffix is anything that can follow the sides of a die. It has "!=" so that the comparison is not taken for "!".
const anySuffix = `!=|!!?|k[hl]?\d*|d[hl]\d*|d\d+|ro?(?:[<>=!≤≥≠]+ *)?\d+`

var (
	sidesPattern     = regexp.MustCompile(`(?i)^[dw](\d+|f|%|\(|)`)
	suffixPattern    = regexp.MustCompile(`(?i)^(?:` + anySuffix + `)`)
	timesPattern     = regexp.MustCompile(`(?i)^\s*x\s*(\d+(?:\.\d+)?)`)
	diceStartPattern = regexp.MustCompile(`(?i)^(\.?\d|[dw][\df%(]|explode\s*\()`)
)

// dice reads the rest of a term of dice, if that is what follows a count, which may be nil. The term began at start.
func (p *parser) dice(count node, start scanner, rolledBefore int) node {
	touchesCount := count != nil && !endsWord(p.rest)
	p.skipSpace()
	match := sidesPattern.FindStringSubmatch(p.rest)
	if match == nil {
		return nil
	}
	sides := strings.ToLower(match[1])
	after := p.rest[len(match[0]):]
	mayBeWord := sides == "" || sides == "f"
	if sides == "" && !touchesCount || mayBeWord && !endsDice(after) && !suffixPattern.MatchString(after) {
		return nil
	}
	d := &dice{count: count, fudge: sides == "f"}
	if count == nil {
		d.count = constant(Whole(1))
	}
	p.rest = after
	d.sides = p.sides(sides)
	p.suffixes(d)
	if !endsDice(p.rest) && !strings.HasSuffix(p.since(start), "!") {
		fail("%.60q is neither dice nor a name; dice are written as 2d6, 4d6kh3, d20r1 or d6!", p.since(start)+p.word())
	}
	d.varies = p.diceTerms+p.throws > rolledBefore
	p.admit(d)
	return rolled{d, reading{op: add}}
}

func endsDice(rest string) bool { return endsWord(rest) || timesPattern.MatchString(rest) }

// sides is given what follows the d.
func (p *parser) sides(text string) node {
	switch text {
	case "":
		return constant(Whole(6))
	case "f":
		return constant(Whole(3))
	case "%", "00":
		return constant(Whole(100))
	case "(":
		return p.bracketed()
	}
	return constant(Whole(atLeastOne(text, "a die needs at least one side")))
}

func (p *parser) suffixes(d *dice) {
	for {
		typed := suffixPattern.FindString(p.rest)
		if strings.HasPrefix(p.rest, "!!=") { // an explosion, and then a comparison
			typed = "!"
		}
		switch suffix := strings.ToLower(typed); {
		case suffix == "" || suffix == "!=" || suffix[0] == '!' && d.explode:
			return
		case suffix[0] == '!':
			d.explode = true
		case suffix[0] == 'r':
			d.readReroll(suffix)
		default:
			d.readSelection(suffix)
		}
		p.rest = p.rest[len(typed):]
	}
}

// readReroll reads a suffix such as r1 or ro<=2.
func (d *dice) readReroll(suffix string) {
	if d.reroll.op != nil {
		fail("dice can have only one re-roll; for several faces, write a comparison, as in 2d6r<=2")
	}
	d.rerollsOnce = strings.HasPrefix(suffix, "ro")
	test := &parser{scanner: scanner{strings.TrimLeft(suffix, "ro")}}
	d.reroll.op = test.comparison()
	if d.reroll.op == nil {
		d.reroll.op = equal
	}
	face, ok := ParseNumber(test.rest)
	if !ok {
		fail("a re-roll needs a face, or a comparison with one, as in d20r1 or 2d6r<=2")
	}
	d.reroll.to = face
}

// readSelection reads a suffix such as kh3, k3, dl1 or d1.
func (d *dice) readSelection(suffix string) {
	if d.selects() {
		fail("dice can be kept or dropped only once, as in 4d6kh3 or 4d6dl1")
	}
	digits := strings.TrimLeft(suffix, "kdhl")
	d.lowest = strings.HasPrefix(suffix, "kl") || strings.HasPrefix(suffix, "dh")
	if digits == "" {
		digits = "1"
	}
	if suffix[0] == 'd' {
		d.drop = atLeastOne(digits, "at least one die must be dropped")
	} else {
		d.keep = atLeastOne(digits, "at least one die must be kept")
	}
}

func atLeastOne(digits, otherwise string) int {
	n, _ := strconv.ParseInt(digits, 10, 32) // too many digits give the largest, which is beyond every limit
	if n < 1 {
		fail("%s", otherwise)
	}
	return int(n)
}

// times reads the x10 of 3d6x10, if that follows a term with dice.
func (p *parser) times(term node) node {
	match := timesPattern.FindStringSubmatch(p.rest)
	if match == nil {
		return term
	}
	factor, ok := ParseNumber(match[1])
	if !ok {
		fail("%.24s has too many digits", match[1])
	}
	p.rest = p.rest[len(match[0]):]
	return binary{multiply, term, constant(factor)}
}

// explode reads the arguments of that function: dice, and any comparison.
func (p *parser) explode() node {
	term, ok := p.term().(rolled)
	switch {
	case !ok || !term.isSum():
		fail("explode takes dice and a comparison, as in explode(3d6 >= 5)")
	case term.explode || term.addsIf != nil:
		fail("these dice explode already; write either 3d6! or explode(3d6 >= 5)")
	case term.selects():
		fail("explode cannot take dice that are kept or dropped; for those, write 4d6!kh3")
	}
	term.addsIf = p.comparison()
	if term.addsIf == nil {
		term.addsIf = equal
	} else {
		before := p.diceTerms + p.throws
		term.threshold = p.terms(summed)
		if p.diceTerms+p.throws > before {
			fail("explode must compare each die with a number, and not with more dice")
		}
	}
	term.checkLimits()
	return term
}

// admit checks dice against the grammar and the limits.
func (p *parser) admit(d *dice) {
	switch {
	case p.reading != nil:
		fail("a formula that is applied to each die cannot roll more dice")
	case !p.Dice || p.parts != nil:
		fail("dice cannot be used in this formula; put them in the roll instead")
	}
	d.checkLimits()
	p.diceTerms++
}

// checkLimits checks as much as is written in numbers. The rest is checked at each roll.
func (d *dice) checkLimits() {
	count, hasCount := d.count.(constant)
	sides, _ := d.sides.(constant)
	threshold, hasThreshold := d.thresholdTerm().(constant)
	if !hasThreshold {
		return
	}
	p := pool{dice: d, count: Number(count).Down(), sides: Number(sides).Down(), threshold: Number(threshold)}
	if err := p.fault(); err != nil {
		panic(mistake{err})
	}
	if hasCount && d.drop > 0 && d.drop >= p.count {
		fail("that would drop all the dice; roll more dice than you drop, as in 4d6d1")
	}
}

// admitPlaces refuses a reading that asks for the place of dice which have none.
func (d *dice) admitPlaces(r reading) {
	switch {
	case r.byPlace && d.selects():
		fail("a die's position cannot be used when dice are kept or dropped")
	case r.byPlace && d.addsIf != nil:
		fail("a die's position cannot be used when explode adds dice")
	}
}
