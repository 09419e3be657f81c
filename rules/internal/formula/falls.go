package formula

// fall is one way in which a check's dice can fall, as far as its formulas can tell.
type fall struct {
	numbers [mostReadings]Number
	chance  float64
}

// falls adds one die at a time to all the readings at once.
func (t *Throw) falls(e *Env) (all []fall) {
	d, _ := t.singly()
	if !t.isReadSingly() {
		for _, o := range e.mapped(t.roll.root.odds(e), down.apply) {
			all = append(all, fall{[mostReadings]Number{o.number}, o.chance})
		}
		return all
	}
	p := d.poolIn(e)
	all = []fall{{chance: 1}}
	ending, adding := p.parted(p.faces(e))
	var one []fall
	for place := 1; place <= p.count; place++ {
		switch {
		case adding == nil:
			one = t.dieFalls(e, ending, place)
		case place == 1: // such dice have no place, so they all fall alike
			one = t.chainFalls(e, t.dieFalls(e, ending, place), t.dieFalls(e, adding, place), p.longestChain())
		}
		all = t.withDie(e, all, one, place)
	}
	return all
}

// dieFalls reads one die in every way.
func (t *Throw) dieFalls(e *Env, faces distribution, place int) []fall {
	var one falls
	for _, face := range faces {
		shown := fall{chance: face.chance}
		for i, r := range t.readings {
			if i > 0 || t.readsRoll {
				shown.numbers[i] = r.of(e, die{face.number.Down(), place})
			}
		}
		one.add(shown)
	}
	return one.all
}

// chainFalls joins a die that is done to each number of dice that have exploded before it.
func (t *Throw) chainFalls(e *Env, ending, adding []fall, longest int) []fall {
	const later = 2 // any place but the first
	var all falls
	chain := ending
	for added := 0; added <= longest && e.Spend(Effort(len(chain))*4*perOutcome); added++ {
		for _, one := range chain {
			all.add(one)
		}
		chain = t.withDie(e, chain, adding, later)
	}
	if len(all.all) > mostOutcomes/4 {
		e.Spend(max(e.Effort, 0) + 1)
	}
	return all.all
}

func (t *Throw) withDie(e *Env, sofar, die []fall, place int) []fall {
	var next falls
	for _, before := range sofar {
		if len(next.all) > mostOutcomes/4 {
			e.Spend(max(e.Effort, 0) + 1)
		}
		if !e.Spend(Effort(len(die)) * 4 * perOutcome) {
			return []fall{{}}
		}
		for _, shown := range die {
			for i, r := range t.readings {
				shown.numbers[i] = r.op.onward(e, place-1, before.numbers[i], shown.numbers[i])
			}
			next.add(fall{shown.numbers, before.chance * shown.chance})
		}
	}
	return next.all
}

// falls gathers those that read alike.
type falls struct {
	all   []fall
	index map[[mostReadings]Number]int
}

func (f *falls) add(one fall) {
	if at, seen := f.index[one.numbers]; seen {
		f.all[at].chance += one.chance
		return
	}
	if f.index == nil {
		f.index = map[[mostReadings]Number]int{}
	}
	f.index[one.numbers] = len(f.all)
	f.all = append(f.all, one)
}
