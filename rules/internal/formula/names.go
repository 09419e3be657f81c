package formula

import (
	"slices"
	"strings"
)

const opponentPrefix = "opponent."

// name reads the longest known id, if there is one that is longer than so many bytes.
func (p *parser) name(longerThan int) node {
	for id, rest := range p.ids() {
		if len(p.rest)-len(rest) <= longerThan {
			break
		}
		if term := p.meaning(id); term != nil {
			p.rest = rest
			return term
		}
	}
	return nil
}

func (p *parser) meaning(id string) node {
	switch own, isOpponents := strings.CutPrefix(id, opponentPrefix); {
	case isOpponents && (p.Throw != nil || p.Opposed):
		return p.opponents(own)
	case p.reading != nil && (id == "die" || id == "die.place"):
		p.reading.byPlace = p.reading.byPlace || id != "die"
		p.names++
		return dieName{place: id != "die"}
	case id == "roll" && p.Throw != nil:
		p.Throw.readsRoll = true
		return p.thrown(0)
	}
	found, known := p.Vocabulary.Name(id, p.each)
	switch {
	case !known:
		return nil
	case found.Refused != nil:
		panic(mistake{found.Refused})
	case found.Part != "":
		return p.part(id, found)
	case found.Dice && (!p.Dice || p.parts != nil || p.reading != nil):
		fail("%s contains dice, which cannot be rolled here", id)
	case found.Dice:
		p.diceTerms++
		return borrowed(found.Ref)
	case !found.Setting:
		p.names++
	}
	return name(found.Ref)
}

func (p *parser) opponents(id string) node {
	if !p.Opposed {
		fail("“opponent” can be used only in a check that is rolled against an opponent")
	}
	each := p.each
	p.each = nil // the member is the character's own
	term := p.meaning(id)
	p.each = each
	if term == nil {
		return nil
	}
	p.opposed = true
	return opposing{term}
}

func (p *parser) thrown(index int) node {
	if p.reading != nil {
		fail("a formula that is applied to each die cannot use the whole roll")
	}
	p.throws++
	p.names++
	return thrown{p.Throw, index}
}

func (p *parser) part(id string, found Name) node {
	if slices.Contains(p.parts, id) {
		fail("these named formulas depend on each other in a circle: %s", strings.Join(append(p.parts, id), " → "))
	}
	outer := p.parts
	vocabulary := p.Vocabulary
	p.parts = append(p.parts, id)
	if found.Within != nil {
		p.Vocabulary = found.Within
	}
	p.open()
	term := p.whole(found.Part)
	p.depth--
	p.parts = outer
	p.Vocabulary = vocabulary
	return term
}
