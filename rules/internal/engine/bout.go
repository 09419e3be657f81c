package engine

import "traitsmith/rules/internal/formula"

// Bout works out the terms of a fight: for one fighter alone, for a move and its target, or for a move's check.
type Bout struct {
	formula.Bout
	// Working collects the lines that explain the terms. It is nil in a simulation.
	Working *Working

	shared    uint64
	explainer explainer
}

// Alone readies the bout for the terms that read one fighter.
func (b *Bout) Alone(f *Figures, state *formula.State) {
	b.States[0] = state
	b.States[1] = state
	b.Pair = f.alone
	if f.alone == nil {
		p := f.profile.Fight.alone
		f.alone = &formula.Pair{}
		p.compiler.Meet(&b.Bout, f.alone, f.side(f.reading(), p.index, 0), nil)
	}
	b.shared = 0
	b.Forget(0)
	if b.Working != nil {
		b.beginExplaining(f.reading(), f.reading())
	}
}

// Face readies it for a move against one target, who has a number of its own. The shared steps may be kept.
func (b *Bout) Face(m *Move, own *formula.State, target *Figures, theirs *formula.State, number int, keepsShared bool) {
	const places = 32
	p := m.Action.program
	if m.met == nil {
		m.met = make([]meeting, places)
		m.side = m.figures.side(m.reading(), p.index, 0)
	}
	met := &m.met[number&(places-1)]
	b.Pair = &met.Pair
	if met.target != target {
		met.target = target
		p.compiler.Meet(&b.Bout, &met.Pair, m.side, target.sideAsFoe(p))
	}
	b.States[0] = own
	b.States[1] = theirs
	b.shared = 0
	if keepsShared {
		b.shared = p.shared
	}
	b.Forget(b.shared)
	if b.Working != nil {
		b.beginExplaining(m.reading(), target.reading())
	}
}

// Work works a term out.
func (b *Bout) Work(t *Term) formula.Number {
	if b.Working != nil {
		return b.explain(t)
	}
	return t.Quick(&b.Bout)
}

// Holds reports whether there is such a term, and it comes to anything but 0.
func (b *Bout) Holds(t *Term) bool { return t != nil && b.Work(t).True() }

// ReadyCheck readies the bout for a move's check, and reports whether its user has what that needs.
// What the user has lost counts against it, besides the modifier.
func (b *Bout) ReadyCheck(m *Move, state *formula.State, modifier int) bool {
	q := m.Action.Check
	modifier += m.figures.profile.Fight.game.handicap(q.check, state)
	b.States[0] = state
	b.States[1] = state
	b.Pair = m.checks[modifier]
	if b.Pair == nil {
		if m.checks == nil {
			m.checks = map[int]*formula.Pair{}
		}
		m.checks[modifier] = &formula.Pair{}
		side := m.figures.side(m.attempting(modifier), q.program.index, 0)
		q.program.compiler.Meet(&b.Bout, m.checks[modifier], side, nil)
	}
	return m.Barred == "" && (q.needs == nil || q.needs.Quick(&b.Bout).True())
}

// RollCheck rolls the check that has been readied, and reports whether it succeeds.
func (b *Bout) RollCheck(m *Move) bool {
	q := m.Action.Check
	q.roll(&b.Bout)
	return q.succeeds.Quick(&b.Bout).True()
}

// checkAt readies a move's check for its working, which the quick one does not have.
func (m *Move) checkAt(state *formula.State, modifier int) *evaluation {
	e := m.attempting(modifier + m.figures.profile.Fight.game.handicap(m.Action.Check.check, state))
	e.state = state
	return e
}

// Obstacle says why the move's check cannot be attempted, or nothing.
func (m *Move) Obstacle(state *formula.State) string {
	if m.Action.Check == nil {
		return ""
	}
	return m.checkAt(state, 0).barred()
}

// ChanceOfCheck is the exact chance that the move's check succeeds. It is 1 without a check.
func (m *Move) ChanceOfCheck(state *formula.State, modifier int) (float64, error) {
	if m.Action.Check == nil {
		return 1, nil
	}
	e := m.checkAt(state, modifier)
	e.env.Effort = formula.Second
	chances, err := e.attempt.throw.Chances(&e.env, false, e.attempt.succeeds)
	return chances[0], err
}

// ExplainCheck gives the working of the move's check, for the faces that its dice have shown.
func (m *Move) ExplainCheck(state *formula.State, modifier int, faces []int) []string {
	e := m.checkAt(state, modifier)
	rule := e.checkWorking()
	e.env.Dice = &formula.DiceSource{Typed: faces}
	dice, _, _ := e.roll(nil)
	return []string{rule, "The dice: " + dice + "."}
}
