package cli

import (
	"strings"

	"github.com/spf13/cobra"

	"traitsmith/rules"
	"traitsmith/rules/words"
)

type oddsReport struct {
	Chance  float64 `json:"chance"`
	Outcome string  `json:"outcome"`
	Working string  `json:"working"`
}

func (r *run) oddsCommand() *cobra.Command {
	command := &cobra.Command{Use: "odds FILE CHECK", Short: "Print the exact chance of a check",
		Args: cobra.MatchAll(needs(2, "a file and a check"), cobra.MaximumNArgs(2))}
	var attempt rules.Attempt
	flags := command.Flags()
	target := flags.Int("target", 0, "the number to reach (default: the check's usual target)")
	against := flags.String("against", "", "the opponent's `FILE`")
	asJSON := flags.Bool("json", false, "print one line of JSON")
	flags.IntVar(&attempt.Modifier, "modifier", 0, "a number to add to the check; in a dice pool, extra dice")
	command.RunE = func(_ *cobra.Command, args []string) error {
		sheet, err := r.load(args[0])
		if err == nil && *against != "" {
			attempt.Against, err = r.load(*against)
		}
		if err != nil {
			return err
		}
		attempt.Check, attempt.With, _ = strings.Cut(args[1], "+")
		if flags.Changed("target") {
			attempt.Target = target
		}
		trial, err := sheet.Prepare(attempt)
		if err != nil {
			return err
		}
		if *asJSON {
			printJSON(r, oddsReport{trial.Chance, trial.Outcome, trial.Working})
			return nil
		}
		r.say("%s: %s", trial.Outcome, words.Percent(trial.Chance))
		r.say("  %s", trial.Working)
		for _, other := range trial.Others {
			r.say("  %s: %s", other.Label, words.Percent(other.Chance))
		}
		return nil
	}
	return command
}
