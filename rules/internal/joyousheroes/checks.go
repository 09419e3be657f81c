package joyousheroes

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"traitsmith/rules"
	"traitsmith/rules/internal/audit"
	"traitsmith/rules/internal/odds"
	"traitsmith/rules/internal/term"
	"traitsmith/rules/internal/words"
)

// mostDice keeps an exact answer instant.
const mostDice = 40

var errTooManyDice = fmt.Errorf("exact odds are limited to pools of %d dice", mostDice)

func (System) Checks(s *rules.Sheet) []rules.Check {
	const extra = "Extra dice"
	var checks []rules.Check
	for _, p := range pools {
		checks = append(checks, rules.Check{ID: p.check, Name: rules.Labelled(p.check) + " challenge", Opposed: true, Modifier: extra})
	}
	for _, score := range s.Scores {
		checks = append(
			checks,
			rules.Check{ID: score.Def.ID + "-test", Name: score.Def.Name + " test", Modifier: extra, Target: "Passes needed", Default: 2},
		)
	}
	return append(checks, rules.Check{ID: "casting", Name: "Casting", Modifier: extra, Target: "Spell level", Default: s.Score("intellect") + 1})
}

func (System) Prepare(s *rules.Sheet, attempt rules.Attempt) (rules.Trial, error) {
	a := &audit.Audit{Sheet: s, Ticked: attempt.Ticked}
	if at := slices.IndexFunc(pools, func(p pool) bool { return p.check == attempt.Check }); at >= 0 {
		return prepareChallenge(a, pools[at], attempt)
	}
	if stat, isTest := strings.CutSuffix(attempt.Check, "-test"); isTest {
		return prepareTest(a, stat, attempt)
	}
	return prepareCasting(a, attempt)
}

// bent sums the amounts of a bend that are in force on the targets.
func bent(a *audit.Audit, bend string, targets ...string) int {
	total := 0
	for _, m := range a.InForce(targets...) {
		if m.Effect.Bend == bend {
			total += m.Amount
		}
	}
	return min(max(total, 0), 3)
}

func prepareChallenge(a *audit.Audit, p pool, attempt rules.Attempt) (rules.Trial, error) {
	value := p.value()
	dice := atLeastOne(a.Adjusted(value, poolDice(a, p)).Plus(audit.NonZero("modifier", attempt.Modifier)...))
	other := attempt.AgainstDice
	if attempt.Against != nil {
		other = max(attempt.Against.Value(value).Number, 1)
	}
	if max(dice.Value(), other) > mostDice {
		return rules.Trial{}, errTooManyDice
	}
	c := &challenge{unlucky: bent(a, "sixes-cancel", value) > 0, known: map[round]result{}}
	gaffes := []float64{1} // the chance of losing no dice, one or two before the challenge
	if bent(a, "gaffe", value) > 0 {
		gaffes = []float64{9.0 / 36, 26.0 / 36, 1.0 / 36}
	}
	start := func(lost, other int) round {
		return round{max(dice.Value()-lost, 1), other, bent(a, "dabble", value), bent(a, "reroll-die", value), bent(a, "reroll-round", value)}
	}
	against := func(other int) (total result) {
		for lost, chance := range gaffes {
			then := c.from(start(lost, other))
			total = result{total.win + chance*then.win, total.even + chance*then.even}
		}
		return total
	}
	outcome := against(other)
	trial := rules.Trial{
		Chance: outcome.win, Outcome: a.Build.Title() + " wins", Situations: a.Situations(value, p.stat), Axis: "Opponent's dice",
		Working: fmt.Sprintf("%dd against %dd. The pool is %s.", dice.Value(), other, dice),
		Others:  []rules.Odds{{Label: "It is even", Chance: outcome.even}, {Label: "The opponent wins", Chance: max(1-outcome.win-outcome.even, 0)}},
		Roll: func(random *rand.Rand) (string, string) {
			lost, before := 0, ""
			if len(gaffes) > 1 {
				lost, before = rollGaffe(random)
			}
			dice, says := c.roll(start(lost, other), random)
			return before + dice, says
		},
	}
	for n := max(other-4, 1); len(trial.Curve) < 9; n++ {
		trial.Curve = append(trial.Curve, rules.Odds{Label: strconv.Itoa(n), Chance: against(n).win, Current: n == other})
	}
	return trial, nil
}

func rollGaffe(random *rand.Rand) (lost int, says string) {
	dice, t := rollDice(random, 2)
	switch {
	case t.sixes == 2:
		lost = 2
	case t.successes < 2:
		lost = 1
	}
	return lost, fmt.Sprintf("%s for a gaffe (−%dd); ", words.Numbers(dice), lost)
}

func prepareTest(a *audit.Audit, statID string, attempt rules.Attempt) (rules.Trial, error) {
	targets := []string{"test", statID + "-test"}
	stat, dice := a.Stat(statID), term.Number("", 2)
	if statID == "pedhetl" {
		stat = term.Number(a.Rules.NameOf(statID), a.Value(statID).Number) // the value, with its traits
	} else {
		targets = append(targets, statID)
	}
	if bent(a, "one-die", targets...) > 0 {
		dice = term.Number("", 1)
	}
	for _, m := range a.InForce(targets...) {
		if change := term.Change(m.Source, m.Amount); m.Effect.Dice {
			dice = dice.Plus(change)
		} else if m.Effect.Bend == "" {
			stat = stat.Plus(change)
		}
	}
	if dice = atLeastOne(dice.Plus(audit.NonZero("modifier", attempt.Modifier)...)); dice.Value() > mostDice {
		return rules.Trial{}, errTooManyDice
	}
	most := 2 - min(bent(a, "two-as-one", targets...), 1)
	atLeast := func(passes, dice int) (chance float64) {
		for passed, share := range odds.Binomial(max(dice, 1), odds.AtMost(stat.Value(), 6)) {
			if min(passed, most) >= passes {
				chance += share
			}
		}
		return chance
	}
	needed, count := *attempt.Target, dice.Value()
	trial := rules.Trial{
		Chance: atLeast(needed, count), Outcome: fmt.Sprintf("Passes %d or more", needed), Situations: a.Situations(targets...), Axis: "Dice",
		Working: fmt.Sprintf("Dice: %s. Each passes on %s or less: %s. At most %d count.", dice, words.Number(stat.Value()), stat, most),
		Roll: func(random *rand.Rand) (string, string) {
			rolled, _ := rollDice(random, count)
			passed := len(slices.DeleteFunc(slices.Clone(rolled), func(die int) bool { return die > stat.Value() }))
			return words.Numbers(rolled), fmt.Sprintf("Passes %d.", min(passed, most))
		},
	}
	for passes := 2; passes >= 0; passes-- {
		trial.Others = append(
			trial.Others,
			rules.Odds{Label: fmt.Sprintf("Passes %d", passes), Chance: max(atLeast(passes, count)-atLeast(passes+1, count), 0)},
		)
	}
	for n := max(count-2, 1); len(trial.Curve) < 5; n++ {
		trial.Curve = append(trial.Curve, rules.Odds{Label: strconv.Itoa(n), Chance: atLeast(needed, n), Current: n == count})
	}
	return trial, nil
}

func prepareCasting(a *audit.Audit, attempt rules.Attempt) (rules.Trial, error) {
	dice := a.Adjusted("casting-dice", castingDice(a))
	if !a.Holds("magic-dampener") {
		dice = dice.Plus(audit.NonZero("modifier", attempt.Modifier)...)
	}
	count, intellect, level := max(dice.Value(), 0), a.Score("intellect"), *attempt.Target
	if count > mostDice {
		return rules.Trial{}, errTooManyDice
	}
	chanceOf := func(happens func(tally) bool) (chance float64) {
		for _, t := range tallies(count) {
			if happens(t) {
				chance += t.chance
			}
		}
		return chance
	}
	needed := func(level int) int { return max(level-intellect, 1) }
	works := func(level int) float64 { return chanceOf(func(t tally) bool { return t.successes >= needed(level) }) }
	backfires := func(t tally) bool { return t.sixes > t.successes }
	trial := rules.Trial{
		Chance: works(level), Outcome: "The spell works", Situations: a.Situations("casting-dice"), Axis: "Spell level",
		Working: fmt.Sprintf("%dd must give %d or more successes, with Intellect %d. The pool is %s.", count, needed(level), intellect, dice),
		Others:  []rules.Odds{{Label: "It backfires", Chance: chanceOf(backfires)}},
		Roll: func(random *rand.Rand) (string, string) {
			rolled, t := rollDice(random, count)
			says := "The spell fails"
			if t.successes >= needed(level) {
				says = "The spell works"
			}
			if backfires(t) {
				says += ", and backfires"
			}
			return words.Numbers(rolled), says + "."
		},
	}
	for n := max(level-4, 1); len(trial.Curve) < 9; n++ {
		trial.Curve = append(trial.Curve, rules.Odds{Label: strconv.Itoa(n), Chance: works(n), Current: n == level})
	}
	return trial, nil
}
