package darkeye

import (
	"fmt"
	"math/rand/v2"
	"strconv"

	"traitsmith/rules"
	"traitsmith/rules/internal/audit"
	"traitsmith/rules/internal/odds"
	"traitsmith/rules/internal/term"
	"traitsmith/rules/internal/words"
)

const checkDie = 20

func (System) Checks(s *rules.Sheet) []rules.Check {
	var checks []rules.Check
	for _, score := range s.Scores {
		if score.Def.Group != "experience" {
			checks = append(checks, rules.Check{ID: score.Def.ID, Name: score.Def.Name, Modifier: "Added to the attribute"})
		}
	}
	return checks
}

func (System) Prepare(s *rules.Sheet, attempt rules.Attempt) (rules.Trial, error) {
	number := (&audit.Audit{Sheet: s}).Stat(attempt.Check).Plus(audit.NonZero("modifier", attempt.Modifier)...)
	if s.Rules.Ruling("test") == "below" {
		number = number.Plus(term.Change("rolling below it", -1))
	}
	hit, miss := "The test succeeds", "The test fails"
	if s.Rules.Scores.Get(attempt.Check).Group == "flaw" {
		hit, miss = "The flaw takes hold", "The hero masters the flaw"
	}
	return rules.Trial{
		Chance: odds.AtMost(number.Value(), checkDie), Outcome: hit, Axis: "Modifier",
		Working: fmt.Sprintf("A d20 must show %s or less: %s.", words.Number(number.Value()), number),
		Curve:   odds.AroundModifier(attempt.Modifier, 2, func(shift int) float64 { return odds.AtMost(number.Value()+shift, checkDie) }),
		Roll: func(random *rand.Rand) (string, string) {
			die := 1 + random.IntN(checkDie)
			if die <= number.Value() {
				return strconv.Itoa(die), hit + "."
			}
			return strconv.Itoa(die), miss + "."
		},
	}, nil
}
