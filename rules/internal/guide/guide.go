// Package guide runs a guided creation. A game supplies the steps; guide replays the log through them,
// checks each move, and carries its effect into the character.
package guide

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"

	"traitsmith/rules"
	"traitsmith/rules/internal/audit"
	"traitsmith/rules/internal/words"
)

// Machine is the state of a creation, which it writes into a build of its own.
type Machine interface {
	// At is the id of the current step.
	At() string
	// Describe gives the step's words and pools, and the choices that it offers.
	Describe() (step rules.Step, choices []string)
	// Offer describes a choice, if the step has it.
	Offer(choice string) (rules.Offer, bool)
	// Apply makes a move that has been checked, and says what happened.
	Apply(rules.Move) string
}

// Game starts a machine that writes into made. It implements [rules.Procedure].
type Game func(rs *rules.RuleSet, made *rules.Build) Machine

const (
	reopen     = "reopen"
	unfinished = "creation-unfinished"
)

// Run is a creation in progress.
type Run struct {
	Machine
	Made *rules.Build // what the log alone gives
}

// Replay runs a log from its start.
func (g Game) Replay(rs *rules.RuleSet, log []rules.Move) (*Run, error) {
	made := &rules.Build{Scores: make(map[string]int, len(rs.Scores.All())), Log: make([]rules.Move, 0, len(log)+1)}
	run := &Run{Machine: g(rs, made), Made: made}
	for i, move := range log {
		if err := run.Move(move); err != nil {
			return nil, fmt.Errorf("move %d of the log does not fit the rules: %w", i+1, err)
		}
	}
	return run, nil
}

// Finished reports whether a log has come to its end.
func Finished(log []rules.Move) bool { return len(log) > 0 && log[len(log)-1].Choice == rules.Finish }

// Move checks a move, makes it, and logs it.
func (r *Run) Move(move rules.Move) error {
	if err := r.check(move); err != nil {
		return err
	}
	move.Says = r.Apply(move)
	log := r.Made.Log
	if last := len(log) - 1; move.Choice == rules.Assign && log[last].Choice == rules.Assign {
		log = log[:last] // trying arrangements leaves only the last in the log
	}
	r.Made.Log = append(log, move)
	return nil
}

func (r *Run) check(move rules.Move) error {
	if Finished(r.Made.Log) || move.Step != r.At() {
		return fmt.Errorf("the creation is not at the step %q", move.Step)
	}
	if move.Choice == rules.Assign {
		step, _ := r.Describe()
		return checkAssignment(step.Pools, move.Scores)
	}
	offer, offered := r.Offer(move.Choice)
	switch {
	case !offered:
		return fmt.Errorf("the step %q has no choice %q", move.Step, move.Choice)
	case offer.Blocked != "":
		return errors.New(offer.Blocked)
	case len(move.Dice) != offer.Dice:
		return fmt.Errorf("this roll takes %s, not %d", dice(offer.Dice), len(move.Dice))
	}
	for _, die := range move.Dice {
		if die < 1 || die > 6 {
			return fmt.Errorf("a die shows 1 to 6, not %d", die)
		}
	}
	return nil
}

func dice(n int) string {
	if n == 1 {
		return "1 die"
	}
	return words.Number(n) + " dice"
}

func checkAssignment(pools []rules.Pool, scores map[string]int) error {
	count := 0
	for _, pool := range pools {
		given := make([]int, len(pool.Scores))
		for i, id := range pool.Scores {
			given[i] = scores[id]
		}
		slices.Sort(given)
		if !slices.Equal(given, slices.Sorted(slices.Values(pool.Rolls))) {
			return fmt.Errorf("the %s must share out the rolls %s", pool.Name, words.Numbers(pool.Rolls))
		}
		count += len(given)
	}
	if count == 0 || count != len(scores) {
		return errors.New("those scores cannot be assigned at this step")
	}
	return nil
}

// Step implements [rules.Procedure].
func (g Game) Step(s *rules.Sheet) rules.Step {
	if Finished(s.Build.Log) {
		step := rules.Step{ID: "done", Done: true, Title: "The creation is finished", Prompt: "Every roll is kept in the log."}
		if !s.Build.InPlay() {
			step.Offers = []rules.Offer{{Choice: reopen, Label: "Reopen the last step"}}
		}
		return step
	}
	run, err := g.Replay(s.Rules, s.Build.Log)
	if err != nil {
		return rules.Step{ID: "broken", Title: "This creation cannot go on",
			Prompt: rules.Labelled(err.Error()) + ". Start again, or discard the log."}
	}
	step, choices := run.Describe()
	step.ID = run.At()
	for _, choice := range choices {
		offer, _ := run.Offer(choice)
		if offer.Choice = choice; choice == rules.Finish {
			offer.Blocked = owed(s)
		}
		step.Offers = append(step.Offers, offer)
	}
	return step
}

// owed is what stands between the character and a legal finish.
func owed(s *rules.Sheet) string {
	for _, problem := range s.Errors() {
		if problem.Code != unfinished {
			return problem.Message
		}
	}
	return ""
}

// Play implements [rules.Procedure].
func (g Game) Play(s *rules.Sheet, move rules.Move) (*rules.Sheet, error) {
	if move.Choice == reopen && Finished(s.Build.Log) {
		return s.Try(func(b *rules.Build) { b.Log = b.Log[:len(b.Log)-1] }), nil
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
	if err := moves(run); err != nil {
		return nil, err
	}
	return s.Try(func(b *rules.Build) { carry(before, run.Made, b) }), nil
}

func carry(before, after, b *rules.Build) {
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
	for i, trait := range after.Traits {
		if i < len(before.Traits) && before.Traits[i].Level == trait.Level && before.Traits[i].Detail == trait.Detail {
			continue
		}
		own := b.SetTrait(trait.ID, trait.Level)
		own.Detail = cmp.Or(trait.Detail, own.Detail)
	}
}

// Audit reports an unfinished creation, and scores that disagree with the log.
// It returns what the log gives, if the character is still to be held to that.
func (g Game) Audit(a *audit.Audit) *rules.Build {
	log, about := a.Build.Log, audit.About{"creation-log"}
	if len(log) == 0 {
		return nil
	}
	if !Finished(log) {
		a.Error(unfinished, about, "The creation with dice is not finished. Go on with it, or discard its log.")
		return nil
	}
	if !a.AtCreation() {
		return nil
	}
	run, err := g.Replay(a.Rules, log)
	if err != nil {
		a.Note("log-broken", about, "The dice cannot be checked, because %v.", err)
		return nil
	}
	for _, score := range a.Scores {
		if rolled, logged := run.Made.Scores[score.Def.ID]; logged && rolled != score.Number {
			a.Note("log-disagrees", audit.About{score.Def.ID}, "%s is %d, but the log of the dice gives %d.", score.Def.Name, score.Number, rolled)
		}
	}
	return run.Made
}

// Pool lists a group's scores with the rolls that they now have.
func Pool(rs *rules.RuleSet, made *rules.Build, group string) rules.Pool {
	pool := rules.Pool{Name: rs.Groups.Get(group).Plural}
	for _, def := range rs.Scores.All() {
		if def.Group == group {
			pool.Scores, pool.Rolls = append(pool.Scores, def.ID), append(pool.Rolls, made.Scores[def.ID])
		}
	}
	return pool
}

// Deal gives a group's scores the rolls, in order.
func Deal(rs *rules.RuleSet, made *rules.Build, group string, rolls []int) {
	for i, id := range Pool(rs, made, group).Scores {
		made.Scores[id] = rolls[i]
	}
}

// Assign applies an assignment, and says what it was.
func Assign(rs *rules.RuleSet, made *rules.Build, scores map[string]int) string {
	maps.Copy(made.Scores, scores)
	parts := make([]string, 0, len(scores))
	for _, def := range rs.Scores.All() {
		if number, assigned := scores[def.ID]; assigned {
			parts = append(parts, def.Name+" "+words.Number(number))
		}
	}
	return "Assigned " + words.And(parts) + "."
}
