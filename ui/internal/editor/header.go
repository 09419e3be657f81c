package editor

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"traitsmith/rules"
	"traitsmith/rules/display"
	"traitsmith/rules/words"
	"traitsmith/ui/internal/kit"
	"traitsmith/ui/internal/live"
	"traitsmith/ui/internal/look"
	"traitsmith/ui/internal/values"
)

// header keeps the name, the main values and the budgets in view. In a low window it gives way to a line of the values.
func header(v *live.View) kit.Object {
	const roomyFrom = 45 // ems
	name := kit.Title("", 1.9).Limited(1)
	summary := kit.Small("")
	tiles := kit.NewRows(kit.Spread(6.5, 0.35), func() (kit.Object, func(rules.Value)) { return valueTile(v) })
	line := kit.NewRows(kit.Flow(0.1), func() (kit.Object, func(rules.Value)) { return valueInLine(v) })
	v.Bind(func(s *rules.Sheet) {
		name.Set(s.Build.Title())
		summary.Set(strings.Trim(kit.Shortened(s.Summary(), 40)+" · "+kit.Shortened(display.Lasting(s), 30), " ·"))
		main := valuesInHeader(s)
		tiles.Set(main)
		line.Set(main)
	})
	roomy := kit.Pad(0.9, 0.3, kit.Column(0.2, kit.Row(0.5, kit.Grow(name), summary), tiles.Container))
	return kit.Either(roomyFrom, roomy, kit.Pad(0.6, 0.1, line.Container))
}

// valuesInHeader gives the main values and then the budgets. A stat block goes without its budgets, unless the header
// would then be empty, which would move the whole page.
func valuesInHeader(s *rules.Sheet) []rules.Value {
	main := slices.DeleteFunc(display.Values(s), func(value rules.Value) bool {
		return !value.Def.Main || value.Def.Budget
	})
	if s.Build.StatBlock && len(main) > 0 {
		return main
	}
	isLeftOut := func(value rules.Value) bool { return !value.Def.Budget || value.Hidden }
	return append(main, slices.DeleteFunc(slices.Clone(s.Values), isLeftOut)...)
}

// reading is a value as the header words it.
type reading struct {
	caption, number, remark string
	ink                     fyne.ThemeColorName
}

func readingOf(s *rules.Sheet, value rules.Value) reading {
	const longestCaption = 15
	r := reading{caption: value.Def.Name, number: value.Text(), ink: theme.ColorNameForeground}
	if len(r.caption) > longestCaption || value.Def.Budget {
		r.caption = cmp.Or(value.Def.Short, r.caption)
	}
	switch lost := s.Build.Lost[value.Def.ID]; {
	case lost != 0:
		r.ink = theme.ColorNameError
		r.number = words.Number(value.Number - lost)
		r.remark = "of " + value.Text()
	case value.Def.Budget && s.Build.StatBlock:
		r.number = "–"
		r.remark = "no limit"
	case value.Def.Budget && value.Number < 0:
		r.ink = theme.ColorNameError
		r.number = words.Number(-value.Number)
		r.remark = "over"
	case value.Def.Budget:
		r.remark = fmt.Sprintf("of %s left", words.Number(value.Of))
	}
	return r
}

func valueTile(v *live.View) (kit.Object, func(rules.Value)) {
	var id string
	label := kit.Small("").Sized(0.85).Centered().Limited(1)
	figure := kit.Strong("").Sized(1.55)
	whole := kit.Small("")
	centred := kit.Row(0.35, kit.Spacer(), figure, whole, kit.Spacer())
	tile := kit.NewPressable(kit.Pad(0.15, 0.3, kit.Column(0, label, centred)),
		func() { values.Explain(v, id) })
	return tile, func(value rules.Value) {
		id = value.Def.ID
		r := readingOf(v.Sheet(), value)
		ground := look.Card
		if value.Def.Budget {
			ground = look.Panel
		}
		label.Set(r.caption)
		figure.Colored(r.ink).Set(r.number)
		whole.Set(r.remark)
		tile.Resting(ground, theme.ColorNameSeparator)
	}
}

// valueInLine has a width that does not follow its number, or the line might break anew under the pointer.
func valueInLine(v *live.View) (kit.Object, func(rules.Value)) {
	var id string
	label := kit.Small("").Sized(0.85)
	figure := kit.Strong("").Sized(0.95)
	content := kit.Pad(0.3, 0.1, kit.Row(0.25, label, kit.Sized(1.8, 0, figure)))
	return kit.NewPressable(content, func() { values.Explain(v, id) }), func(value rules.Value) {
		id = value.Def.ID
		r := readingOf(v.Sheet(), value)
		label.Set(cmp.Or(value.Def.Short, value.Def.Name))
		if value.Def.Budget {
			r.number = value.Text() // with its sign, since there is no room for a remark
		}
		figure.Colored(r.ink).Set(r.number)
	}
}
