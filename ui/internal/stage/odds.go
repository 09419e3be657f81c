package stage

import (
	"context"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"traitsmith/rules/fight"
	"traitsmith/rules/scene"
	"traitsmith/rules/words"
	"traitsmith/ui/internal/editions"
	"traitsmith/ui/internal/kit"
	"traitsmith/ui/internal/look"
)

// oddsPanel weighs the scene in the background, anew after each change to its cast.
type oddsPanel struct {
	*Stage
	content kit.Object
	weighed *scene.Scene
	ctx     context.Context // of the work on that cast
	cancel  context.CancelFunc
	work    kit.Latest

	status, rounds, caveats *kit.Text
	move                    *kit.Pressable
	result                  kit.Object
	sides, heroes           *kit.Rows[odds]
	offers                  *offers
}

// odds is one line of the result.
type odds struct {
	name, figure string
	chance       float64
	colour       fyne.ThemeColorName
}

func (st *Stage) newOddsPanel() *oddsPanel {
	sc := &oddsPanel{
		Stage:   st,
		cancel:  func() {},
		status:  kit.Small("").Wrapped(),
		rounds:  kit.Body("").Wrapped(),
		caveats: kit.Small("").Wrapped(),
		sides:   kit.NewRows(kit.Column(0.35), oddsRow(kit.Strong)),
		heroes:  kit.NewRows(kit.Column(0.2), oddsRow(kit.Body)),
	}
	sc.move = kit.Button("Move the scene…", st.OfferNewestEdition)
	sc.offers = newOffers(sc)
	sc.result = kit.Column(0.6,
		sc.sides.Container,
		sc.rounds,
		sc.offers.content,
		kit.Heading("Chance to go down"),
		sc.heroes.Container,
		sc.caveats,
	)
	sc.result.Hide()
	sc.content = kit.Scroll(kit.Column(0.4, kit.Heading("Who wins?"), sc.status, sc.move, sc.result))
	return sc
}

func oddsRow(style func(string) *kit.Text) func() (kit.Object, func(odds)) {
	return func() (kit.Object, func(odds)) {
		name := style("").Limited(1)
		figure := style("").Trailing()
		meter := kit.NewMeter()
		return kit.Column(0.1, kit.Row(0.4, kit.Grow(name), figure), meter.Container), func(o odds) {
			name.Set(o.name)
			figure.Set(o.figure)
			meter.Show(o.chance, o.colour)
		}
	}
}

func sameCast(a, b *scene.Scene) bool {
	sameMember := func(x, y scene.Member) bool {
		return x.ID == y.ID && x.Sheet == y.Sheet && x.Side == y.Side && x.Main == y.Main && x.File == y.File
	}
	return a.Rules == b.Rules && slices.Equal(a.Sides, b.Sides) && slices.EqualFunc(a.Members, b.Members, sameMember)
}

func (sc *oddsPanel) show(s *scene.Scene) {
	if sc.weighed != nil && sameCast(sc.weighed, s) {
		return
	}
	sc.cancel()
	ctx, cancel := context.WithCancel(context.Background())
	sc.weighed = s
	sc.ctx = ctx
	sc.cancel = cancel
	sc.offers.clear()
	newest, err := s.Rules.InEdition(s.Rules.Editions())
	kit.SetVisible(sc.move, !s.HasRule() && err == nil && scene.New(newest).HasRule())
	sc.status.Set("Weighing…")
	sc.work.Request(func() func() {
		result, err := s.Weigh(ctx, scene.Runs, scene.WeighingSeed)
		return func() {
			if ctx.Err() == nil {
				sc.showResult(s, result, err)
			}
		}
	})
}

func (sc *oddsPanel) showResult(s *scene.Scene, result fight.Result, err error) {
	kit.SetVisible(sc.result, err == nil)
	switch {
	case errors.Is(err, fight.ErrOneSided):
		sc.status.Set("Put someone on two sides, and their fight is fought here 10,000 times.")
		return
	case err != nil:
		sc.status.Set(kit.Sentence(err) + " The scene can still be printed and run.")
		return
	}
	sc.status.Set("From 10,000 fights, with the margin at 95%.")
	var sides, heroes []odds
	for side, wins := range result.Wins {
		if len(s.On(side)) > 0 {
			figure := fmt.Sprintf("%s ± %.1f", words.Percent(wins), 100*result.Margin(wins))
			sides = append(sides, odds{s.SideName(side), strings.TrimSuffix(figure, " ± 0.0"), wins, sideColour(side)})
		}
		for i, m := range s.On(side) {
			if down := result.Out[side][i]; side == scene.Party || m.Main {
				heroes = append(heroes, odds{m.Name(), words.Percent(down), down, look.Muted})
			}
		}
	}
	sc.sides.Set(sides)
	sc.heroes.Set(heroes)
	sc.rounds.Set(lengthText(result))
	sc.caveats.Set(caveatsOf(result))
}

func lengthText(result fight.Result) string {
	text := fmt.Sprintf("It lasts about %s.", words.Count(max(int(math.Round(result.Rounds)), 1), "round"))
	if result.Draws > 0 {
		text += fmt.Sprintf(" Nobody wins %s.", words.Percent(result.Draws))
	}
	return text
}

func caveatsOf(result fight.Result) string {
	var leftOut, standIn string
	if result.LeavesOut != "" {
		leftOut = "Left out: " + result.LeavesOut
	}
	if result.StandIn {
		standIn = "It rests on stand-ins: part of the rule, or of the fighters' figures, is ours and not the book's."
	}
	return editions.Paragraphs(slices.Concat(result.Unknown, []string{leftOut, standIn})...)
}
