package scene

import (
	"traitsmith/rules"
	"traitsmith/rules/internal/engine"
	"traitsmith/rules/internal/formula"
)

// attempt is an action whose move is only a check.
func (s *Scene) attempt(a Action) (rules.Attempt, error) {
	attempt := rules.Attempt{Check: a.Move.ID, With: a.With, Modifier: a.Modifier + a.Move.Handicap}
	attempt.Ticked = a.Ticked
	attempt.Conditions = s.Fighter(a.By).Levels()
	if a.Move.Target != "" {
		attempt.Target = &a.Difficulty
	}
	if a.Move.Opposed && len(a.Targets) == 0 {
		return attempt, errNoTarget
	}
	if a.Move.Opposed {
		attempt.Against = s.Fighter(a.Targets[0]).Affected()
	}
	return attempt, nil
}

func (s *Scene) trial(a Action) (rules.Trial, error) {
	attempt, err := s.attempt(a)
	if err != nil {
		return rules.Trial{}, err
	}
	return s.Fighter(a.By).Affected().Prepare(attempt)
}

func (s *Scene) chanceOfCheck(a Action) (chance float64, exact bool, err error) {
	trial, err := s.trial(a)
	if trial.Barred {
		err = rules.BarredError{Reason: trial.Working}
	}
	return trial.Chance, true, err
}

// resolveCheck rolls a check and pays for it. What it does to anyone else is for the GM to say.
func (s *Scene) resolveCheck(a Action, source *formula.DiceSource) (Outcome, error) {
	attempt, err := s.attempt(a)
	if err != nil {
		return Outcome{}, err
	}
	attempt.Target = &a.Difficulty
	attempt.Passes = a.Ruling.Succeeds
	made, err := engine.Of(s.Rules).Attempt(s.Fighter(a.By).Affected(), attempt, source)
	if err != nil {
		return Outcome{}, err
	}
	t := s.table(source)
	t.follow(a.Ruling)
	t.working.Lines = made.Working
	if cost := withoutZeros(made.Cost); cost != nil {
		t.changes = []Change{{Who: a.By, Lost: cost}}
	}
	outcome := t.outcome()
	outcome.Succeeds = made.Succeeds
	return report{scene: s, action: a, verdict: made.Says, hasFailed: !made.Succeeds}.finish(outcome), source.Err
}
