package stage

import (
	"context"
	"fmt"

	"traitsmith/rules/scene"
	"traitsmith/rules/words"
	"traitsmith/ui/internal/kit"
)

// offers finds other foes, for a fight of some difficulty.
type offers struct {
	*scales
	content kit.Object
	note    *kit.Text
	tiles   *kit.Rows[scene.Offer]
	stop    context.CancelFunc
}

func newOffers(sc *scales) *offers {
	o := &offers{scales: sc, note: kit.Small("").Wrapped(), stop: func() {}}
	o.tiles = kit.NewRows(kit.Column(0.3), func() (kit.Object, func(scene.Offer)) {
		var shown scene.Offer
		foes, chance := kit.Body("").Wrapped(), kit.Small("").Wrapped()
		take := func() {
			o.document.Replace(o.scene().Try(func(s *scene.Scene) { s.Members = shown.Scene.Members }).RollForNewcomers(o.random))
		}
		return kit.Tile(kit.Column(0, foes, chance), take), func(offer scene.Offer) {
			shown = offer
			foes.Set(offer.Foes)
			chance.Set(offer.Scene.SideName(scene.Party) + " wins " + words.Percent(offer.Chance))
		}
	})
	button := func(label string, chance float64) kit.Object {
		return kit.Grow(kit.Button(label, func() { o.search(chance) }))
	}
	buttons := kit.Row(0.3, kit.Body("Make it"), button("Easy", scene.Easy), button("Even", scene.Even), button("Deadly", scene.Deadly))
	o.content = kit.Column(0.3, buttons, o.note, o.tiles.Container)
	return o
}

func (o *offers) clear() {
	o.stop()
	o.note.Set("")
	o.tiles.Set(nil)
}

func (o *offers) search(chance float64) {
	o.clear()
	ctx, stop := context.WithCancel(o.ctx)
	s, seed, wanted := o.scene(), o.random.Uint64(), fmt.Sprintf("%.0f%%", 100*chance)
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
				o.note.Set("No other foes come nearer to " + wanted + ". Those that are main, edited or the campaign's are not changed.")
			default:
				o.note.Set("The nearest to " + wanted + ". Press one to take it.")
				o.tiles.Set(found)
				if kit.Window().Canvas().Focused() == asked && !kit.DialogOpen() { // the GM may have gone on to type elsewhere
					kit.Focus(o.tiles.Container)
				}
			}
		}
	})
}
