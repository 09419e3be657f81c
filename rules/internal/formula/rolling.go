package formula

import (
	"slices"
	"strings"
)

// shown is what the dice of a pool have shown.
type shown struct{ kept, dropped, rerolled []int }

// roll rolls the pool. A die that explodes by "!" is given with its explosions added.
func (p pool) roll(e *Env) shown {
	const perDie = 20
	if !e.Spend(Effort(p.count) * perDie) {
		return shown{}
	}
	var rerolled []int
	rolls := 0
	kept, dropped := p.rollInto(make([]int, p.count), &rerolled, func(p pool) int {
		rolls++
		return e.side(p)
	})
	e.Spend(Effort(rolls-p.count) * perDie)
	return shown{kept, dropped, rerolled}
}

// rollInto needs room for the pool's count of dice. It notes the faces that were re-rolled, if it is given a list.
func (p pool) rollInto(room []int, rerolled *[]int, side func(pool) int) (kept, dropped []int) {
	if p.reroll.op != nil || p.addsIf != nil {
		kept = p.rollByHandfuls(room, rerolled, side)
	} else {
		kept = p.rollOneByOne(room, side)
	}
	keep := p.kept()
	if keep == p.count {
		return kept, nil
	}
	slices.Sort(kept)
	if !p.lowest {
		slices.Reverse(kept)
	}
	return kept[:keep], kept[keep:]
}

func (p pool) rollOneByOne(room []int, side func(pool) int) []int {
	faces := room[:p.count]
	for i := range faces {
		faces[i] = 0
		for again := true; again; {
			shown := side(p)
			faces[i] += p.face(shown)
			again = p.explode && shown == p.sides
		}
	}
	return faces
}

// rollByHandfuls asks for the dice in the order in which a GM rolls real ones: all of them, then their re-rolls, and
// then those that explosions add.
func (p pool) rollByHandfuls(room []int, rerolled *[]int, side func(pool) int) []int {
	faces := room[:p.count]
	for i := range faces {
		faces[i] = p.face(side(p))
	}
	for i, face := range faces {
		faces[i] = p.settled(face, rerolled, side)
	}
	exploding := p.exploding()
	for i := range p.count {
		for last := faces[i]; exploding.has(last); {
			last = p.settled(p.face(side(p)), rerolled, side)
			if p.explode {
				faces[i] += last
			} else {
				faces = append(faces, last)
			}
		}
	}
	return faces
}

// settled is the face of a die once its re-rolls are over.
func (p pool) settled(face int, rerolled *[]int, side func(pool) int) int {
	p.isReroll = true
	for p.reroll.faces().has(face) {
		if rerolled != nil {
			*rerolled = append(*rerolled, face)
		}
		face = p.face(side(p))
		if p.rerollsOnce {
			break
		}
	}
	return face
}

// skipped is the faces that a random die need not show. A re-roll that goes on until another face comes is drawn
// from those others, which gives the same odds with one roll.
func (p pool) skipped() faceTest {
	if p.isReroll && !p.rerollsOnce {
		return p.reroll
	}
	return faceTest{}
}

// draw gives a random side, from 1. It is given a source of numbers from 0 up to a limit.
func (p pool) draw(below func(int) int) int {
	if p.skipped().op == nil {
		return 1 + below(p.sides)
	}
	standing := p.skipped().faces().others()
	return standing.nth(below(p.countOf(standing)), p.face(1), p.face(p.sides)) - p.face(1) + 1
}

func (e *Env) side(p pool) int {
	if e.Dice != nil {
		return e.Dice.side(p)
	}
	return p.draw(e.Random.IntN)
}

func (s shown) String() string {
	if len(s.kept) == 0 {
		return "no dice"
	}
	text := listedFaces(s.kept)
	if len(s.dropped) > 0 {
		text += ", dropping " + listedFaces(s.dropped)
	}
	if len(s.rerolled) > 0 {
		text += ", after re-rolling " + listedFaces(s.rerolled)
	}
	return text
}

func listedFaces(faces []int) string {
	texts := make([]string, len(faces))
	for i, face := range faces {
		texts[i] = Whole(face).String()
	}
	return strings.Join(texts, ", ")
}
