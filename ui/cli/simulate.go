package cli

import (
	"context"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"

	"github.com/spf13/cobra"

	"traitsmith/rules"
	"traitsmith/rules/fight"
)

const mostRuns = 10_000_000

func (r *run) simulateCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "simulate --side PATH --side PATH",
		Short: "Fight the sides many times, and print each one's chance",
		Args:  cobra.NoArgs,
	}
	flags := command.Flags()
	paths := flags.StringArray("side", nil, "a character's file, or a folder of them; give this `PATH` once for each side")
	runs := flags.Int("runs", 10_000, "how many fights")
	seed := flags.Int64("seed", 0, "the same seed gives the same result (default: a new one each time)")
	asJSON := flags.Bool("json", false, "print one line of JSON")
	command.RunE = func(*cobra.Command, []string) error {
		switch {
		case len(*paths) < 2:
			return errors.New("simulate needs --side twice at least; see " + command.CommandPath() + " --help")
		case *runs < 1 || *runs > mostRuns:
			return fmt.Errorf("--runs is %d; it must be from 1 to the limit of 10,000,000", *runs)
		case !flags.Changed("seed"):
			*seed = rand.Int64()
		}
		sides := make([][]*rules.Sheet, len(*paths))
		for i, path := range *paths {
			r.each([]string{path}, func(_ string, s *rules.Sheet) { sides[i] = append(sides[i], s) })
		}
		if r.status == failed { // a fight without one of its fighters would mislead
			return nil
		}
		result, err := fight.Simulate(context.Background(), sides, *runs, uint64(*seed))
		if err == nil && *asJSON {
			printJSON(r, result)
		} else if err == nil {
			r.sayResult(result, *paths, sides)
		}
		return err
	}
	return command
}

func (r *run) sayResult(result fight.Result, paths []string, sides [][]*rules.Sheet) {
	for i, wins := range result.Wins {
		margin := 196 * math.Sqrt(wins*(1-wins)/float64(result.Runs))
		r.say("Side %d wins %s (± %.1f): %s", i+1, rules.Percent(wins), margin, paths[i])
		for j, s := range sides[i] {
			r.say("  %s, with %s, goes out in %s", s.Build.Title(), fight.Attacks(s)[0].Name, rules.Percent(result.Out[i][j]))
		}
	}
	if result.Draws > 0 {
		r.say("Draws: %s", rules.Percent(result.Draws))
	}
	r.say("Rounds: %.1f, the mean of %d fights.", result.Rounds, result.Runs)
	if result.LeavesOut != "" {
		r.say("Left out: %s", result.LeavesOut)
	}
	if result.StandIn {
		r.say("This rests on stand-ins: figures that are ours, and not the book's.")
	}
}
