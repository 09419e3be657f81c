package stage

import (
	"slices"

	"traitsmith/rules/fight"
	"traitsmith/rules/words"
	"traitsmith/ui/internal/kit"
)

// badTitle names the side that the bad fight is bad for: the first that has anyone on it.
func (sc *oddsPanel) badTitle() string {
	side := slices.IndexFunc(sc.shown.Out, func(members []float64) bool { return len(members) > 0 })
	return "An unlucky fight for " + sc.told.SideName(side) + " (only 1 fight in 20 goes worse)"
}

// tell shows one simulated fight, round by round.
func (sc *oddsPanel) tell(title string, story fight.Story) {
	const roundsAtOnce = 20 // a longer fight would take too long to lay out
	var sides []string
	for side := range sc.told.Sides {
		sides = append(sides, sc.told.SideName(side))
	}
	rounds := kit.NewRows(kit.Column(0.7), func() (kit.Object, func(int)) {
		heading := kit.Strong("")
		turns := kit.Lines(func(text string) *kit.Text { return kit.Body(text).Wrapped() })
		return kit.Column(0.2, heading, turns.Container), func(round int) {
			heading.Set("Round " + words.Number(round+1))
			turns.Set(story.Rounds[round])
		}
	})
	ending := kit.Strong(story.Ending(sides)).Wrapped()
	shown := 0
	var more *kit.Pressable
	readOn := func() {
		shown = min(shown+roundsAtOnce, len(story.Rounds))
		rounds.Set(kit.Indexes(story.Rounds[:shown]))
		kit.SetVisible(more, shown < len(story.Rounds))
	}
	more = kit.Link("Show more rounds", readOn)
	readOn()
	d := kit.NewDialog(title, kit.Scroll(kit.Column(0.7, rounds.Container, kit.Row(0, more), ending)))
	d.Width, d.Height = 56, 42
	d.Open(kit.Primary("Close", d.Close))
}
