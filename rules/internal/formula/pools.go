package formula

import (
	"math"
	"slices"
)

// odds solves a pool by counting, and never goes through all that its dice could show.
func (p pool) odds(e *Env, r reading) distribution {
	switch {
	case p.count == 0:
		return certain(Number{})
	case p.kept() < p.count:
		return p.keptOdds(e, r)
	case r.isSum() && !p.explodes() && p.reroll.op == nil:
		return p.plainOdds(e)
	}
	faces := p.faces(e)
	var result, one distribution
	for place := 1; place <= p.count; place++ {
		if place == 1 || r.byPlace {
			one = p.dieOdds(e, r, faces, place)
		}
		if place == 1 {
			result = one
		} else {
			result = e.combined(r.op, result, one)
		}
	}
	return result
}

// negligibleChain is the chance below which a run of explosions is followed no further.
const negligibleChain = 1e-16

// faces is what one die can show, after its re-rolls, and with the explosions of "!" added.
func (p pool) faces(e *Env) distribution {
	chances := make([]float64, p.sides)
	for i := range chances {
		chances[i] = p.chanceOf(faceSet{low: p.face(i + 1), high: p.face(i + 1)})
	}
	if !p.explode {
		return counted(p.face(1), chances)
	}
	e.endless = true
	var all tally
	chance := 1.0
	for sofar := 0; chance > negligibleChain; sofar += p.face(p.sides) {
		for side := 1; side < p.sides; side++ {
			if chances[side-1] > 0 {
				all.add(e, Whole(sofar+p.face(side)), chance*chances[side-1])
			}
		}
		chance *= chances[p.sides-1]
	}
	return all.distribution()
}

// parted gives the faces with which a die is done, and those with which it adds another.
func (p pool) parted(faces distribution) (ending, adding distribution) {
	if p.addsIf == nil {
		return faces, nil
	}
	for _, face := range faces {
		if p.exploding().has(face.number.Down()) {
			adding = append(adding, face)
		} else {
			ending = append(ending, face)
		}
	}
	return ending, adding
}

// longestChain is how many dice one die can add before the chance of that is negligible.
func (p pool) longestChain() int {
	return int(math.Ceil(math.Log(negligibleChain) / math.Log(p.chanceOf(p.exploding()))))
}

// dieOdds is what is read of one die, together with all the dice that it adds.
func (p pool) dieOdds(e *Env, r reading, faces distribution, place int) distribution {
	read := func(face Number) Number { return r.of(e, die{face.Down(), place}) }
	ending, adding := p.parted(faces)
	chain := e.mapped(ending, read)
	if adding == nil {
		return chain
	}
	e.endless = true
	adding = e.mapped(adding, read)
	var all tally
	for added := 0; added <= p.longestChain() && e.Effort >= 0; added++ {
		all.include(e, chain, 1)
		chain = e.combined(r.op, adding, chain)
	}
	return all.distribution()
}

// plainOdds adds one die at a time, with a window that slides over the last totals. It works out the rising half, where
// the subtraction loses nothing, and mirrors that.
func (p pool) plainOdds(e *Env) distribution {
	if !e.Spend(Effort(p.count*p.sides) * Effort(2*p.count+20)) {
		return certain(Number{})
	}
	chances := []float64{1}
	for range p.count {
		next := make([]float64, len(chances)+p.sides-1)
		window := 0.0
		for i := range (len(next) + 1) / 2 {
			if i < len(chances) {
				window += chances[i]
			}
			if i >= p.sides {
				window -= chances[i-p.sides]
			}
			next[i] = window / float64(p.sides)
			next[len(next)-1-i] = next[i]
		}
		chances = next
	}
	return counted(p.count*p.face(1), chances)
}

// keptOdds goes through the faces from the best down, and asks how many of the remaining dice show each.
// open[n] is the result so far when n dice are kept, and the chances of all open together are those of not being done.
func (p pool) keptOdds(e *Env, r reading) distribution {
	faces := slices.Clone(p.faces(e))
	if p.lowest {
		slices.Reverse(faces)
	}
	thisOrWorse := make([]float64, len(faces))
	sofar := 0.0
	for i := range faces {
		sofar += faces[i].chance
		thisOrWorse[i] = sofar
	}
	var done tally
	keep := p.kept()
	open := make([]tally, keep)
	open[0].add(e, Number{}, 1)
	for i, face := range slices.Backward(faces) {
		term := r.of(e, die{face: face.number.Down()})
		for kept := keep - 1; kept >= 0 && e.Spend(Effort(p.count*p.count)+perOutcome); kept-- {
			showing := Binomial(p.count-kept, face.chance/thisOrWorse[i])
			for _, chance := range showing[keep-kept+1:] { // any more are dropped
				showing[keep-kept] += chance
			}
			for at, sofar := range open[kept].outcomes {
				result := sofar.number
				for n := kept; n < keep && e.Spend(perOutcome); n++ {
					result = r.op.onward(e, n, result, term)
					into := &done
					if n+1 < keep {
						into = &open[n+1]
					}
					if chance := sofar.chance * showing[n+1-kept]; chance > 0 {
						into.add(e, result, chance)
					}
				}
				open[kept].outcomes[at].chance *= showing[0]
			}
		}
	}
	return done.distribution()
}

// Binomial gives the chance of each number of hits, from none to all.
func Binomial(dice int, hit float64) []float64 {
	chances := make([]float64, dice+1)
	chances[0] = 1
	for die := 1; die <= dice; die++ {
		for hits := die; hits > 0; hits-- {
			chances[hits] = chances[hits]*(1-hit) + chances[hits-1]*hit
		}
		chances[0] *= 1 - hit
	}
	return chances
}
