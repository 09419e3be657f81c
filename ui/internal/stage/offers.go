package stage

import (
	"context"
	"fmt"
	"math"
	"slices"

	"fyne.io/fyne/v2/theme"

	"traitsmith/rules/scene"
	"traitsmith/rules/words"
	"traitsmith/ui/internal/kit"
)

// offers finds other foes, for a fight of some difficulty.
type offers struct {
	*oddsPanel
	content kit.Object
	note    *kit.Text
	tiles   *kit.Rows[scene.Offer]
	stop    context.CancelFunc
}

func newOffers(sc *oddsPanel) *offers {
	o := &offers{oddsPanel: sc, note: kit.Small("").Wrapped(), stop: func() {}}
	o.tiles = kit.NewRows(kit.Column(0.3), func() (kit.Object, func(scene.Offer)) {
		var shown scene.Offer
		foes := kit.Body("").Wrapped()
		chance := kit.Small("").Wrapped()
		take := func() {
			recast := func(s *scene.Scene) { s.Members = shown.Scene.Members }
			o.document.Replace(o.scene().Try(recast).RollForNewcomers(o.random))
		}
		return kit.Tile(kit.Column(0, foes, chance), take), func(offer scene.Offer) {
			shown = offer
			foes.Set(offer.Change(o.scene()))
			chance.Set("The party then wins " + words.WholePercent(offer.Chance) + " of the time.")
		}
	})
	button := func(label string, chance float64) kit.Object {
		wins := kit.Small(fmt.Sprintf("%.0f%% to win", 100*chance)).Sized(0.8).Centered()
		face := kit.Pad(0.3, 0.15, kit.Column(-0.2, kit.Body(label).Centered(), wins))
		return kit.Grow(kit.NewPressable(face, func() { o.search(chance) }).Resting(theme.ColorNameButton, ""))
	}
	buttons := kit.Row(0.3,
		button("Easy", scene.Easy),
		button("Even", scene.Even),
		button("Deadly", scene.Deadly),
	)
	ask := kit.Body("Want it easier or harder? Click one for suggestions:").Wrapped()
	o.content = kit.Column(0.3, ask, buttons, o.note, o.tiles.Container)
	return o
}

func (o *offers) clear() {
	o.stop()
	o.note.Set("")
	o.tiles.Set(nil)
}

const aboutNewFoes = " New foes are generated at random, so two of a kind may differ in strength."

func (o *offers) search(chance float64) {
	o.clear()
	ctx, stop := context.WithCancel(o.ctx)
	s := o.scene()
	seed := o.random.Uint64()
	wanted := fmt.Sprintf("%.0f%%", 100*chance)
	o.stop = stop
	o.note.Set("Trying other foes…")
	asked := kit.Window().Canvas().Focused()
	kit.Background(func() func() {
		found, err := s.Balance(ctx, chance, seed)
		return func() {
			switch {
			case ctx.Err() != nil:
			case err != nil:
				o.note.Set(kit.Sentence(err))
			case len(found) == 0:
				const pattern = "No change of foes brings the party's chance to win any closer to %s. " +
					"Important NPCs and foes that you have edited are never replaced."
				o.note.Set(fmt.Sprintf(pattern, wanted))
			default:
				pattern := "These changes give about a %s chance to win. Click one to use it."
				if math.Abs(found[0].Chance-chance) > scene.CloseEnough {
					pattern = "No change gives a %s chance to win. These are the nearest. Click one to use it."
				}
				if slices.ContainsFunc(found, func(offer scene.Offer) bool { return offer.BringsNewFoes(s) }) {
					pattern += aboutNewFoes
				}
				o.note.Set(fmt.Sprintf(pattern, wanted))
				o.tiles.Set(found)
				// The GM may have gone on to type elsewhere.
				if kit.Window().Canvas().Focused() == asked && !kit.DialogOpen() {
					kit.Focus(o.tiles.Container)
				}
			}
		}
	})
}
