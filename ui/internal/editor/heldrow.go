package editor

import (
	"traitsmith/rules/character"
	"traitsmith/ui/internal/kit"
)

// heldRow is the part that a held trait and a held skill share.
type heldRow struct {
	title, cost *kit.Text
	stepper     *kit.Stepper
	remove      *kit.Pressable
	detail      *kit.Field
}

func (p *page) newHeldRow(
	setLevel func(*character.Build, int),
	setDetail func(string),
	remove func(*character.Build),
) heldRow {
	return heldRow{
		kit.Strong("").Wrapped(),
		kit.Small("").Trailing(),
		p.Stepper(0, 0, setLevel),
		p.Link("Remove", remove),
		kit.NewField("", setDetail),
	}
}

func (r heldRow) card(more ...kit.Object) kit.Object {
	cost := kit.Sized(8.5, 0, r.cost) // as wide as any, so that the title does not wrap anew
	top := kit.Row(0.4, kit.Grow(r.title), cost, r.stepper.Box, r.remove)
	return kit.Lined(kit.Column(0.25, append([]kit.Object{top}, more...)...))
}

func (r heldRow) ask(question, detail string, asked bool) {
	r.detail.SetPlaceHolder(question)
	r.detail.Set(detail)
	kit.SetVisible(r.detail, asked)
}
