package rules

import (
	"cmp"
	"fmt"
	"math/rand/v2"

	"traitsmith/rules/character"
	"traitsmith/rules/internal/formula"
)

// Procedure is a system whose characters are made step by step, with dice.
// All of its state is the build's log, so a creation can be saved or undone at any step.
type Procedure interface {
	// Step says what is being decided now.
	Step(*Sheet) Step
	// Play makes one of the moves that the step offers, and logs it.
	Play(*Sheet, character.Move) (*Sheet, error)
}

// Planner is a procedure that can find the way to a role.
type Planner interface {
	// Plan finds the fewest exchanges that meet the role from the dice rolled. Its error says why there are none.
	Plan(s *Sheet, role string) (Plan, error)
}

// Plan is a list of ordinary moves.
type Plan struct {
	Moves   []character.Move
	Summary string
}

// The choices that every procedure understands.
const (
	Assign = "assign" // gives the rolls of a step's Pools to their scores
	Finish = "finish" // ends the creation
)

// RollTheRest is a choice for [Sheet.Roll], which then makes the choices and rolls that are still due after the
// creation.
const RollTheRest = "roll-the-rest"

// Step is a moment of a guided creation.
type Step struct {
	ID        string
	Title     string
	Prompt    string
	Offers    []Offer
	Pools     []Pool // rolls that the player may assign
	Automatic bool   // only a roll that follows from the last one
	Done      bool
}

// Offer is something that may be done at a step.
type Offer struct {
	Choice  string
	Label   string
	About   string // its effect or price
	Group   string // the list that it stands in; none for a step's main buttons
	Dice    int    // how many to roll
	Blocked string // why it cannot be done now
	Each    string // what each of its rolls is, such as "4d6kh3"; none is one six-sided die
	Back    bool   // it takes work back, and so is never the main button
}

// Pool is a set of rolls, one for each of the scores.
type Pool struct {
	Name   string
	Scores []string
	Rolls  []int // as they are assigned now
}

// Swap is the move that gives one score of a step's pool the roll of another, and the other its roll.
func (step Step) Swap(a, b string) character.Move {
	scores := map[string]int{}
	for _, pool := range step.Pools {
		for i, id := range pool.Scores {
			scores[id] = pool.Rolls[i]
		}
	}
	scores[a], scores[b] = scores[b], scores[a]
	return character.Move{Step: step.ID, Choice: Assign, Scores: scores}
}

// Roll makes a move with the program's dice, and then the rolls that follow from it.
func (s *Sheet) Roll(step Step, offer Offer, random *rand.Rand) (*Sheet, error) {
	procedure := s.Rules.Creation
	if procedure == nil {
		return nil, fmt.Errorf("characters in %s are not created by rolling dice", s.Rules.Name)
	}
	if grower, ok := procedure.(interface {
		RollTheRest(*Sheet, *rand.Rand) (*Sheet, error)
	}); ok && offer.Choice == RollTheRest {
		return grower.RollTheRest(s, random)
	}
	for {
		rolls, err := formula.RollEach(cmp.Or(offer.Each, "d6"), offer.Dice, random)
		if err != nil {
			return nil, err
		}
		next, err := procedure.Play(s, character.Move{Step: step.ID, Choice: offer.Choice, Dice: rolls})
		if err != nil {
			return nil, err
		}
		s = next
		step = procedure.Step(next)
		if !step.Automatic || len(rolls) == 0 {
			return s, nil
		}
		offer = step.Offers[0]
	}
}
