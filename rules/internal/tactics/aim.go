package tactics

import (
	"slices"

	"traitsmith/rules/internal/combat"
	"traitsmith/rules/internal/engine"
)

// Pick implements [combat.Aim], by the step that is being followed.
func (p *Player) Pick(targets []*combat.Fighter, f *combat.Fighter, m *engine.Move) []*combat.Fighter {
	if m.Action.IsForSelf {
		if p.needOf(f, m, f, 0) < 0 || !p.Suits(f, m, f) {
			return targets
		}
		return append(targets, f)
	}
	if !m.Action.Helps && p.step.aim == Anyone {
		foe := p.foeOf(f, m)
		if foe == nil {
			return targets
		}
		targets = append(targets, foe)
	}
	for len(targets) < m.Targets {
		next := p.neediest(f, m, targets)
		if next == nil {
			break
		}
		targets = append(targets, next)
	}
	return targets
}

// foeOf keeps a fighter on one enemy until that is out.
func (p *Player) foeOf(f *combat.Fighter, m *engine.Move) *combat.Fighter {
	foe := p.foes[f.Index]
	if foe == nil || foe.Asleep || !p.Suits(f, m, foe) || !m.IsStrike() && !p.isWorthIt(m, foe) {
		foe = p.nextFoe(f, m)
		if foe == nil {
			return nil
		}
		p.foes[f.Index] = foe
	}
	p.provoke(f, foe)
	return foe
}

// provoke has a foe strike back, if it has no foe of its own.
func (p *Player) provoke(f, foe *combat.Fighter) {
	if theirs := p.foes[foe.Index]; theirs == nil || theirs.Standing != combat.Up {
		p.foes[foe.Index] = f
	}
}

// nextFoe takes the enemies in turn, so that the blows spread evenly. Sleepers are left until last.
func (p *Player) nextFoe(f *combat.Fighter, m *engine.Move) (sleeper *combat.Fighter) {
	first := 0
	if len(p.Sides) > 2 {
		first = f.Side + 1 + p.Dice.Below(len(p.Sides)-1)
	}
	for i := range p.Sides {
		side := (first + i) % len(p.Sides)
		enemies := p.Sides[side].Up
		for tried := 0; tried < len(enemies) && side != f.Side; tried++ {
			p.dealt[side]++
			switch foe := enemies[p.dealt[side]%len(enemies)]; {
			case !p.isWorthIt(m, foe) || !p.Suits(f, m, foe):
			case foe.Asleep:
				sleeper = foe
			default:
				return foe
			}
		}
	}
	return sleeper
}

// neediest is the best target that has not been taken, or nil. Of equal ones it is the strongest.
func (p *Player) neediest(f *combat.Fighter, m *engine.Move, taken []*combat.Fighter) (best *combat.Fighter) {
	most := -1
	stronger := 0 // other friends who are up
	for _, other := range p.strongest {
		isUp := other.Standing == combat.Up
		if (other.Side == f.Side) != m.Action.Helps || !isUp && !m.Action.Revives {
			continue
		}
		need := p.needOf(f, m, other, stronger)
		if need > most && !slices.Contains(taken, other) && p.Suits(f, m, other) {
			best = other
			most = need
		}
		if most > 0 && p.step.aim != TheWeakest && p.step.first == nil && !m.Heals() { // nobody can need it more
			break
		}
		if isUp && other != f {
			stronger++
		}
	}
	return best
}

// needOf says how much a move is wanted on someone. Below 0 it would be wasted.
func (p *Player) needOf(f *combat.Fighter, m *engine.Move, other *combat.Fighter, stronger int) int {
	const wasted = -1
	a := m.Action
	switch aim := p.step.aim; {
	case !a.Helps && !p.isWorthIt(m, other):
		return wasted
	case !a.Helps && other.Asleep:
		return 0
	case aim == TheWeakest:
		return 1 + combat.Whole - other.Vigour()
	case slices.Contains(p.step.first, other.Index):
		return 2
	case !a.Helps:
		return 1
	case aim == Itself && other != f, aim == TheStrongest && stronger >= m.Targets:
		return wasted
	case aim == TheStrongest && other == f && m.Targets == 1:
		return wasted
	case m.Heals():
		lacks := lacking(other, a.Heals)
		if !a.HasPriority && (lacks == 0 || aim == TheHurt && 100*(combat.Whole-lacks) > p.step.below*combat.Whole) {
			return wasted
		}
		return lacks
	case p.wouldChange(m, other):
		return 1
	case a.HasPriority:
		return 0
	}
	return wasted
}

// lacking is the greatest share that a fighter has lost of some tracks, up to [combat.Whole].
func lacking(f *combat.Fighter, tracks []engine.Amount) (most int) {
	for _, track := range tracks {
		if f.Lost(track.Index) > 0 {
			most = max(most, combat.Whole-f.Share(track.Index))
		}
	}
	return most
}

// isWorthIt reports whether a move could do anything to an enemy. One with a priority is made in any case.
func (p *Player) isWorthIt(m *engine.Move, foe *combat.Fighter) bool {
	return m.Harms() || m.Action.HasPriority || foe.Actions > 0 && p.wouldChange(m, foe)
}

// wouldChange reports whether a move would give someone what it lacks, or lift what it has.
func (p *Player) wouldChange(m *engine.Move, f *combat.Fighter) bool {
	a := m.Action
	for _, index := range m.Gives {
		if p.wouldGain(m, f, index) {
			return true
		}
	}
	return slices.ContainsFunc(a.Inflicts, func(c engine.Amount) bool { return p.wouldGain(m, f, c.Index) }) ||
		slices.ContainsFunc(a.Lifts, func(index int) bool { return f.Level(index) > 0 }) ||
		slices.ContainsFunc(a.Temporary, func(t engine.Amount) bool { return f.Temporary[t.Index] == 0 })
}

func (p *Player) wouldGain(m *engine.Move, f *combat.Fighter, condition int) bool {
	c := p.Rule.Conditions[condition]
	if level := f.Level(condition); level > 0 && (level >= c.Levels || m.Action.Level != nil) {
		return false
	}
	return (!c.Disarms || f.Figures.IsArmed()) && !p.IsImmune(f, condition)
}
