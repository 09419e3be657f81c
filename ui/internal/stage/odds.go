package stage

import (
	"context"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"traitsmith/rules/display"
	"traitsmith/rules/fight"
	"traitsmith/rules/scene"
	"traitsmith/rules/threat"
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

	shown   fight.Result
	told    *scene.Scene // that it is of
	onShown func()

	status, rounds, caveats *kit.Text
	move, method            *kit.Pressable
	result                  kit.Object
	sides, heroes           *kit.Rows[odds]
	offers                  *offers
}

// odds is one line of the result.
type odds struct {
	name, figure string
	note         string
	chance       float64
	colour       fyne.ThemeColorName
}

func (st *Stage) newOddsPanel(onShown func()) *oddsPanel {
	sc := &oddsPanel{
		Stage:   st,
		onShown: onShown,
		cancel:  func() {},
		status:  kit.Body("").Wrapped(),
		rounds:  kit.Body("").Wrapped(),
		caveats: kit.Small("").Wrapped(),
		sides:   kit.NewRows(kit.Column(0.35), oddsRow(kit.Strong)),
		heroes:  kit.NewRows(kit.Column(0.2), oddsRow(kit.Body)),
	}
	sc.move = kit.Button("Move to the newest edition…", st.OfferNewestEdition)
	sc.method = kit.Link("How it works", sc.explainMethod)
	sc.method.Hide()
	sc.offers = newOffers(sc)
	sc.result = kit.Column(0.6,
		sc.sides.Container,
		sc.rounds,
		kit.Column(0.2, kit.Body("Read an example, round by round:"), kit.Row(0.3,
			kit.Grow(kit.Button("Typical fight", func() { sc.tell("A typical fight", sc.shown.Typical) })),
			kit.Grow(kit.Button("Unlucky fight", func() { sc.tell(sc.badTitle(), sc.shown.Bad) })))),
		sc.offers.content,
		kit.Column(0, kit.Heading("Who is at risk?"), kit.Small("The chance of being put out of the fight.").Wrapped()),
		sc.heroes.Container,
		sc.caveats,
	)
	sc.result.Hide()
	head := kit.Row(0, kit.Grow(kit.Heading("Who wins?")), sc.method)
	sc.content = kit.Scroll(kit.Column(0.4, head, sc.status, sc.move, sc.result))
	return sc
}

func oddsRow(style func(string) *kit.Text) func() (kit.Object, func(odds)) {
	return func() (kit.Object, func(odds)) {
		name := style("").Limited(1)
		figure := style("").Trailing()
		meter := kit.NewMeter()
		note := kit.Small("").Wrapped()
		return kit.Column(0.1, kit.Row(0.4, kit.Grow(name), figure), meter, note), func(o odds) {
			note.Set(o.note)
			kit.SetVisible(note, o.note != "")
			name.Set(o.name)
			figure.Set(o.figure)
			meter.Set(o.chance, o.colour)
		}
	}
}

func (sc *oddsPanel) show(s *scene.Scene) {
	if sc.weighed != nil && sc.weighed.HasCastOf(s) {
		return
	}
	sc.cancel()
	ctx, cancel := context.WithCancel(sc.open)
	sc.weighed = s
	sc.ctx = ctx
	sc.cancel = cancel
	sc.offers.clear()
	newest, err := s.Rules.InEdition(s.Rules.Editions())
	kit.SetVisible(sc.move, !s.HasRule() && err == nil && scene.New(newest).HasRule())
	sc.status.Set("Simulating the fight…")
	sc.work.Request(func() func() {
		result, err := s.Weigh(ctx, scene.Runs, scene.WeighingSeed)
		return func() {
			if ctx.Err() == nil {
				sc.showResult(s, result, err)
			}
		}
	})
}

// rest gives up a weighing that is not finished, since it would take every core from the page in view.
func (sc *oddsPanel) rest() {
	if sc.told != sc.weighed {
		sc.cancel()
		sc.weighed = nil
	}
}

func (sc *oddsPanel) showResult(s *scene.Scene, result fight.Result, err error) {
	kit.SetVisible(sc.result, err == nil)
	kit.SetVisible(sc.method, err == nil)
	sc.shown = result
	sc.told = s
	sc.chosen = chosenTactics{s, scene.ByMember(s, result.Tactics)}
	sc.onShown()
	switch {
	case errors.Is(err, fight.ErrOneSided):
		sc.status.Set("Add fighters to both sides to see each side's chance to win.")
		return
	case err != nil:
		sc.status.Set(kit.Sentence(err) + " The scene can still be printed and run.")
		return
	}
	sc.status.Set("Difficulty: " + threat.Verdict(result) + "\nChance to win, from 10,000 simulations:")
	var sides, heroes []odds
	for side, wins := range result.Wins {
		if len(s.On(side)) > 0 {
			figure := words.WholePercent(wins)
			sides = append(sides, odds{s.SideName(side), figure, sideNote(s, result, side), wins, sideColour(side)})
		}
		for i, m := range s.On(side) {
			if down := result.Out[side][i]; side == scene.Party || m.Main {
				note := fleesNote(result.Flees[side][i])
				heroes = append(heroes, odds{m.Name(), words.WholePercent(down), note, down, look.Muted})
			}
		}
	}
	sc.sides.Set(sides)
	sc.heroes.Set(heroes)
	sc.rounds.Set(lengthText(result))
	sc.caveats.Set(caveatsOf(result))
}

// sideNote says what a win costs the party, and of foes, who is the most dangerous.
func sideNote(s *scene.Scene, result fight.Result, side int) string {
	var sentences []string
	if cost := result.Costs[side].String(); side == scene.Party && cost != "" && !threat.IsHopeless(result) {
		sentences = append(sentences, "A win typically costs the party "+cost+".")
	}
	if most, share := result.MostDangerous(side); side != scene.Party && most >= 0 && len(s.On(side)) > 1 {
		const pattern = "%s is the most dangerous, and deals %.0f%% of this side's damage."
		sentences = append(sentences, fmt.Sprintf(pattern, s.On(side)[most].Name(), 100*share))
	}
	return strings.Join(sentences, " ")
}

func fleesNote(chance float64) string {
	if chance == 0 {
		return ""
	}
	return "Flees or surrenders in " + words.WholePercent(chance) + " of the fights."
}

func lengthText(result fight.Result) string {
	text := fmt.Sprintf("The fight lasts about %s.", words.Count(max(int(math.Round(result.Rounds)), 1), "round"))
	if result.Draws > 0 {
		text += fmt.Sprintf(" In %s of the fights, nobody wins.", words.WholePercent(result.Draws))
	}
	return text
}

func caveatsOf(result fight.Result) string {
	var omitted, standIn string
	if len(result.LeftOut) > 0 {
		omitted = "A few traits or spells are not simulated. Click “How it works” to see which."
	}
	if result.StandIn {
		standIn = display.FightFootnote
	}
	return editions.Paragraphs(slices.Concat(result.Unknown, []string{omitted, standIn})...)
}
