package formula

import (
	"regexp"
	"slices"
	"strings"

	"traitsmith/rules/words"
)

var functions = []string{
	"up", "down", "nearest", "min", "max", "if", "pick", "sum", "count", "highest", "lowest", "step", "steps",
	"explode", "floor", "ceil", "round",
}

var roundings = map[string]*transform{
	"up": up, "ceil": up,
	"down": down, "floor": down,
	"nearest": nearest, "round": nearest,
}

// otherNames are what spreadsheets call the functions.
var otherNames = map[string]string{
	"choose": "pick", "rounddown": "down", "int": "down", "ceiling": "up", "roundup": "up",
}

var callPattern = regexp.MustCompile(`(?i)^(` + strings.Join(functions, "|") + `) *\(`)

// BeginsWithCall reports whether a text begins with a function and its bracket.
func BeginsWithCall(text string) bool { return callPattern.MatchString(text) }

// call reads a function and its arguments, if they come next.
func (p *parser) call() node {
	start := p.scanner
	function := strings.ToLower(p.word())
	if !slices.Contains(functions, function) || !p.takes(function) || !p.takes("(") {
		p.scanner = start
		p.skipSpace()
		return nil
	}
	p.open()
	term := p.arguments(function)
	p.close()
	return term
}

func (p *parser) arguments(function string) node {
	switch function {
	case "sum", "count":
		return p.over(add, function == "count")
	case "highest":
		return p.over(higher, false)
	case "lowest":
		return p.over(lower, false)
	case "step", "steps":
		return p.step(function == "steps")
	case "explode":
		return p.explode()
	}
	before := p.names + p.diceTerms
	terms := []node{p.terms(ored)}
	silent := p.names+p.diceTerms == before
	for p.takes(",") {
		terms = append(terms, p.terms(ored))
	}
	rounding := roundings[function]
	switch {
	case rounding != nil && len(terms) != 1:
		fail("%s takes one number, as in %[1]s(might / 2)", function)
	case rounding != nil:
		return unary{rounding, terms[0]}
	case function == "min":
		return extreme{lower, terms}
	case function == "max":
		return extreme{higher, terms}
	case function == "if" && len(terms) != 3:
		fail("if takes a test and two results, as in if(might > 3, 2, 1)")
	case len(terms) < 2:
		fail("pick takes a number and the results to pick from, as in pick(level, 1, 3, 6)")
	}
	return choice{by: terms[0], branches: terms[1:], isIf: function == "if", byDice: hasDice(terms[0]), silent: silent}
}

func (p *parser) step(total bool) node {
	for id, rest := range p.ids() {
		if title, steps, known := p.Vocabulary.Steps(id); known {
			p.rest = rest
			p.expect(",")
			return unary{stepOf(title, steps, total), p.terms(ored)}
		}
	}
	fail("there is no price list called %q", p.word())
	return nil
}

// measured reads a term, and gives the effort of working it out once.
func (p *parser) measured(read func() node) (node, Effort) {
	const overhead = 5
	size := p.size
	left := len(p.rest)
	term := read()
	return term, Effort(p.size-size+left-len(p.rest)+overhead) * perCharacter
}

// over reads the arguments of a function over a set, or over dice.
func (p *parser) over(op *operator, counts bool) node {
	start := p.scanner
	if p.Throw != nil && p.takes("dice") {
		return p.ownDice(p.eachDie(op, counts), start)
	}
	for id, rest := range p.ids() {
		if set, known := p.Vocabulary.Set(id); known && strings.IndexAny(strings.TrimSpace(rest), ",)") == 0 {
			p.rest = rest
			return p.overSet(fold{op: op, set: set.Ref, title: set.Title, brief: counts}, set)
		}
	}
	if word := p.word(); word != "" && !diceStartPattern.MatchString(p.rest) {
		fail("%q is neither dice nor a group, a list or a tag.%s", word, words.Suggest(word, p.Vocabulary.KnownSets()))
	}
	term, ok := p.term().(rolled)
	if !ok || !term.isSum() {
		fail("sum, count, highest and lowest need dice, a group, a list or a tag first, as in count(5d6 >= 5)")
	}
	term.reading = p.eachDie(op, counts)
	term.admitPlaces(term.reading)
	return term
}

func (p *parser) overSet(f fold, set Set) node {
	outer := p.each
	before := p.diceTerms + p.throws
	p.each = &set
	p.names++
	f.term, f.work = p.measured(func() node {
		switch {
		case p.takes(","):
			return p.terms(ored)
		case f.brief:
			return constant(Whole(1))
		}
		return p.whole("each.level")
	})
	if f.brief {
		f.term = binary{unequal, f.term, constant{}}
	}
	p.each = outer
	f.rolls = p.diceTerms+p.throws > before
	return f
}

// eachDie reads what follows the dice: nothing, a comparison, or a comma and a term.
func (p *parser) eachDie(op *operator, counts bool) reading {
	outer := p.reading
	r := reading{op: op, counts: counts}
	p.reading = &r
	r.term, r.work = p.measured(func() node {
		if p.takes(",") {
			return p.terms(ored)
		}
		if !counts {
			return nil
		}
		comparison := p.comparison()
		if comparison == nil {
			p.missing("a comparison such as >= 5")
		}
		return binary{comparison, dieName{}, p.terms(summed)}
	})
	p.reading = outer
	return r
}

// ownDice makes a reading of the check's dice, whose text began at start.
func (p *parser) ownDice(r reading, start scanner) node {
	t := p.Throw
	d, ok := t.singly()
	if !ok {
		fail("to look at each die separately, the roll must be one set of dice with none dropped, such as 3d20")
	}
	d.admitPlaces(r)
	if r.term != nil && p.each != nil {
		fail("separate dice cannot be used inside a sum over a group or a list")
	}
	key := readingKey{r.op, r.counts, p.since(start)}
	at := slices.Index(t.keys, key)
	if at < 0 {
		if len(t.readings) == mostReadings {
			fail("a check can use its separate dice in at most %d ways, besides their total", mostReadings-1)
		}
		at = len(t.keys)
		t.readings = append(t.readings, r)
		t.keys = append(t.keys, key)
	}
	return p.thrown(at)
}
