package formula

import (
	"fmt"
	"strconv"
	"strings"

	"traitsmith/rules/words"
)

// Doubt is a piece of a formula that means something else in other programs for dice.
type Doubt struct {
	Reading string // a sentence that says how it is read here
	Purpose string // what the other reading does, to follow the word "to"
	Other   string // the whole formula, written for the other reading
}

// Doubt gives the first piece that could have been meant otherwise, or nil.
func (f *Formula) Doubt() *Doubt { return f.doubt }

var (
	boundPattern = words.Pattern(`^\s*(>=|<=|[<>≥≤])\s*(\d+)(\.\d)?`)
	d66Pattern   = words.Pattern(`(?i)^(\d*)[dw]66$`)
)

// noteDoubt looks at a term that has just been read, and that began at start.
func (p *parser) noteDoubt(term node, start scanner) {
	r, isDice := term.(rolled)
	if !isDice || p.doubt != nil || p.parts != nil || !r.isSum() || r.selects() || r.addsIf != nil {
		return
	}
	typed := strings.TrimSpace(p.since(start))
	before := p.text[:len(p.text)-len(start.rest)]
	if match := d66Pattern().FindStringSubmatch(typed); match != nil {
		p.doubt = tensAndOnes(before, typed, match[1], p.rest)
	} else if p.depth == 0 { // within brackets, a comparison is surely meant as one
		p.doubt = p.doubtOfComparison(r.dice, before, typed)
	}
}

func tensAndOnes(before, typed, count, after string) *Doubt {
	other := fmt.Sprintf("%sd6 * 10 + %[1]sd6", count)
	if strings.TrimSpace(before+after) != "" {
		other = "(" + other + ")"
	}
	return &Doubt{
		Reading: fmt.Sprintf("In %s, a die has 66 sides, numbered from 1 to 66.", typed),
		Purpose: "roll two six-sided dice as tens and ones",
		Other:   before + other + after,
	}
}

// doubtOfComparison is for dice that are compared with a number that one of them could show.
// The programs that count such dice, or explode them, take > for "or more" and < for "or less".
func (p *parser) doubtOfComparison(d *dice, before, typed string) *Doubt {
	match := boundPattern().FindStringSubmatch(p.rest)
	sides, hasSides := d.sides.(constant)
	if match == nil || match[3] != "" || !hasSides || d.fudge {
		return nil
	}
	after := p.rest[len(match[0]):]
	face, _ := strconv.Atoi(match[2])
	if face < 1 || face > Number(sides).Down() || !endsWord(after) {
		return nil
	}
	test, beyond := faceTest{atLeast, Whole(face)}, "more"
	if strings.ContainsAny(match[1], "<≤") {
		test.op = atMost
		beyond = "less"
	}
	function, purpose := "count", "count the dice that show %d or %s"
	rolls := typed
	switch {
	case strings.HasSuffix(typed, "!"):
		function = "explode"
		purpose = "explode each die that shows %d or %s"
		rolls = strings.TrimRight(typed, "!")
		if !d.canExplodeOn(test) {
			return nil
		}
	case d.count == constant(Whole(1)):
		return nil
	}
	return &Doubt{
		Reading: fmt.Sprintf("%s compares the total of the dice with %d, and gives 1 for yes or 0 for no.",
			typed+match[0], face),
		Purpose: fmt.Sprintf(purpose, face, beyond),
		Other:   fmt.Sprintf("%s%s(%s %s %d)%s", before, function, rolls, typedSigns[test.op], face, after),
	}
}

// canExplodeOn reports whether dice with a fixed number of sides would be allowed to explode on other faces.
func (d dice) canExplodeOn(test faceTest) bool {
	d.explode = false
	d.addsIf = test.op
	d.threshold = constant(test.to)
	return pool{dice: &d, sides: Number(d.sides.(constant)).Down(), threshold: test.to}.fault() == nil
}
