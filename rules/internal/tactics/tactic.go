// Package tactics plays fights out. Each fighter follows a short list of tactics, and good lists are found by trial
// fights. What a move then does is the business of package combat.
package tactics

import (
	"slices"

	"traitsmith/rules/gamefile"
	"traitsmith/rules/internal/engine"
)

// Tactic is a move, and on whom to make it. A fighter takes the first of its list that it can.
type Tactic struct {
	Move  engine.MoveID
	Aim   Aim
	Below int    // for [TheHurt]: the per cent of the track that they have left
	First string // for [TheStrongest]: the name of a foe to take before the others, if there is any
}

// Aim says on whom a move is made. Scenes store these words.
type Aim string

const (
	Anyone       Aim = ""          // the fighter's own foe, or the friend who needs it most
	TheStrongest Aim = "strongest" // of the foes or the friends, by the harm that they do
	TheWeakest   Aim = "weakest"   // the foe with least left
	TheHurt      Aim = "hurt"
	Itself       Aim = "self"
)

// thresholds are the shares of a track below which healing is tried.
var thresholds = []int{50, 25, 75}

// Options lists the sensible ways to use a move. Among several enemies, there is a choice between them.
func Options(m *engine.Move, hasSeveralFoes, hasFriends bool) (options []Tactic) {
	a := m.Action
	add := func(aim Aim, below int) { options = append(options, Tactic{Move: m.ID, Aim: aim, Below: below}) }
	switch {
	case a.HasPriority || m.UsesLine() || m.Parts != nil:
		add(Anyone, 0)
	case a.Helps && m.Heals():
		for _, below := range thresholds {
			add(TheHurt, below)
		}
	case a.Helps && len(m.Gives) == 0 && a.Temporary == nil:
		add(Anyone, 0)
	case a.Helps:
		if !a.NotSelf {
			add(Itself, 0)
		}
		if a.At == gamefile.AtAlly && hasFriends {
			add(TheStrongest, 0)
		}
	default:
		add(TheStrongest, 0)
		if m.Harms() && hasSeveralFoes {
			add(TheWeakest, 0)
		}
	}
	return options
}

// withPriority lists the moves that the game has a fighter take whenever it can, the highest first.
func withPriority(moves []*engine.Move) (list []Tactic) {
	moves = slices.DeleteFunc(slices.Clone(moves), func(m *engine.Move) bool { return !m.Action.HasPriority })
	slices.SortStableFunc(moves, func(a, b *engine.Move) int { return b.Action.Priority - a.Action.Priority })
	for _, m := range moves {
		list = append(list, Tactic{Move: m.ID})
	}
	return list
}

// plan is a list of tactics, made ready for one fighter. It never changes.
type plan struct {
	free, main   []step
	wields       string // the line that the fighter begins with
	strikesFirst bool   // the first of its main steps is a plain attack at its own foe
}

type step struct {
	slot  int
	aim   Aim
	below int
	first []int // the fighters who have the name in [Tactic.First]
}

// planOf passes over the moves that the character no longer has.
func (p *Player) planOf(fighter int, list []Tactic) *plan {
	profile := p.Fighters[fighter].Profile
	made := &plan{}
	for _, t := range list {
		slot := profile.Slot(t.Move)
		if slot < 0 {
			continue
		}
		m := profile.Wielding("").Move(slot)
		s := step{slot: slot, aim: t.Aim, below: t.Below}
		if t.First != "" {
			s.first = p.called(t.First)
		}
		if m != nil && m.Action.Free {
			made.free = append(made.free, s)
		} else {
			isPlain := m != nil && m.IsStrike() && t.Aim == Anyone
			made.strikesFirst = made.strikesFirst || made.main == nil && isPlain
			made.main = append(made.main, s)
		}
		if m != nil && m.IsStrike() && made.wields == "" {
			made.wields = t.Move.With
		}
	}
	return made
}

// called lists the fighters who have a name.
func (p *Player) called(name string) (fighters []int) {
	for i, f := range p.Fighters {
		if f.Name() == name {
			fighters = append(fighters, i)
		}
	}
	return fighters
}
