package cli

import (
	"context"
	"errors"
	"fmt"
	"os"
	"slices"

	"github.com/spf13/cobra"

	"traitsmith/model"
	"traitsmith/rules"
	"traitsmith/rules/fight"
	"traitsmith/rules/words"
)

const mostRuns = 10_000_000

func (r *run) simulateCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "simulate (--side PATH --side PATH | SCENE... | FOLDER)",
		Short: "Simulate a fight many times, and print each side's chance to win",
		Args:  cobra.ArbitraryArgs,
	}
	flags := command.Flags()
	paths := flags.StringArray("side", nil,
		"a character's file, or a folder of them; give this `PATH` once for each side")
	runs := flags.Int("runs", 10_000, "how many fights to simulate")
	seed := seedFlag(command, "result")
	tells := flags.Bool("stories", false, "also print a typical fight and an unlucky fight, round by round")
	asJSON := flags.Bool("json", false, "print one line of JSON")
	command.RunE = func(_ *cobra.Command, scenes []string) error {
		switch {
		case len(scenes) > 0 && len(*paths) > 0:
			return errors.New("simulate takes a scene's file or --side, and not both")
		case len(scenes) == 0 && len(*paths) < 2:
			const tooFew = "simulate needs a scene's file, or --side at least twice; see %s --help"
			return fmt.Errorf(tooFew, command.CommandPath())
		case *runs < 1 || *runs > mostRuns:
			return fmt.Errorf("--runs is %d; it must be from 1 to 10,000,000", *runs)
		case isDay(scenes) && *tells:
			return errors.New("--stories describes a single fight; give it one scene")
		case isDay(scenes):
			return r.simulateDay(scenes, *runs, seed(), *asJSON)
		}
		names := *paths
		var field fight.Field
		var err error
		if len(scenes) > 0 {
			names, field, err = r.fieldOfScene(scenes[0])
		} else {
			field, err = fight.FaceToFace(r.sidesAt(*paths)...)
		}
		if r.status == failed { // a fight without one of its fighters would mislead
			return nil
		} else if err != nil {
			return err
		}
		result, err := fight.Simulate(context.Background(), field, *runs, seed())
		r.warn(result.Unknown...)
		if err == nil && *asJSON {
			printJSON(r, result)
		} else if err == nil {
			r.sayResult(result, names, field)
		}
		if err == nil && *tells && !*asJSON {
			r.sayStory("A typical fight", result.Typical, names)
			r.sayStory("An unlucky fight for side 1", result.Bad, names)
		}
		return err
	}
	return command
}

// isDay reports whether the arguments are several scenes, or an adventure's folder.
func isDay(paths []string) bool {
	if len(paths) != 1 {
		return len(paths) > 1
	}
	info, err := os.Stat(paths[0])
	return err == nil && info.IsDir()
}

func (r *run) sidesAt(paths []string) [][]*rules.Sheet {
	sides := make([][]*rules.Sheet, len(paths))
	for i, path := range paths {
		r.each([]string{path}, func(_ string, s *rules.Sheet) { sides[i] = append(sides[i], s) })
	}
	return sides
}

// fieldOfScene leaves out the sides that are empty.
func (r *run) fieldOfScene(path string) (names []string, field fight.Field, err error) {
	if !model.IsSceneFile(path) {
		const noScene = "%s is not a scene (a scene's name ends in %s); give characters with --side"
		return nil, field, fmt.Errorf(noScene, path, model.SceneExtension)
	}
	s, err := r.scene(path)
	if err != nil {
		return nil, field, err
	}
	field = s.Field()
	for i, side := range field.Sides {
		if side.Fighters != nil {
			names = append(names, s.SideName(i))
		}
	}
	field.Sides = slices.DeleteFunc(field.Sides, func(side fight.Side) bool { return side.Fighters == nil })
	return names, field, nil
}

func (r *run) sayResult(result fight.Result, names []string, field fight.Field) {
	for i, wins := range result.Wins {
		r.say("Side %d wins %s (± %.1f): %s", i+1, words.Percent(wins), 100*result.Margin(wins), names[i])
		r.saySide(result, i, field.Sides[i].Fighters)
	}
	if result.Draws > 0 {
		r.say("Draws: %s", words.Percent(result.Draws))
	}
	r.say("A fight lasts %.1f rounds, on average over %d fights.", result.Rounds, result.Runs)
	r.sayCaveats(result.Caveats)
}

func (r *run) sayCaveats(caveats fight.Caveats) {
	if omissions := caveats.Omissions(); omissions != "" {
		r.say("%s", omissions)
	}
	if caveats.StandIn {
		r.say("Some of these numbers are Traitsmith's own, and not from the rulebook.")
	}
}

func (r *run) saySide(result fight.Result, side int, fighters []fight.Entrant) {
	for i, e := range fighters {
		fate := "is taken out in " + words.Percent(result.Out[side][i]) + " of fights"
		if flees := result.Flees[side][i]; flees > 0 {
			fate += ", and flees or gives up in " + words.Percent(flees)
		}
		r.say("  %s %s. Tactics: %s", e.Sheet.Build.Title(), fate, result.Tactics[side][i])
	}
	if most, share := result.MostDangerous(side); most >= 0 && len(fighters) > 1 {
		name := fighters[most].Sheet.Build.Title()
		r.say("  The most dangerous is %s, who deals %.0f%% of the side's damage.", name, 100*share)
	}
	if cost := result.Costs[side].String(); cost != "" {
		r.say("  A win typically costs this side %s.", cost)
	}
}

func (r *run) sayStory(title string, story fight.Story, sides []string) {
	r.say("\n%s", title)
	for round, lines := range story.Rounds {
		r.say("Round %d", round+1)
		for _, line := range lines {
			r.say("  %s", line)
		}
	}
	r.say("%s", story.Ending(sides))
}
