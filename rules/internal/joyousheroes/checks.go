package joyousheroes

import (
	"fmt"
	"strconv"

	"traitsmith/rules"
	"traitsmith/rules/internal/engine"
	"traitsmith/rules/words"
)

// mostDice keeps an exact answer instant.
const mostDice = 40

func sideOf(stance *engine.Stance) side {
	amount := func(bend string) (total int) {
		for _, m := range stance.Effects {
			if m.Effect.Bend == bend {
				total += m.Amount
			}
		}
		return min(max(total, 0), 3)
	}
	return side{dice: max(stance.Total.Number.Down(), 1), dabbled: amount("dabble"), dieRerolls: amount("reroll-die"),
		roundRerolls: amount("reroll-round"), unlucky: amount("sixes-cancel") > 0, boorish: amount("gaffe") > 0}
}

func prepareChallenge(stance, opponent *engine.Stance, attempt rules.Attempt) (rules.Trial, error) {
	own := sideOf(stance)
	other := side{dice: attempt.AgainstDice}
	bends := stance.Bends("")
	if opponent != nil {
		other = sideOf(opponent)
		bends += opponent.Bends("The opponent's ")
	}
	if max(own.dice, other.dice) > mostDice {
		return rules.Trial{}, fmt.Errorf("exact odds are limited to pools of %d dice", mostDice)
	}
	pool := words.Dice(own.dice)
	c := newChallenge()
	outcome := c.chances(round{own, other})
	trial := rules.Trial{
		Chance:     outcome.win,
		Outcome:    stance.Sheet.Build.Title() + " wins",
		Situations: stance.Situations,
		Axis:       "Opponent's dice",
		Working:    fmt.Sprintf("Roll %s against %d. The dice come from %s.%s", pool, other.dice, stance.Total, bends),
		Others: []rules.Odds{
			{Label: "It is even", Chance: outcome.even},
			{Label: "The opponent wins", Chance: max(1-outcome.win-outcome.even, 0)},
		},
		Roll: round{own, other}.roll,
	}
	varied := other
	for varied.dice = max(other.dice-4, 1); len(trial.Curve) < 9; varied.dice++ {
		trial.Curve = append(trial.Curve,
			rules.Odds{
				Label:   strconv.Itoa(varied.dice),
				Chance:  c.chances(round{own, varied}).win,
				Current: varied == other,
			})
	}
	return trial, nil
}
