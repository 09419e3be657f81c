package scene

import (
	"slices"
	"strings"
)

// Activity is what a scene is about. Files store these words.
type Activity string

const (
	Fight  Activity = ""
	Talk   Activity = "talk"
	Chase  Activity = "chase"
	Search Activity = "search"
)

// Activities lists them all.
var Activities = []Activity{Fight, Talk, Chase, Search}

var activityTitles = map[Activity]string{Fight: "Fight", Talk: "Talk", Chase: "Chase", Search: "Search"}

// Title is the activity's word on a screen or a page.
func (a Activity) Title() string { return activityTitles[a] }

// otherSide is what the second side is called until the GM names it.
func (a Activity) otherSide() string {
	if a == Fight {
		return "Foes"
	}
	return "Others"
}

// WithActivity gives the scene another activity. A second side that the GM has not named follows it.
func (s *Scene) WithActivity(activity Activity) *Scene {
	return s.Try(func(s *Scene) {
		if len(s.Sides) > 1 && s.Sides[1] == s.Activity.otherSide() {
			s.Sides[1] = activity.otherSide()
		}
		s.Activity = activity
	})
}

// IsFight reports whether the scene is a fight, or has turned into one.
func (s *Scene) IsFight() bool { return s.Activity == Fight || s.state.hasTurned || s.Round() > 0 }

// TurnIntoFight logs that it has, and who takes no part.
func (s *Scene) TurnIntoFight(aside []ID) *Scene {
	event := Event{Says: "The scene turns into a fight.", Fight: true}
	for _, m := range s.Members {
		if slices.Contains(aside, m.ID) && !s.IsOut(m.ID) {
			event.Changes = append(event.Changes, Leaving(m.ID, Aside))
		}
	}
	return s.told(event)
}

// WithRemark logs the GM's own words.
func (s *Scene) WithRemark(text string) *Scene {
	text = strings.TrimSpace(text)
	if text == "" {
		return s
	}
	return s.Record(Event{Says: text, IsRemark: true})
}
