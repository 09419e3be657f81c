package editor

import (
	"slices"

	"traitsmith/model"
	"traitsmith/rules"
	"traitsmith/rules/character"
	"traitsmith/rules/people"
	"traitsmith/ui/internal/kit"
	"traitsmith/ui/internal/links"
	"traitsmith/ui/internal/live"
)

// othersTies shows the ties that are stored on other people. A change to one is made in that person's file, which the
// tab's Undo does not reach, so a removal has an Undo of its own.
type othersTies struct {
	*page
	rows    *kit.Rows[model.HeldTie]
	search  kit.Latest
	removed []model.HeldTie
	told    *kit.Text
	offer   kit.Object
}

func (p *page) othersTies() kit.Object {
	o := &othersTies{page: p, search: kit.Latest{Delay: live.AdviceDelay}, told: kit.Small("").Limited(1)}
	o.rows = kit.NewRows(kit.Column(0.25), o.newRow)
	o.offer = kit.Row(0.5, kit.Grow(o.told), kit.Link("Undo", o.putBack))
	p.Bind(func(*rules.Sheet) { o.renew() })
	return kit.Column(0.25, o.rows.Container, o.offer)
}

func (o *othersTies) renew() {
	kit.SetVisible(o.offer, len(o.removed) > 0)
	if last := len(o.removed) - 1; last >= 0 {
		o.told.Set("Removed: " + seenFromHere(o.removed[last]).String())
	}
	name := o.Sheet().Build.Name
	path := o.campaign.From()
	o.search.Request(func() func() {
		const mostShown = 200
		ties := o.campaign.Files.TiesTo(name, path)
		return func() { o.rows.Set(ties[:min(len(ties), mostShown)]) }
	})
}

func seenFromHere(held model.HeldTie) people.Tie {
	return people.Incoming(held.Tie, held.Holder.Sheet.Build.Title())
}

func (o *othersTies) newRow() (kit.Object, func(model.HeldTie)) {
	var shown model.HeldTie
	row := newTieRow(func() { o.campaign.Open(links.Place{Path: shown.Holder.Path}) })
	remark := kit.Body("").Limited(2)
	secret := kit.NewCheck(kit.Small("Secret"), func(on bool) {
		o.change(shown, func(ties []character.Tie) []character.Tie {
			if at := slices.IndexFunc(ties, shown.Same); at >= 0 {
				ties[at].Secret = on
			}
			return ties
		})
	})
	return row.card(remark, secret, func() { o.remove(shown) }), func(held model.HeldTie) {
		shown = held
		tie := seenFromHere(held)
		row.show(tie)
		remark.Set(tie.Remark)
		secret.Set(tie.Secret)
	}
}

func (o *othersTies) change(held model.HeldTie, change func([]character.Tie) []character.Tie) {
	kit.Failed("The relationship could not be changed", o.campaign.Files.ChangeTies(held.Holder, change))
	o.renew()
}

func (o *othersTies) remove(held model.HeldTie) {
	o.change(held, func(ties []character.Tie) []character.Tie {
		at := slices.IndexFunc(ties, held.Same)
		if at < 0 {
			return ties
		}
		o.removed = append(o.removed, model.HeldTie{Tie: ties[at], Holder: held.Holder})
		return slices.Delete(ties, at, at+1)
	})
}

func (o *othersTies) putBack() {
	last := len(o.removed) - 1
	held := o.removed[last]
	o.change(held, func(ties []character.Tie) []character.Tie {
		o.removed = o.removed[:last]
		if slices.ContainsFunc(ties, held.Same) {
			return ties
		}
		return append(ties, held.Tie)
	})
}
