package cli

import (
	"context"
	"fmt"
	"slices"

	"traitsmith/model"
	"traitsmith/rules/fight"
	"traitsmith/rules/scene"
	"traitsmith/rules/words"
)

// dayReport is the JSON of several fights in a row. Both its lists have an entry for each scene.
type dayReport struct {
	fight.DayResult
	Through []float64     `json:"through"`
	Scenes  []sceneReport `json:"scenes"`
	Verdict string        `json:"verdict"`
}

type sceneReport struct {
	Name string `json:"name"`
	*fight.StageResult
	NotWeighed string `json:"not-weighed,omitempty"` // why
}

// dayOfScenes has the first side of the first scene meet the other sides of each.
func (r *run) dayOfScenes(paths []string) (scene.Day, error) {
	var scenes []*scene.Scene
	for _, path := range paths {
		if !model.IsSceneFile(path) {
			const noScene = "%s is not a scene (a scene's name ends in %s); give several scenes, or one folder"
			return scene.Day{}, fmt.Errorf(noScene, path, model.SceneExtension)
		}
		s, err := r.scene(path)
		if err != nil {
			return scene.Day{}, err
		}
		scenes = append(scenes, s)
	}
	party := scenes[0].On(scene.Party)
	if len(party) == 0 {
		return scene.Day{}, fmt.Errorf("%s has nobody on its first side; add the party to that side", paths[0])
	}
	for i, s := range scenes {
		if !s.IsFight() && len(s.On(scene.Party)) < len(s.Members) {
			r.warn(paths[i] + " is not a fight, and is simulated as if it turned into one.")
		}
		for _, m := range s.On(scene.Party) {
			if !slices.ContainsFunc(party, m.IsSamePerson) {
				const absent = "%s: %s does not fight, since only the first side of the first scene does."
				r.warn(fmt.Sprintf(absent, paths[i], m.Name()))
			}
		}
	}
	return scene.OneParty(scenes), nil
}

// dayOfFolder fails if a scene or an order cannot be read, since a day without it would mislead.
func (r *run) dayOfFolder(folder string) (scene.Day, error) {
	adventure, err := model.NewFiles(r.Systems).AdventureReader(folder)(context.Background())
	if err != nil {
		return scene.Day{}, err
	}
	for _, part := range adventure.AllParts() {
		if !part.IsRest() {
			r.warn(adventure.Warnings[part.Path]...)
		}
	}
	return adventure.Day(), adventure.WhyDayIsPartial()
}

// simulateDay weighs one folder, or several scenes.
func (r *run) simulateDay(paths []string, runs int, seed uint64, asJSON bool) error {
	var day scene.Day
	var err error
	if len(paths) == 1 {
		day, err = r.dayOfFolder(paths[0])
	} else {
		day, err = r.dayOfScenes(paths)
	}
	if err != nil {
		return err
	}
	result, err := day.Weigh(context.Background(), runs, seed)
	if err != nil {
		return err
	}
	for i, leg := range result.Legs {
		if leg.IsFaulty() && len(paths) > 1 {
			return fmt.Errorf("%s cannot be simulated, since %w", paths[i], leg.LeftOut)
		} else if leg.IsFaulty() {
			r.warn(fmt.Sprintf("%s is left out, since %v.", leg.Name, leg.LeftOut))
		}
	}
	if result.Stages == nil {
		return fmt.Errorf("there is no fight still to be played in %s", words.And(paths))
	}
	r.warn(result.Unknown...)
	if asJSON {
		printJSON(r, reportOfDay(result))
	} else {
		r.sayDay(day, result)
	}
	return nil
}

func reportOfDay(result scene.DayResult) dayReport {
	report := dayReport{DayResult: result.DayResult, Verdict: result.Verdict()}
	through := 1.0
	for _, leg := range result.Legs {
		one := sceneReport{Name: leg.Name, StageResult: leg.StageResult}
		switch {
		case leg.StageResult != nil:
			through = leg.Through
		case leg.LeftOut != nil:
			one.NotWeighed = leg.LeftOut.Error()
		default:
			continue
		}
		report.Through = append(report.Through, through)
		report.Scenes = append(report.Scenes, one)
	}
	return report
}

func (r *run) sayDay(day scene.Day, result scene.DayResult) {
	for i, leg := range result.Legs {
		switch rest := day.Legs[i].Rest; {
		case rest != nil:
			r.say("A rest. %s", rest.Effect(day.Rules()))
		case leg.StageResult != nil:
			const pattern = "%s: %s chance to win this fight, and %s to win it and every fight before it.\n  %s"
			r.say(pattern, leg.Name, words.Percent(leg.Wins), words.Percent(leg.Through), leg.Account())
		case leg.LeftOut != nil:
			r.say("%s\n  %s", leg.Name, leg.Account())
		}
	}
	r.say("\n%s", result.Verdict())
	r.say("All the fights together last %.1f rounds, on average over %d simulations.", result.Rounds, result.Runs)
	r.sayCaveats(result.Caveats)
}
