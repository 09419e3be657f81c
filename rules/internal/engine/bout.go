package engine

import (
	"slices"

	"traitsmith/rules/internal/formula"
)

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
	b.Pair = f.alone
	b.Forget(0)
	if f.alone == nil || b.Working != nil {
		b.meetAlone(f)
	}
}

// Fixed gives what such a term comes to, if it is known never to change for these figures.
func (f *Figures) Fixed(t *Term) (n formula.Number, isFixed bool) { return f.alone.Fixed(t.Quick) }

func (b *Bout) meetAlone(f *Figures) {
	b.States[1] = b.States[0]
	if f.alone == nil {
		p := f.profile.Fight.alone
		f.alone = &formula.Pair{}
		p.compiler.Meet(&b.Bout, f.alone, f.side(f.reading(), p.index, 0), nil)
	}
	b.shared = 0
	if b.Working != nil {
		b.beginExplaining(f.profile.Fight.alone, f.reading(), f.reading())
	}
}

// Face readies it for a move against one target, who has a number of its own. The shared steps may be kept.
func (b *Bout) Face(m *Move, own *formula.State, target *Figures, theirs *formula.State, number int, keepsShared bool) {
	latest := &m.latest[number&(places-1)]
	if latest.target != target {
		*latest = meeting{target, b.meet(m, target)}
	}
	b.Pair = latest.pair
	b.States[0] = own
	b.States[1] = theirs
	b.shared = 0
	if keepsShared {
		b.shared = m.Action.program.shared
	}
	b.Forget(b.shared)
	if b.Working != nil {
		b.beginExplaining(m.Action.program, m.reading(), target.reading())
	}
}

// A move keeps so many meetings at hand, and so many in all.
const (
	places       = 16
	mostMeetings = 512
)

func (b *Bout) meet(m *Move, target *Figures) *formula.Pair {
	p := m.Action.program
	if m.met == nil {
		m.met = map[*Figures]*formula.Pair{}
		m.side = m.figures.side(m.reading(), p.index, 0)
	}
	if m.met[target] == nil {
		if len(m.met) >= mostMeetings {
			clear(m.met)
		}
		m.met[target] = &formula.Pair{}
		p.compiler.Meet(&b.Bout, m.met[target], m.side, target.sideAsFoe(p))
	}
	return m.met[target]
}

// Work works a term out. It is short enough to be inlined, so that the processor learns each caller's own formula.
func (b *Bout) Work(t *Term) formula.Number { return b.Run(t.Quick) }

// Holds reports whether there is such a term, and it comes to anything but 0.
func (b *Bout) Holds(t *Term) bool { return t != nil && b.Work(t).True() }

// ReadyCheck readies the bout for a move's check, and reports whether its user has what that needs.
// What the user has lost counts against it, besides the modifier.
func (b *Bout) ReadyCheck(m *Move, state *formula.State, modifier int) bool {
	q := m.Action.Check
	modifier += m.figures.profile.Fight.game.handicap(q.check, state)
	b.States[0] = state
	b.States[1] = state
	at := slices.IndexFunc(m.checks, func(c readyCheck) bool { return c.modifier == modifier })
	if at >= 0 {
		b.Pair = m.checks[at].pair
	} else {
		pair := &formula.Pair{}
		m.checks = append(m.checks, readyCheck{modifier, pair})
		q.program.compiler.Meet(&b.Bout, pair, m.figures.side(m.attempting(modifier), q.program.index, 0), nil)
	}
	return m.Barred == "" && (q.needs == nil || b.Run(q.needs.Quick).True())
}

// RollCheck rolls the check that has been readied, and reports whether it succeeds.
func (b *Bout) RollCheck(m *Move) bool {
	q := m.Action.Check
	b.Run(q.roll)
	return b.Run(q.succeeds.Quick).True()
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
	return m.checkAt(state, modifier).tellCheck(&formula.DiceSource{Typed: faces}).Working
}
