package tactics

import (
	"slices"

	"traitsmith/rules/internal/combat"
	"traitsmith/rules/internal/engine"
)

// Nobody stands for no fighter, in a [Moment].
const Nobody = -1

// Moment is a fight that is under way. It names fighters by their places in the field.
type Moment struct {
	Round    int // 0 before the fight begins
	Fighters []combat.Snapshot
	Foes     []int // by fighter: the one that it keeps to, or [Nobody]
	Order    []int
	ToAct    []int // in this round, after the acting one

	Acting       int
	Made         []engine.MoveID // the free moves of its turn so far
	ActionsTaken int
}

func (p *Player) takeUp(m *Moment, seed uint64, run int) {
	p.begin(seed, run)
	p.SetRound(max(m.Round, 1))
	for _, i := range m.Order {
		f := p.Fighters[i]
		f.Restore(m.Fighters[i])
		if m.Round == 0 {
			f.Wield(p.plans[i].wields)
		}
		p.Place(f)
	}
	for i, foe := range m.Foes {
		if foe != Nobody {
			p.foes[i] = p.Fighters[foe]
			p.dealt[p.foes[i].Side]++
		}
	}
	if m.Acting != Nobody {
		p.SetActing(p.Fighters[m.Acting])
	}
}

// FightFrom fights from a moment to the end, or for so many more rounds.
func (p *Player) FightFrom(m *Moment, seed uint64, run, mostRounds int) {
	p.takeUp(m, seed, run)
	for side := range p.dealt { // so that nobody is picked on for its place in the order
		p.dealt[side] += p.Dice.Below(len(p.Fighters))
	}
	for i := 0; m.Round == 0 && i < len(p.Fighters); i++ {
		p.Enter(p.Fighters[i])
	}
	if m.Acting != Nobody {
		p.finishTurn(p.Fighters[m.Acting], m)
	}
	for _, i := range m.ToAct {
		if f := p.Fighters[i]; f.Standing == combat.Up && !p.IsOver() {
			p.takeTurn(f)
		}
	}
	p.fightOn(m.Round, m.Round+mostRounds)
}

func (p *Player) finishTurn(f *combat.Fighter, m *Moment) {
	for _, s := range p.freeStepsLeft(f, m) {
		if f.MayAct() && !p.IsOver() {
			p.follow(f, s)
		}
	}
	for taken := m.ActionsTaken; taken < f.Actions && f.MayAct() && !p.IsOver(); taken++ {
		p.act(f, p.plans[f.Index])
	}
	p.EndTurn(f)
}

// freeStepsLeft has none once the turn's action is taken, since they come first.
func (p *Player) freeStepsLeft(f *combat.Fighter, m *Moment) (left []step) {
	for _, s := range p.plans[f.Index].free {
		if move := f.Figures.Move(s.slot); move != nil && m.ActionsTaken == 0 && !slices.Contains(m.Made, move.ID) {
			left = append(left, s)
		}
	}
	return left
}

// Advise gives the move that the acting fighter would make next, and on whom. It gives no targets if there is none.
func (p *Player) Advise(m *Moment) (move engine.MoveID, targets []int) {
	p.takeUp(m, trialSeed, 0)
	if m.Acting == Nobody || !p.Fighters[m.Acting].MayAct() || p.IsOver() {
		return move, nil
	}
	f := p.Fighters[m.Acting]
	steps := p.freeStepsLeft(f, m)
	if m.ActionsTaken < f.Actions {
		steps = slices.Concat(steps, p.plans[f.Index].main, p.makeshifts(f))
	}
	for _, s := range steps {
		p.step = s
		if made := f.Figures.Move(s.slot); made != nil && p.CanMake(f, made) {
			if targets := p.targetsOf(f, made); targets != nil {
				return made.ID, targets
			}
		}
	}
	return move, nil
}

func (p *Player) targetsOf(f *combat.Fighter, m *engine.Move) (targets []int) {
	if m.Parts != nil {
		m = m.Parts[0]
	}
	for _, target := range p.Pick(nil, f, m) {
		targets = append(targets, target.Index)
	}
	return targets
}
