package cli

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"traitsmith/rules"
	"traitsmith/rules/dice"
	"traitsmith/rules/words"
)

type rollReport struct {
	Total   int    `json:"total"`
	Working string `json:"working"`
	Label   string `json:"label,omitempty"`
	Reached *bool  `json:"reached,omitempty"`
}

type chancesReport struct {
	Mean     float64        `json:"mean"`
	Outcomes []numberChance `json:"outcomes"`
	Label    string         `json:"label,omitempty"`
	Chance   *float64       `json:"chance,omitempty"`
}

// numberChance is written as a pair.
type numberChance struct {
	Number int
	Chance float64
}

func (o numberChance) MarshalJSON() ([]byte, error) {
	return fmt.Appendf(nil, "[%d,%g]", o.Number, rounded(o.Chance)), nil
}

func (r *run) rollCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "roll FORMULA",
		Short: "Roll a formula such as 2d6+3 or a note's table, or print the exact odds",
		Args:  cobra.ArbitraryArgs,
	}
	flags := command.Flags()
	character := flags.String("for", "", "the `FILE` of a character whose scores and skills the formula uses")
	odds := flags.Bool("odds", false, "print the chance of each result instead of rolling")
	asJSON := flags.Bool("json", false, "print one line of JSON")
	wanted := flags.Int("target", 0, "a number to reach")
	table := flags.String("table", "", "roll on the table under a heading of a note: `FILE#HEADING`")
	seed := seedFlag(command, "roll")
	command.RunE = func(_ *cobra.Command, words []string) (err error) {
		if flags.Changed("table") {
			if len(words) > 0 || flags.Changed("for") || flags.Changed("target") {
				return errors.New("--table takes no formula, --for or --target; put quotes around a name with spaces")
			}
			return r.rollTable(*table, seed(), *odds, *asJSON)
		}
		if err := needs(1, "a formula, such as 2d6+3")(command, words); err != nil {
			return err
		}
		var sheet *rules.Sheet
		if *character != "" {
			sheet, err = r.load(*character)
		}
		if err != nil {
			return err
		}
		f, err := dice.Parse(strings.Join(words, " "), sheet)
		if sheet == nil && errors.Is(err, dice.ErrUnknownName) {
			return fmt.Errorf("%w To use a character's numbers, add --for FILE", err)
		} else if err != nil {
			return err
		}
		if doubt := f.Doubt(); doubt != nil {
			r.warn(fmt.Sprintf("%s To %s, write %s", doubt.Reading, doubt.Purpose, doubt.Other))
		}
		var target *int
		if flags.Changed("target") {
			target = wanted
		}
		if *odds {
			return r.printChances(f, target, *asJSON)
		}
		return r.printRoll(f, rand.New(rand.NewPCG(seed(), 0)), target, *asJSON)
	}
	return command
}

func (r *run) printRoll(f *dice.Formula, random *rand.Rand, target *int, asJSON bool) error {
	roll, err := f.Roll(random)
	if err != nil {
		return fmt.Errorf("the formula cannot be rolled: %w", err)
	}
	if roll.DividedByZero {
		r.warn("the formula divides by zero, which counts as 0")
	}
	report := rollReport{Total: roll.Total, Working: roll.Working, Label: f.Label()}
	if target != nil {
		report.Reached = new(roll.Total >= *target)
	}
	if asJSON {
		printJSON(r, report)
		return nil
	}
	r.say("%s", strings.TrimSpace(strconv.Itoa(roll.Total)+" "+f.Label()))
	r.say("  %s", roll.Working)
	if target != nil && *report.Reached {
		r.say("  The roll reaches the target of %d.", *target)
	} else if target != nil {
		r.say("  The roll falls short of the target of %d.", *target)
	}
	return nil
}

func (r *run) printChances(f *dice.Formula, target *int, asJSON bool) error {
	const mostBars, longestBar = 40, 40
	odds, err := f.Odds()
	if err != nil {
		return fmt.Errorf("the formula's odds cannot be worked out: %w", err)
	}
	report := chancesReport{Mean: odds.Mean, Label: f.Label()}
	if target != nil {
		report.Chance = new(odds.AtLeast(*target))
	}
	if asJSON {
		for _, outcome := range odds.Outcomes {
			report.Outcomes = append(report.Outcomes, numberChance(outcome))
		}
		printJSON(r, report)
		return nil
	}
	r.say("%s: the average is %.2f", f, odds.Mean)
	if target != nil {
		r.say("%d or more: %s", *target, words.Percent(*report.Chance))
	}
	bars := odds.Bars(mostBars)
	likeliest := 0.0
	for _, bar := range bars {
		likeliest = max(likeliest, bar.Chance)
	}
	r.say("%16s %7s %8s", "result", "chance", "at least")
	for _, bar := range bars {
		results := strconv.Itoa(bar.Low)
		if bar.High > bar.Low {
			results += " to " + strconv.Itoa(bar.High)
		}
		drawn := strings.Repeat("#", int(bar.Chance/likeliest*longestBar+0.5))
		atLeast := words.Percent(odds.AtLeast(bar.Low))
		line := fmt.Sprintf("%16s %7s %8s  %s", results, words.Percent(bar.Chance), atLeast, drawn)
		r.say("%s", strings.TrimRight(line, " "))
	}
	return nil
}
