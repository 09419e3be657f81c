package guide

import (
	"cmp"
	"slices"

	"traitsmith/rules"
	"traitsmith/rules/character"
	"traitsmith/rules/words"
)

// Step implements [rules.Procedure].
func (g Game) Step(s *rules.Sheet) rules.Step {
	if Finished(s.Build.Log) {
		step := rules.Step{
			ID:     "done",
			Done:   true,
			Title:  "The character is fully rolled",
			Prompt: "Every roll is kept in the log.",
		}
		if !s.Build.InPlay() {
			step.Offers = []rules.Offer{{Choice: reopen, Label: "Reopen the last step"}}
		}
		return step
	}
	run, err := g.Replay(s.Rules, s.Build.Log)
	if err == nil {
		// This is logged with the next move, so until then an edit can be taken back without a trace.
		err = run.catchUp(s.Build)
	}
	if err != nil {
		return rules.Step{ID: "broken", Title: "Character creation cannot continue",
			Prompt: words.Labelled(err.Error()) + ". Start again, or discard the log."}
	}
	step, choices := run.Describe()
	step.ID = run.At()
	for _, choice := range choices {
		offer, _ := run.Offer(choice)
		offer.Choice = choice
		if choice == rules.Finish {
			offer.Blocked = firstObstacle(s)
		}
		step.Offers = append(step.Offers, offer)
	}
	return step
}

// firstObstacle is what stands between the character and a legal finish.
func firstObstacle(s *rules.Sheet) string {
	for _, problem := range s.Errors() {
		if problem.Code != unfinished {
			return problem.Message
		}
	}
	return ""
}

// Play implements [rules.Procedure].
func (g Game) Play(s *rules.Sheet, move character.Move) (*rules.Sheet, error) {
	if move.Choice == reopen && Finished(s.Build.Log) {
		return s.Try(func(b *character.Build) { b.Log = b.Log[:len(b.Log)-1] }), nil
	}
	return g.Continue(s, func(run *Run) error { return run.Move(move) })
}

// Continue makes any number of moves, and carries only their effect into the character,
// so that what the user changed by hand stays.
func (g Game) Continue(s *rules.Sheet, moves func(*Run) error) (*rules.Sheet, error) {
	run, err := g.Replay(s.Rules, s.Build.Log)
	if err != nil {
		return nil, err
	}
	before := run.Made.Clone()
	if err := run.catchUp(s.Build); err != nil {
		return nil, err
	}
	if err := moves(run); err != nil {
		return nil, err
	}
	return s.Try(func(b *character.Build) { copyChanges(before, run.Made, b) }), nil
}

func copyChanges(before, after, b *character.Build) {
	b.Log = after.Log
	for id, number := range after.Scores {
		if old, had := before.Scores[id]; !had || old != number {
			b.Scores[id] = number
		}
	}
	for _, role := range slices.Concat(before.Roles, after.Roles) {
		if held := slices.Contains(after.Roles, role); held != slices.Contains(before.Roles, role) {
			b.SetRole(role, held)
		}
	}
	for _, trait := range after.Traits {
		isUnchanged := func(old character.Trait) bool { return old.Same(trait) && old.Level == trait.Level }
		if slices.ContainsFunc(before.Traits, isUnchanged) {
			continue
		}
		own := b.SetTrait(trait.ID, trait.Level)
		own.Detail = cmp.Or(trait.Detail, own.Detail)
	}
}
