package joyousheroes

import (
	"fmt"
	"math/rand/v2"
	"strconv"

	"traitsmith/rules"
	"traitsmith/rules/character"
	"traitsmith/rules/gamefile"
	"traitsmith/rules/internal/guide"
	"traitsmith/rules/words"
)

// The steps of the starting age.
const (
	rollYears = "years"
	shiftAge  = "age"
)

// ageing is the dice for the starting age. It implements [guide.Chapter].
type ageing struct {
	b      *character.Build
	age    int
	leeway int               // years either way, for the 6s
	traits []*gamefile.Trait // that are still to roll for
}

// dueAge is for a character who was rolled, and has no age.
func dueAge(s *rules.Sheet, b *character.Build) guide.Chapter {
	if !guide.Finished(b.Log) || guide.Finished(b.Growth) || words.Fold(b.Details["age"]) != "" {
		return nil
	}
	a := &ageing{b: b, age: s.Rules.Budgets.Get("years").Amount.Number}
	for _, move := range b.Log {
		for _, die := range move.Dice {
			switch isStat := move.Step == rollStats || move.Step == rerollStat; {
			case isStat && die <= 2:
				a.age += die
			case isStat && die == 6:
				a.leeway = min(a.leeway+3, 30)
			}
		}
	}

	rolled := map[string]bool{}
	for _, move := range b.Growth {
		rolled[move.Choice] = true
		a.age += move.Scores["age"]
	}
	for _, t := range s.Traits {
		if !t.Ignored && !rolled[t.ID] && t.Def.Years.Text != "" {
			a.traits = append(a.traits, t.Def)
		}
	}
	return a
}

func (a *ageing) Over() bool { return guide.Finished(a.b.Growth) }

func (a *ageing) At() string {
	if len(a.traits) > 0 {
		return rollYears
	}
	return shiftAge
}

func (a *ageing) Describe() (rules.Step, []string) {
	step := rules.Step{
		Title:  "The starting age",
		Prompt: fmt.Sprintf("The age is %d so far, counting the 1s and 2s rolled for stats.", a.age),
	}
	if a.At() == rollYears {
		step.Prompt += fmt.Sprintf(" %s adds %s years.", a.traits[0].Name, a.traits[0].Years.Text)
		return step, []string{a.traits[0].ID}
	}

	choices := []string{"0"}
	for by := -a.leeway; by <= a.leeway; by++ {
		if by != 0 {
			choices = append(choices, strconv.Itoa(by))
		}
	}
	if a.leeway > 0 {
		step.Prompt += " Each 6 rolled for stats lets you change the age by up to 3 years."
	}
	return step, choices
}

func (a *ageing) Offer(choice string) (rules.Offer, bool) {
	if a.At() == rollYears {
		years := a.traits[0].Years.Text
		return rules.Offer{Label: "Roll " + years, Dice: 1, Each: years}, choice == a.traits[0].ID
	}
	by, err := strconv.Atoi(choice)
	offer := rules.Offer{Label: fmt.Sprintf("Start at %d", a.age+by)}
	if by != 0 {
		offer.Group = "Other ages"
	}
	if a.age+by < 1 {
		offer.Blocked = "Nobody is so young."
	}
	return offer, err == nil && by >= -a.leeway && by <= a.leeway
}

func (a *ageing) Apply(move character.Move) {
	if a.At() == rollYears {
		move.Scores = map[string]int{"age": move.Dice[0]}
		move.Says = a.traits[0].Name + " adds " + words.Count(move.Dice[0], "year") + "."
		a.age += move.Dice[0]
		a.traits = a.traits[1:]
	} else {
		by, _ := strconv.Atoi(move.Choice)
		a.b.Details["age"] = strconv.Itoa(a.age + by)
		move.Choice = rules.Finish
		move.Says = "Starts at the age of " + a.b.Details["age"] + "."
	}
	a.b.Growth = append(a.b.Growth, move)
}

// Decide only ever adds years, since the dice make most characters very young.
func (a *ageing) Decide(_ func(string) float64, random *rand.Rand) string {
	if a.At() == rollYears {
		return a.traits[0].ID
	}
	return strconv.Itoa(random.IntN(a.leeway + 1))
}
