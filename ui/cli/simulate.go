package cli

import (
	"context"
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"traitsmith/model"
	"traitsmith/rules"
	"traitsmith/rules/fight"
	"traitsmith/rules/words"
)

const mostRuns = 10_000_000

func (r *run) simulateCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "simulate (--side PATH --side PATH | SCENE)",
		Short: "Fight the sides many times, and print each one's chance",
		Args:  cobra.MaximumNArgs(1),
	}
	flags := command.Flags()
	paths := flags.StringArray("side", nil,
		"a character's file, or a folder of them; give this `PATH` once for each side")
	runs := flags.Int("runs", 10_000, "how many fights")
	seed := seedFlag(command, "result")
	asJSON := flags.Bool("json", false, "print one line of JSON")
	command.RunE = func(_ *cobra.Command, scenes []string) error {
		switch {
		case len(scenes) > 0 && len(*paths) > 0:
			return errors.New("simulate takes a scene's file or --side, and not both")
		case len(scenes) == 0 && len(*paths) < 2:
			const tooFew = "simulate needs --side twice at least, or a scene's file; see %s --help"
			return fmt.Errorf(tooFew, command.CommandPath())
		case *runs < 1 || *runs > mostRuns:
			return fmt.Errorf("--runs is %d; it must be from 1 to the limit of 10,000,000", *runs)
		}
		names := *paths
		sides := r.sidesAt(*paths)
		err := error(nil)
		if len(scenes) > 0 {
			names, sides, err = r.sidesOfScene(scenes[0])
		}
		if err != nil || r.status == failed { // a fight without one of its fighters would mislead
			return err
		}
		result, err := fight.Simulate(context.Background(), sides, *runs, seed())
		r.warn(result.Unknown...)
		if err == nil && *asJSON {
			printJSON(r, result)
		} else if err == nil {
			r.sayResult(result, names, sides)
		}
		return err
	}
	return command
}

func (r *run) sidesAt(paths []string) [][]*rules.Sheet {
	sides := make([][]*rules.Sheet, len(paths))
	for i, path := range paths {
		r.each([]string{path}, func(_ string, s *rules.Sheet) { sides[i] = append(sides[i], s) })
	}
	return sides
}

// sidesOfScene leaves out those that are empty.
func (r *run) sidesOfScene(path string) (names []string, sides [][]*rules.Sheet, err error) {
	if !model.IsSceneFile(path) {
		const noScene = "%s is no scene, whose name ends in %s; give characters with --side"
		return nil, nil, fmt.Errorf(noScene, path, model.SceneExtension)
	}
	s, err := r.scene(path)
	if err != nil {
		return nil, nil, err
	}
	for side := range s.Sides {
		var sheets []*rules.Sheet
		for _, m := range s.On(side) {
			sheets = append(sheets, m.Sheet)
		}
		if sheets != nil {
			names = append(names, s.SideName(side))
			sides = append(sides, sheets)
		}
	}
	return names, sides, nil
}

func (r *run) sayResult(result fight.Result, names []string, sides [][]*rules.Sheet) {
	for i, wins := range result.Wins {
		r.say("Side %d wins %s (± %.1f): %s", i+1, words.Percent(wins), 100*result.Margin(wins), names[i])
		for j, s := range sides[i] {
			weapon := fight.Attacks(s)[0].Name
			r.say("  %s, with %s, goes out in %s", s.Build.Title(), weapon, words.Percent(result.Out[i][j]))
		}
	}
	if result.Draws > 0 {
		r.say("Draws: %s", words.Percent(result.Draws))
	}
	r.say("Rounds: %.1f, the mean of %d fights.", result.Rounds, result.Runs)
	if result.LeavesOut != "" {
		r.say("Left out: %s", result.LeavesOut)
	}
	if result.StandIn {
		r.say("This rests on stand-ins: figures that are ours, and not the book's.")
	}
}
