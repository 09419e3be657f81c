// Package guide runs a guided creation. A game supplies the steps; guide replays the log through them,
// checks each move, and carries its effect into the character.
package guide

import (
	"errors"
	"fmt"
	"slices"

	"traitsmith/rules"
	"traitsmith/rules/character"
	"traitsmith/rules/words"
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
	Apply(character.Move) string
}

// Listener is a machine that hears of what is changed on the character's other pages while the creation goes on.
type Listener interface {
	// CatchUp gives a choice that brings the machine nearer to the character, or "" once there is none.
	CatchUp(held *character.Build) (choice string)
}

// Roller is a machine whose offers say what each of their rolls is.
type Roller interface {
	// Gives reports whether a roll of the current step can have a result.
	Gives(roll int) bool
}

// Game starts a machine that writes into made. It implements [rules.Procedure].
type Game func(rs *rules.RuleSet, made *character.Build) Machine

const (
	reopen     = "reopen"
	unfinished = "creation-unfinished"
)

// Run is a creation in progress.
type Run struct {
	Machine
	Made *character.Build // what the log alone gives
}

// Replay runs a log from its start.
func (g Game) Replay(rs *rules.RuleSet, log []character.Move) (*Run, error) {
	made := &character.Build{
		Scores: make(map[string]int, len(rs.Scores.All())),
		Log:    make([]character.Move, 0, len(log)+1),
	}
	run := &Run{Machine: g(rs, made), Made: made}
	for i, move := range log {
		if err := run.Move(move); err != nil {
			return nil, fmt.Errorf("move %d of the log does not fit the rules: %w", i+1, err)
		}
	}
	return run, nil
}

// catchUp makes the moves that the character's other pages have made already.
func (r *Run) catchUp(held *character.Build) error {
	listener, listens := r.Machine.(Listener)
	for listens && len(r.Made.Log) > 0 && !Finished(r.Made.Log) {
		choice := listener.CatchUp(held)
		if choice == "" {
			break
		}
		if err := r.Move(character.Move{Step: r.At(), Choice: choice}); err != nil {
			return err
		}
	}
	return nil
}

// Finished reports whether a log has come to its end.
func Finished(log []character.Move) bool {
	return len(log) > 0 && log[len(log)-1].Choice == rules.Finish
}

// Move checks a move, makes it, and logs it.
func (r *Run) Move(move character.Move) error {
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

func (r *Run) check(move character.Move) error {
	if Finished(r.Made.Log) || move.Step != r.At() {
		return fmt.Errorf("the creation is not at the step %q", move.Step)
	}
	if move.Choice == rules.Assign {
		step, _ := r.Describe()
		return checkAssignment(step.Pools, move.Scores)
	}
	offer, offered := r.Offer(move.Choice)
	if !offered {
		return fmt.Errorf("the step %q has no choice %q", move.Step, move.Choice)
	}
	roller, _ := r.Machine.(Roller)
	return checkOffer(offer, move, func(roll int) bool { return roller.Gives(roll) })
}

// checkOffer checks that a move can be made, and its dice. gives is asked about those that are no plain d6.
func checkOffer(offer rules.Offer, move character.Move, gives func(roll int) bool) error {
	switch {
	case offer.Blocked != "":
		return errors.New(offer.Blocked)
	case len(move.Dice) != offer.Dice && offer.Each != "":
		return fmt.Errorf("this step takes %s, not %d", words.Count(offer.Dice, "roll"), len(move.Dice))
	case len(move.Dice) != offer.Dice:
		return fmt.Errorf("this roll takes %s, not %d", countOfDice(offer.Dice), len(move.Dice))
	}
	for _, die := range move.Dice {
		if offer.Each != "" && !gives(die) {
			return fmt.Errorf("%s cannot give %d", offer.Each, die)
		} else if offer.Each == "" && (die < 1 || die > 6) {
			return fmt.Errorf("a die shows 1 to 6, not %d", die)
		}
	}
	return nil
}

func countOfDice(n int) string {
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
