package scene

import (
	"errors"
	"fmt"
	"slices"

	"traitsmith/rules"
	"traitsmith/rules/fight"
	"traitsmith/rules/gamefile"
	"traitsmith/rules/internal/combat"
	"traitsmith/rules/internal/engine"
	"traitsmith/rules/internal/formula"
	"traitsmith/rules/words"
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

var errNoTarget = errors.New("this needs a target")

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

// Obstacle says why the rules do not allow an action, or nothing if they do. The GM may go ahead all the same.
func (s *Scene) Obstacle(a Action) string {
	if a.Move.Kind == fight.Test {
		return ""
	}
	if s.IsOut(a.By) {
		return s.name(a.By) + " is out of the fight."
	}
	if hindrance := s.Fighter(a.By).Hindrance(); hindrance != "" || a.Move.IsCheck() {
		return hindrance
	}
	t, m, err := s.prepare(a, &formula.DiceSource{})
	if err != nil {
		return ""
	}
	for _, id := range a.Targets {
		if obstacle := t.obstacle(t.fighters[a.By], m, t.fighters[id]); obstacle != "" {
			return obstacle
		}
	}
	return ""
}

var meantFor = map[string]string{gamefile.AtEnemy: "an enemy", gamefile.AtAlly: "a friend", gamefile.AtSelf: "its user"}

func (t *table) obstacle(by *combat.Fighter, m *engine.Move, target *combat.Fighter) string {
	switch t.Obstacle(by, m, target) {
	case combat.NoUsesLeft:
		return fmt.Sprintf("%s has no use of %s left.", by.Name(), m.Name)
	case combat.CheckBarred:
		return m.Obstacle(&by.State)
	case combat.WrongSide:
		if target == by && m.Action.NotSelf {
			return m.Name + " is meant for someone else."
		}
		return fmt.Sprintf("%s is meant for %s.", m.Name, meantFor[m.Action.At])
	case combat.TargetIsOut:
		return target.Name() + " is not in the fight."
	case combat.OutOfReach:
		return t.whyOutOfReach(by, target)
	case combat.NotNow:
		return fmt.Sprintf("By the rules, %s cannot be used on %s now.", m.Name, target.Name())
	case combat.TooCostly:
		return t.whyTooCostly(by, m, target)
	}
	return ""
}

func (t *table) whyOutOfReach(by, target *combat.Fighter) string {
	switch {
	case by.IsClosing():
		return by.Name() + " has not reached the enemy yet."
	case t.IsSheltered(by):
		return by.Name() + " stands behind the front line, and can only shoot or cast from there."
	}
	return target.Name() + " stands behind the front line, out of reach of a blow."
}

func (t *table) whyTooCostly(by *combat.Fighter, m *engine.Move, target *combat.Fighter) string {
	var lacking []string
	for _, cost := range t.LeastCosts(by, m, target) {
		if left := max(by.Left(cost.Track), 0); cost.Amount > left {
			track := t.Rule.Tracks[cost.Track].Name
			lacking = append(lacking, fmt.Sprintf("%d %s, with %d left", cost.Amount, track, left))
		}
	}
	return fmt.Sprintf("%s takes %s.", m.Name, words.And(lacking))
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
