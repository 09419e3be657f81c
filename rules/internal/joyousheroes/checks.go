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

var challenges = append(slices.Clone(pools), heritage)

func (System) Checks(s *rules.Sheet) []rules.Check {
	const extra = "Extra dice"
	var checks []rules.Check
	for _, p := range challenges {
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
	if at := slices.IndexFunc(challenges, func(p pool) bool { return p.check == attempt.Check }); at >= 0 {
		return prepareChallenge(a, challenges[at], attempt)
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

// bendsIn names the bends that are in force on the targets, as sentences to follow a working.
func bendsIn(a *audit.Audit, whose string, targets ...string) (sentences string) {
	for _, m := range a.InForce(targets...) {
		if m.Effect.Bend != "" {
			sentences += fmt.Sprintf(" %s%s: %s.", whose, m.Source, a.Rules.Bends.Name(m.Effect.Bend))
		}
	}
	return sentences
}

func sideOf(a *audit.Audit, p pool, modifier int) (side, term.Term) {
	dice := atLeastOne(a.Adjusted(p.value(), poolDice(a, p, modifier)))
	amount := func(bend string) int { return bent(a, bend, p.targets()...) }
	return side{dice: dice.Value(), dabbled: amount("dabble"), dieRerolls: amount("reroll-die"), roundRerolls: amount("reroll-round"),
		unlucky: amount("sixes-cancel") > 0, boorish: amount("gaffe") > 0}, dice
}

func prepareChallenge(a *audit.Audit, p pool, attempt rules.Attempt) (rules.Trial, error) {
	own, dice := sideOf(a, p, attempt.Modifier)
	other, bends := side{dice: attempt.AgainstDice}, bendsIn(a, "", p.targets()...)
	if attempt.Against != nil {
		opponent := &audit.Audit{Sheet: attempt.Against}
		other, _ = sideOf(opponent, p, 0)
		bends += bendsIn(opponent, "The opponent's ", p.targets()...)
	}
	if max(own.dice, other.dice) > mostDice {
		return rules.Trial{}, errTooManyDice
	}
	c := newChallenge()
	outcome := c.chances(round{own, other})
	trial := rules.Trial{
		Chance: outcome.win, Outcome: a.Build.Title() + " wins", Situations: a.Situations(p.targets()...), Axis: "Opponent's dice",
		Working: fmt.Sprintf("%dd against %dd. The pool is %s.%s", own.dice, other.dice, dice, bends),
		Others:  []rules.Odds{{Label: "It is even", Chance: outcome.even}, {Label: "The opponent wins", Chance: max(1-outcome.win-outcome.even, 0)}},
		Roll:    round{own, other}.roll,
	}
	varied := other
	for varied.dice = max(other.dice-4, 1); len(trial.Curve) < 9; varied.dice++ {
		trial.Curve = append(trial.Curve,
			rules.Odds{Label: strconv.Itoa(varied.dice), Chance: c.chances(round{own, varied}).win, Current: varied == other})
	}
	return trial, nil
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
	dice := a.Adjusted("casting-dice", castingDice(a, attempt.Modifier))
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
	caster := side{unlucky: bent(a, "sixes-cancel", "casting-dice") > 0}
	successes := func(t tally) int { return caster.after(t, tally{}).dice }
	works := func(level int) float64 { return chanceOf(func(t tally) bool { return successes(t) >= needed(level) }) }
	backfires := func(t tally) bool { return t.sixes > t.successes }
	trial := rules.Trial{
		Chance: works(level), Outcome: "The spell works", Situations: a.Situations("casting-dice"), Axis: "Spell level",
		Working: fmt.Sprintf("%dd must give %d or more successes, with Intellect %d. The pool is %s.%s",
			count, needed(level), intellect, dice, bendsIn(a, "", "casting-dice")),
		Others: []rules.Odds{{Label: "It backfires", Chance: chanceOf(backfires)}},
		Roll: func(random *rand.Rand) (string, string) {
			rolled, t := rollDice(random, count)
			says := "The spell fails"
			if successes(t) >= needed(level) {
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
