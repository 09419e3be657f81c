package editor

import (
	"cmp"
	"slices"

	"fyne.io/fyne/v2/theme"

	"traitsmith/rules"
	"traitsmith/ui/internal/kit"
	"traitsmith/ui/internal/live"
	"traitsmith/ui/internal/look"
	"traitsmith/ui/internal/values"
)

// header keeps the name, the main values and the budgets in view.
func header(v *live.View) kit.Object {
	name, summary := kit.Title("", 1.9).Limited(1), kit.Small("")
	tiles := kit.NewRows(kit.Spread(6.9, 0.35), func() (kit.Object, func(rules.Value)) { return valueTile(v) })
	v.Bind(func(s *rules.Sheet) {
		name.Set(s.Build.Title())
		summary.Set(kit.Shortened(s.Summary(), 40))
		tiles.Set(slices.DeleteFunc(slices.Clone(s.Values), func(value rules.Value) bool { return !value.Def.Main && !value.Def.Budget }))
	})
	return kit.Pad(0.9, 0.3, kit.Column(0.2, kit.Row(0.5, kit.Grow(name), summary), tiles.Container))
}

func valueTile(v *live.View) (kit.Object, func(rules.Value)) {
	const longestCaption = 15
	var id string
	label, figure := kit.Small("").Sized(0.85).Centered().Limited(1), kit.Strong("").Sized(1.55)
	whole := kit.Small("")
	tile := kit.NewPressable(kit.Pad(0.15, 0.3, kit.Column(0, label, kit.Row(0.15, kit.Spacer(), figure, whole, kit.Spacer()))),
		func() { values.Explain(v, id) })
	return tile, func(value rules.Value) {
		id = value.Def.ID
		caption, ground, ink := value.Def.Name, look.Card, theme.ColorNameForeground
		number, remark := value.Text(), ""
		if len(caption) > longestCaption {
			caption = cmp.Or(value.Def.Short, caption)
		}
		if value.Def.Budget {
			caption, ground, remark = cmp.Or(value.Def.Short, caption), look.Panel, "of "+kit.Number(value.Of)+" left"
			if value.Number < 0 {
				ink, number, remark = theme.ColorNameError, kit.Number(-value.Number), "over"
			}
		}
		label.Set(caption)
		figure.Colored(ink).Set(number)
		whole.Set(remark)
		tile.Resting(ground, theme.ColorNameSeparator)
	}
}
