package guide

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"

	"traitsmith/rules"
	"traitsmith/rules/character"
	"traitsmith/rules/internal/audit"
	"traitsmith/rules/internal/formula"
)

// Chapter is dice that are due after the creation, such as those of a level. It works on the character itself.
type Chapter interface {
	At() string
	Describe() (step rules.Step, choices []string)
	Offer(choice string) (rules.Offer, bool)
	// Apply makes a move that has been checked, and adds it to the build's Growth.
	Apply(character.Move)
	// Decide chooses as a player would, who favours each entry by its weight.
	Decide(weight func(id string) float64, random *rand.Rand) (choice string)
	// Over reports whether its last move has been made.
	Over() bool
}

// Growth gives the chapter that is due for a character, writing into b, or nil.
type Growth func(s *rules.Sheet, b *character.Build) Chapter

// Life is a creation and the growth that follows it. It implements [rules.Procedure].
type Life struct {
	Creation Game
	Growth   Growth
}

// OpenMoves lists those of the chapter that has been begun.
func OpenMoves(b *character.Build) []character.Move {
	start := len(b.Growth)
	for start > 0 && b.Growth[start-1].Choice != rules.Finish {
		start--
	}
	return b.Growth[start:]
}

func (l Life) due(s *rules.Sheet, b *character.Build) Chapter {
	if len(b.Log) > 0 && !Finished(b.Log) || b.StatBlock || s.Rules.Edition < 2 {
		return nil
	}
	return l.Growth(s, b)
}

// Audit notes the dice that are due.
func (l Life) Audit(a *audit.Audit) {
	if chapter := l.due(a.Sheet, a.Build); chapter != nil {
		step, _ := chapter.Describe()
		a.Note("dice-due", audit.About{"creation-log"}, "There are rolls to make on the Creation page. %s.", step.Title)
	}
}

// Step implements [rules.Procedure].
func (l Life) Step(s *rules.Sheet) rules.Step {
	chapter := l.due(s, s.Build)
	if chapter == nil {
		return l.Creation.Step(s)
	}
	step, choices := chapter.Describe()
	step.ID = chapter.At()
	for _, choice := range choices {
		offer, _ := chapter.Offer(choice)
		offer.Choice = choice
		step.Offers = append(step.Offers, offer)
	}
	at := len(choices)
	if choices[at-1] == rules.Finish {
		at--
	}
	step.Offers = slices.Insert(step.Offers, at, rules.Offer{Choice: rules.RollTheRest, Label: "Roll the rest for me"})
	if Finished(s.Build.Log) && len(s.Build.Growth) == 0 && !s.Build.InPlay() {
		step.Offers = append(step.Offers, rules.Offer{Choice: reopen, Label: "Reopen character creation"})
	}
	return step
}

// Play implements [rules.Procedure].
func (l Life) Play(s *rules.Sheet, move character.Move) (*rules.Sheet, error) {
	b := s.Build.Clone()
	chapter := l.due(s, b)
	if chapter == nil || move.Choice == reopen {
		return l.Creation.Play(s, move)
	}
	offer, offered := chapter.Offer(move.Choice)
	if !offered || move.Step != chapter.At() {
		return nil, fmt.Errorf("the choice %q is not due at the step %q", move.Choice, move.Step)
	}
	if err := checkOffer(offer, move, func(roll int) bool { return canGive(offer.Each, roll) }); err != nil {
		return nil, err
	}
	chapter.Apply(move)
	return s.Rules.Evaluate(b), nil
}

func canGive(dice string, roll int) bool {
	f, err := formula.Grammar{Dice: true}.Parse(dice)
	if err != nil {
		return false
	}
	odds, _ := f.Odds(&formula.Env{Effort: formula.Moment}) // dice that are too many to count give nothing
	return slices.ContainsFunc(odds.Outcomes, func(o formula.Outcome) bool { return o.Number == roll })
}

// RollTheRest is what [rules.RollTheRest] asks for.
func (l Life) RollTheRest(s *rules.Sheet, random *rand.Rand) (*rules.Sheet, error) {
	return l.Grow(s, func(string) float64 { return 1 }, random)
}

// Grow plays all the chapters that are due, with the program's choices and dice.
func (l Life) Grow(s *rules.Sheet, weight func(id string) float64, random *rand.Rand) (*rules.Sheet, error) {
	const mostChapters, mostMoves = 50, 2000 // a level, or house rules, could be vast
	for range mostChapters {
		b := s.Build.Clone()
		chapter := l.due(s, b)
		if chapter == nil {
			break
		}
		for moves := 0; !chapter.Over() && moves < mostMoves; moves++ {
			move := character.Move{Step: chapter.At(), Choice: chapter.Decide(weight, random)}
			offer, _ := chapter.Offer(move.Choice)
			rolled, err := formula.RollEach(cmp.Or(offer.Each, "d6"), offer.Dice, random)
			if err != nil {
				return nil, err
			}
			move.Dice = rolled
			chapter.Apply(move)
		}
		s = s.Rules.Evaluate(b)
	}
	return s, nil
}
