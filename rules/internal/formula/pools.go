package formula

import "slices"

// odds solves a pool by counting, and never goes through all that its dice could show.
func (p pool) odds(e *Env, r reading) distribution {
	switch {
	case p.count == 0:
		return certain(Number{})
	case p.keep > 0 && p.keep < p.count:
		return p.keptOdds(e, r)
	case r.isSum() && !p.explode:
		return p.plainOdds(e)
	}
	faces := p.faces(e)
	var result, one distribution
	for place := 1; place <= p.count; place++ {
		if place == 1 || r.byPlace {
			one = e.mapped(faces, func(face Number) Number { return r.of(e, die{face.Down(), place}) })
		}
		if place == 1 {
			result = one
		} else {
			result = e.combined(r.op, result, one)
		}
	}
	return result
}

// faces is what one die can show, with its explosions added.
func (p pool) faces(e *Env) distribution {
	const negligible = 1e-16
	if !p.explode {
		return counted(p.face(1), slices.Repeat([]float64{1 / float64(p.sides)}, p.sides))
	}
	e.endless = true
	var all tally
	chance := 1.0
	for sofar := 0; chance > negligible; sofar += p.face(p.sides) {
		chance /= float64(p.sides)
		for side := 1; side < p.sides; side++ {
			all.add(e, Whole(sofar+p.face(side)), chance)
		}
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
	open := make([]tally, p.keep)
	open[0].add(e, Number{}, 1)
	for i, face := range slices.Backward(faces) {
		term := r.of(e, die{face: face.number.Down()})
		for kept := p.keep - 1; kept >= 0 && e.Spend(Effort(p.count*p.count)+perOutcome); kept-- {
			showing := Binomial(p.count-kept, face.chance/thisOrWorse[i])
			for _, chance := range showing[p.keep-kept+1:] { // any more are dropped
				showing[p.keep-kept] += chance
			}
			for at, sofar := range open[kept].outcomes {
				result := sofar.number
				for n := kept; n < p.keep && e.Spend(perOutcome); n++ {
					result = r.op.onward(e, n, result, term)
					into := &done
					if n+1 < p.keep {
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
