package scene

import (
	"errors"
	"fmt"
	"slices"

	"traitsmith/rules"
	"traitsmith/rules/fight"
	"traitsmith/rules/internal/combat"
	"traitsmith/rules/internal/engine"
	"traitsmith/rules/internal/formula"
)

// Action is a move in its circumstances.
type Action struct {
	By         ID
	Move       fight.Move // one of its own
	Targets    []ID       // in turn, if the move is made several times; only a check can do without
	Modifier   int        // besides the penalties, which are counted
	Difficulty int        // for a check that has a target
	With       string     // a skill that the check may add
	Ticked     []string   // the situations that apply, by their ids
	Ruling     Ruling
}

var errNoTarget = errors.New("this action needs a target; click one in the list")

// prepare seats those whom an action concerns, and finds its move.
func (s *Scene) prepare(a Action, source *formula.DiceSource) (*table, *engine.Move, error) {
	if len(a.Targets) == 0 {
		return nil, nil, errNoTarget
	}
	t := s.table(source, append([]ID{a.By}, a.Targets...)...)
	by := t.fighters[a.By]
	slot := by.Profile.Slot(engine.MoveID(a.Move.Action))
	if slot < 0 || by.Figures.Move(slot) == nil {
		return nil, nil, fmt.Errorf("%s cannot use %s now", by.Name(), a.Move.Name)
	}
	if by.Figures.Move(slot).Action.Check != nil {
		return t, by.Figures.Move(slot).Ticking(a.Ticked), nil
	}
	return t, by.Figures.Aided(a.Modifier).Move(slot).Ticking(a.Ticked), nil
}

// Situations lists those of the actor's that could be ticked for an action.
func (s *Scene) Situations(a Action) []rules.Situation {
	if a.Move.IsCheck() {
		trial, _ := s.trial(a) // a check that cannot be made has none
		return trial.Situations
	}
	a.Targets = []ID{a.By}
	if _, m, err := s.prepare(a, &formula.DiceSource{}); err == nil {
		return m.Situations()
	}
	return nil
}

// Chance is the chance of success on the first target. It is not exact where the dice can fall in too many ways to go
// through. For a move that the fighter cannot attempt it is 0, and the error is a [rules.BarredError].
func (s *Scene) Chance(a Action) (chance float64, exact bool, err error) {
	if a.Move.IsCheck() {
		return s.chanceOfCheck(a)
	}
	t, m, err := s.prepare(a, &formula.DiceSource{})
	if err != nil {
		return 0, false, err
	}
	by := t.fighters[a.By]
	if reason := m.Obstacle(&by.State); reason != "" {
		return 0, true, rules.BarredError{Reason: reason}
	}
	return t.Chance(by, m, t.fighters[a.Targets[0]], a.Modifier)
}

// Resolve gives what would come of an action.
func (s *Scene) Resolve(a Action, dice Dice) (Outcome, error) { return s.resolve(a, dice.source()) }

func (s *Scene) resolve(a Action, source *formula.DiceSource) (Outcome, error) {
	if a.Move.IsCheck() {
		return s.resolveCheck(a, source)
	}
	t, m, err := s.prepare(a, source)
	if err != nil {
		return Outcome{}, err
	}
	by := t.fighters[a.By]
	if reason := m.Obstacle(&by.State); reason != "" {
		return Outcome{}, rules.BarredError{Reason: reason}
	}
	aim := &inTurn{}
	for _, id := range a.Targets {
		aim.targets = append(aim.targets, t.fighters[id])
	}
	t.follow(a.Ruling)
	t.Use(by, m, aim, a.Modifier)
	outcome := t.outcome()
	outcome.Succeeds = slices.ContainsFunc(t.blows, func(b blow) bool { return b.hits })
	told := report{scene: s, action: a, blows: t.blows, hasFailed: t.failed, isAttack: m.UsesLine() || m.Parts != nil}
	return told.finish(outcome), source.Err
}

// inTurn gives a move the targets that the GM has named, one after another. When it has given them all, it begins
// again with those who are still up. It implements [combat.Aim].
type inTurn struct {
	targets []*combat.Fighter
	given   int
}

func (aim *inTurn) Pick(picked []*combat.Fighter, _ *combat.Fighter, m *engine.Move) []*combat.Fighter {
	for tried := 0; len(picked) < m.Targets && tried < len(aim.targets); tried++ {
		next := aim.targets[aim.given%len(aim.targets)]
		if slices.Contains(picked, next) {
			break
		}
		if aim.given < len(aim.targets) || next.Standing == combat.Up {
			picked = append(picked, next)
		}
		aim.given++
	}
	return picked
}
