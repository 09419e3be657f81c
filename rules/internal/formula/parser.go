package formula

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"traitsmith/rules/words"
)

type parser struct {
	Grammar
	scanner
	size, depth int
	text        string // of the formula, without its parts
	source      string
	doubt       *Doubt
	parts       []string // those that are being read
	each        *Set
	reading     *reading // whose term is being read
	// How many have been read so far, so that a term can tell whether it holds any.
	diceTerms, throws, names int
	opposed                  bool
}

type spelling struct {
	text string
	op   *operator
}

// spellings has the longer of two that begin alike first.
var spellings = []spelling{
	{"or", or}, {"and", and},
	{"==", equal}, {"=", equal}, {"!=", unequal}, {"<>", unequal}, {"≠", unequal},
	{"<=", atMost}, {"≤", atMost}, {"<", below}, {">=", atLeast}, {"≥", atLeast}, {">", above},
	{"+", add}, {"-", subtract}, {"−", subtract}, {"–", subtract},
	{"*", multiply}, {"×", multiply}, {"/", divide}, {"÷", divide},
}

// whole reads a formula, or a part that one names.
func (p *parser) whole(text string) node {
	length := utf8.RuneCountInString(text)
	p.size += length
	switch {
	case length > mostCharacters:
		fail("the formula has more than 2,000 characters, which is the limit")
	case p.size > mostWithParts:
		fail("with the named formulas that it uses, the formula is over the limit of 20,000 characters")
	}
	outer := p.scanner
	p.rest = text
	p.source += text
	root := p.terms(ored)
	switch {
	case p.takes(")"):
		fail("there is an extra closing bracket; remove it, or add an opening bracket")
	case p.rest != "":
		p.missing("a sign such as + or *")
	}
	p.scanner = outer
	return root
}

// terms reads on for as long as the operators hold at least so tightly.
func (p *parser) terms(loosest tightness) node {
	var left node
	if loosest <= negated && p.takesNot() {
		left = unary{not, p.terms(negated)}
	} else {
		left = p.signed()
	}
	for {
		at := slices.IndexFunc(spellings, func(s spelling) bool { return s.op.holds >= loosest && p.takes(s.text) })
		if at < 0 {
			return left
		}
		op := spellings[at].op
		left = binary{op, left, p.terms(op.holds + 1)}
	}
}

// comparison reads the sign of one, if that comes next.
func (p *parser) comparison() *operator {
	at := slices.IndexFunc(spellings, func(s spelling) bool { return s.op.holds == compared && p.takes(s.text) })
	if at < 0 {
		return nil
	}
	return spellings[at].op
}

// takesNot leaves an id such as not-magical alone.
func (p *parser) takesNot() bool {
	if !strings.HasPrefix(strings.ToLower(p.word()), "not") {
		return false
	}
	for id := range p.ids() {
		if _, known := p.Vocabulary.Name(id, p.each); known && id != "not" {
			return false
		}
	}
	return p.takes("not")
}

func (p *parser) signed() node {
	switch {
	case p.takes("-") || p.takes("−") || p.takes("–"):
		term := p.signed()
		if n, ok := term.(constant); ok {
			return constant(Number(n).negated())
		}
		return unary{minus, term}
	case p.takes("+"):
		return p.signed()
	}
	before := p.diceTerms + p.throws
	start := p.scanner
	term := p.term()
	if p.diceTerms+p.throws > before {
		p.noteDoubt(term, start)
		term = p.times(term)
	}
	if !p.takes("[") {
		return term
	}
	label, rest, closed := strings.Cut(p.rest, "]")
	if !closed {
		fail("the label [%.20s has no closing ]", label)
	}
	p.rest = rest
	return labelled{term, strings.TrimSpace(label), p.diceTerms+p.throws > before}
}

var (
	numberPattern = regexp.MustCompile(`^(\d+(\.\d+)?|\.\d+)`)
	// plainPattern is as much as a number or dice would take of the text. Only a longer id is read in their place.
	// It lacks the other ways to write dice on purpose, so that an id which looks like one of those keeps its meaning.
	plainPattern = regexp.MustCompile(`(?i)^(\d*[dw](0*[1-9]\d*|f)(k[hl]\d*)?|\d+(\.\d+)?)`)
)

func (p *parser) term() node {
	if term := p.call(); term != nil {
		return term
	}
	if term := p.name(len(plainPattern.FindString(p.rest))); term != nil {
		return term
	}
	before := p.diceTerms + p.throws
	start := p.scanner
	var term node
	if digits := numberPattern.FindString(p.rest); digits != "" {
		n, ok := ParseNumber(digits)
		if !ok {
			fail("%.24s has too many digits", digits)
		}
		term = constant(n)
		p.rest = p.rest[len(digits):]
	} else if p.takes("(") {
		term = p.bracketed()
	}
	if rolled := p.dice(term, start, before); rolled != nil {
		return rolled
	}
	if term == nil {
		p.unknown()
	}
	return term
}

func (p *parser) unknown() {
	word := strings.TrimRight(p.word(), "-.")
	if !strings.ContainsFunc(word, unicode.IsLetter) || isLogic(word) {
		p.missing("a number or a name")
	}
	if strings.HasPrefix(strings.TrimSpace(p.rest[len(p.word()):]), "(") {
		suggestion := words.Suggest(cmp.Or(otherNames[strings.ToLower(word)], strings.ToLower(word)), functions)
		fail("there is no function %q.%s", word, cmp.Or(suggestion, " The functions are "+words.And(functions)))
	}
	id := strings.TrimRight(p.phrase(), "-.")
	fail("%w %q.%s", ErrUnknownName, p.rest[:len(id)], words.Suggest(strings.ToLower(id), p.Vocabulary.Known()))
}

func (p *parser) open() {
	p.depth++
	if p.depth > mostBrackets {
		fail("the formula has more than 50 levels of brackets, which is the limit")
	}
}

func (p *parser) close() {
	p.expect(")")
	p.depth--
}

// bracketed reads what follows an opening bracket.
func (p *parser) bracketed() node {
	p.open()
	term := p.terms(ored)
	p.close()
	return term
}
