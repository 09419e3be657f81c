package yags

import (
	"fmt"
	"math/rand/v2"
	"strconv"

	"traitsmith/rules"
	"traitsmith/rules/internal/audit"
	"traitsmith/rules/internal/odds"
	"traitsmith/rules/internal/words"
)

const checkDie = 20

type target struct {
	number int
	name   string
}

var (
	willTargets = []target{{10, "Trivial"}, {15, "Easy"}, {20, "Moderate"}, {25, "Hard"}, {30, "Seldom passed"}, {40, "Very hard"}, {50, "Extreme"}}
	luckTargets = []target{{5, "Likely"}, {10, "Even"}, {15, "Unlikely"}, {20, "Improbable"}}
)

func (System) Checks(*rules.Sheet) []rules.Check {
	check := func(id, name string, target int) rules.Check {
		return rules.Check{ID: id, Name: name, Modifier: "Added to the roll", Target: "Target", Default: target}
	}
	return []rules.Check{
		check("fear", "Will against fear", 20), check("persuasion", "Will against persuasion", 20),
		check("will", "Will alone", 20), check("luck", "Luck roll", 10),
	}
}

func (System) Prepare(s *rules.Sheet, attempt rules.Attempt) (rules.Trial, error) {
	a := &audit.Audit{Sheet: s, Ticked: attempt.Ticked}
	value := attempt.Check + "-base"
	base, targets, situations := willBase(a, value), willTargets, s.Situations(value, "will")
	if attempt.Check == "luck" {
		value = "luck-bonus"
		base, targets, situations = luckBonus(a), luckTargets, s.Situations(value)
	}
	base = a.Adjusted(value, base).Plus(audit.NonZero("modifier", attempt.Modifier)...)
	chance := func(target int) float64 { return odds.AtMost(checkDie+1+base.Value()-target, checkDie) }
	goal := *attempt.Target
	trial := rules.Trial{
		Chance: chance(goal), Outcome: "The target is reached", Situations: situations, Axis: "Target",
		Working: fmt.Sprintf("A d20 must show %s or more to reach %s. To it is added %s = %s.",
			words.Number(goal-base.Value()), words.Number(goal), words.Number(base.Value()), base),
		Roll: func(random *rand.Rand) (string, string) {
			die := 1 + random.IntN(checkDie)
			verdict := "falls short of"
			if die+base.Value() >= goal {
				verdict = "reaches"
			}
			return strconv.Itoa(die), fmt.Sprintf("A total of %s %s %s.", words.Number(die+base.Value()), verdict, words.Number(goal))
		},
	}
	for _, t := range targets {
		trial.Curve = append(trial.Curve, rules.Odds{Label: strconv.Itoa(t.number), Chance: chance(t.number), Current: t.number == goal})
		trial.Others = append(trial.Others, rules.Odds{Label: fmt.Sprintf("%s (%d)", t.name, t.number), Chance: chance(t.number)})
	}
	return trial, nil
}
