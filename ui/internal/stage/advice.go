package stage

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"time"

	"fyne.io/fyne/v2"

	"traitsmith/model"
	"traitsmith/rules/scene"
	"traitsmith/rules/words"
	"traitsmith/ui/internal/kit"
)

// advice follows the fight in the background: what the acting NPC would do, and who wins from here.
type advice struct {
	*table
	content *fyne.Container
	sides   *kit.Rows[odds]
	warning *kit.Text

	adviser     *scene.Adviser
	asked       *scene.Scene // whose cast the adviser is for, or is being made for
	whyNone     error
	foreseen    *scene.Scene
	stopAsking  context.CancelFunc
	stopLooking context.CancelFunc
	asking      kit.Latest
	looking     kit.Latest
}

// forecastDelay lets a press be painted first, and a run of presses cost one forecast.
const forecastDelay = 150 * time.Millisecond

func newAdvice(t *table) *advice {
	a := &advice{table: t, warning: kit.Warning("").Sized(0.85).Fixed(3), stopAsking: func() {}, stopLooking: func() {}}
	a.looking.Delay = forecastDelay
	a.sides = kit.NewRows(kit.Spread(9, 0.6), oddsRow(func(text string) *kit.Text { return kit.Body(text).Sized(0.9) }))
	a.content = kit.Column(0.1, sideHeading("Chance to win from here"), a.sides.Container, a.warning)
	return a
}

func (a *advice) follow(s *scene.Scene) {
	isWanted := s.IsFight() && s.HasRule() && !s.Ended()
	kit.SetVisible(a.content, isWanted)
	switch {
	case !isWanted:
		a.stopLooking()
		a.foreseen = nil
	case a.asked == nil || !a.asked.HasCastOf(s):
		a.askFor(s)
	case a.adviser.Knows(s):
		a.lookAhead(s)
	}
}

// askFor has the cast's tactics chosen.
func (a *advice) askFor(s *scene.Scene) {
	a.stopAsking()
	a.stopLooking()
	ctx, stop := context.WithCancel(a.open)
	a.asked = s
	a.stopAsking = stop
	a.foreseen = nil
	a.whyNone = nil
	if len(a.sides.Objects) == 0 {
		a.showChances(s, nil)
	}
	a.asking.Request(func() func() {
		adviser, err := s.NewAdviser(ctx)
		return func() {
			if ctx.Err() == nil {
				a.take(adviser, err)
			}
		}
	})
}

func (a *advice) take(adviser *scene.Adviser, err error) {
	a.adviser = adviser
	a.whyNone = err
	if err != nil {
		a.sides.Set(nil)
		a.warning.Set(kit.Sentence(err))
	}
	if a.Pages.Current() == runPage {
		a.table.show(a.scene())
	}
}

func (a *advice) lookAhead(s *scene.Scene) {
	if a.foreseen != nil && slices.Equal(a.foreseen.Log, s.Log) {
		return
	}
	a.stopLooking()
	ctx, stop := context.WithCancel(a.open)
	a.foreseen = s
	a.stopLooking = stop
	adviser := a.adviser
	a.looking.Request(func() func() {
		forecast, _ := adviser.Forecast(ctx, s) // it fails only by being stopped
		return func() {
			if ctx.Err() == nil {
				a.showChances(s, forecast.Wins)
				a.warning.Set(likelyToFall(s, forecast))
			}
		}
	})
}

func (a *advice) showChances(s *scene.Scene, wins []float64) {
	var sides []odds
	for side := range s.Sides {
		shown := odds{name: s.SideName(side), figure: "…", colour: sideColour(side)}
		if wins != nil {
			shown.chance = wins[side]
			shown.figure = words.WholePercent(wins[side])
		}
		if len(s.On(side)) > 0 {
			sides = append(sides, shown)
		}
	}
	a.sides.Set(sides)
}

// likelyToFall warns of the heroes who go down in at least half of the fights.
func likelyToFall(s *scene.Scene, forecast scene.Forecast) string {
	heroes := slices.DeleteFunc(s.On(scene.Party), func(m scene.Member) bool { return forecast.Falls[m.ID] < 0.5 })
	slices.SortStableFunc(heroes, func(a, b scene.Member) int {
		return cmp.Compare(forecast.Falls[b.ID], forecast.Falls[a.ID])
	})
	var parts []string
	for _, m := range heroes {
		parts = append(parts, fmt.Sprintf("%s (%.0f%%)", kit.Shortened(m.Name(), 28), 100*forecast.Falls[m.ID]))
	}
	switch {
	case parts == nil:
		return ""
	case len(parts) > 3:
		parts = append(parts[:2], words.Count(len(parts)-2, "other"))
	}
	return "Likely to be put out of the fight: " + words.And(parts) + "."
}

func (a *advice) advise(s *scene.Scene) (action scene.Action, found bool) {
	if !a.adviser.Knows(s) {
		return action, false
	}
	return a.adviser.Advise(s)
}

func isFoe(m scene.Member) bool { return m.Side != scene.Party && !model.IsPlayersMember(m) }

func (a *advice) canPlay(s *scene.Scene) bool {
	m, found := s.Member(s.Acting())
	return found && isFoe(m) && s.HasRule() && !s.Ended() && !s.IsDecided()
}

// playFoes makes each of their actions and each passing of the turn an undo step of its own.
func (a *advice) playFoes() {
	if !a.canPlay(a.scene()) || !a.turn.acceptAny() {
		return
	}
	s := a.scene()
	if !a.adviser.Knows(s) {
		a.awaitAdviser(s)
		return
	}
	steps := a.adviser.Play(s, isFoe, a.random)
	a.inOneGo(func() {
		for _, step := range steps {
			a.document.Replace(step.After)
		}
		a.turn.news = &news{before: s, after: a.scene(), played: steps}
	})
}

// awaitAdviser is for a GM who is quicker than the choice of tactics.
func (a *advice) awaitAdviser(s *scene.Scene) {
	if kit.Failed("The foes cannot be played automatically", a.whyNone) {
		return
	}
	a.stopAsking()
	kit.Progress("Choosing the foes' tactics", func(ctx context.Context, _ func(float64)) func() {
		adviser, err := s.NewAdviser(ctx)
		isCancelled := ctx.Err() != nil
		return func() {
			a.refocus()
			if isCancelled {
				a.askFor(a.scene())
				return
			}
			a.take(adviser, err)
			a.playFoes()
		}
	})
}
