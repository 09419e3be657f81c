package stage

import (
	"slices"

	"traitsmith/rules/scene"
	"traitsmith/ui/internal/kit"
)

// fateChoices lets the GM say what has become of the foes, and of anyone else who is out. changed gets the scene with
// those fates.
func fateChoices(s *scene.Scene, changed func(*scene.Scene)) (content kit.Object, ruled func() []scene.Change) {
	rows := kit.Column(0.2, kit.Body("Did anyone die, flee or surrender? Choose what the log should say."))
	choices := map[scene.ID]*kit.ChoiceOf[scene.Fate]{}
	for _, m := range s.Members {
		fate := s.FateOf(m.ID)
		if fate == scene.Aside || fate == "" && !isStandingFoe(s, m) {
			continue
		}
		choices[m.ID] = kit.NewChoice(m.Name(), fateOptions(fate), fate, func(scene.Fate) {
			changed(s.Record(scene.Event{Changes: ruled()}))
		})
		rows.Add(kit.Row(0.5, kit.Sized(11, 0, choices[m.ID].Pressable), kit.Grow(kit.Body(m.Name()).Limited(1))))
	}
	rows.Hidden = len(choices) == 0
	return rows, func() (changes []scene.Change) {
		for _, m := range s.Members {
			if choice := choices[m.ID]; choice != nil && choice.ID() != s.FateOf(m.ID) {
				changes = append(changes, scene.Leaving(m.ID, choice.ID()))
			}
		}
		return changes
	}
}

func isStandingFoe(s *scene.Scene, m scene.Member) bool {
	return s.IsFight() && m.Side != scene.Party && s.HasEntered(m.ID) && !s.IsOut(m.ID)
}

// fateOptions includes the fate that a member has now, which is none for one who is still in the fight.
func fateOptions(now scene.Fate) []kit.OptionOf[scene.Fate] {
	var options []kit.OptionOf[scene.Fate]
	if now == "" {
		options = append(options, kit.OptionOf[scene.Fate]{Name: "Still standing"})
	} else if !slices.Contains(scene.Leavings, now) {
		options = append(options, kit.OptionOf[scene.Fate]{ID: now, Name: now.Title()})
	}
	for _, fate := range scene.Leavings {
		options = append(options, kit.OptionOf[scene.Fate]{ID: fate, Name: fate.Title()})
	}
	return options
}
