package editor

import (
	"cmp"
	"slices"

	"traitsmith/rules"
	"traitsmith/rules/character"
	"traitsmith/rules/words"
	"traitsmith/ui/internal/kit"
	"traitsmith/ui/internal/live"
)

func (p *page) ownScales(s *rules.Sheet) []rules.Scale {
	return slices.DeleteFunc(s.Scales(), func(c rules.Scale) bool {
		return !slices.Contains(p.section.Groups, c.High.Group)
	})
}

func (p *page) scales() kit.Object {
	rows := live.Rows(p.View, kit.Column(0.3), p.ownScales, p.scaleRow)
	p.reveal = func(id string) {
		enterRow(rows.Find(func(c rules.Scale) bool { return c.High.ID == id || c.Low != nil && c.Low.ID == id }))
	}
	return p.scrolling(rows.Container)
}

func (p *page) scaleRow() (kit.Object, func(rules.Scale)) {
	var scale rules.Scale
	set := func(b *character.Build, level int) { scale.Set(b, level) }
	low, high := kit.Title("", 1.25).Trailing().Limited(1), kit.Title("", 1.25).Limited(1)
	effect := kit.NewRemark(kit.Small("").Centered())
	warning := kit.NewRemark(kit.Caution().Centered())
	pips := p.Pips(set)
	stepper := p.Stepper(0, 0, set)
	cost := kit.Small("").Trailing()
	dots := kit.Sized(13.8, 0, kit.Row(0, kit.Spacer(), pips))
	line := kit.Row(0.5, kit.Grow(low), dots, kit.Grow(high), stepper.Box, kit.Sized(7, 0, cost))
	return kit.Lined(kit.Column(0, line, effect.Container, warning.Container)), func(shown rules.Scale) {
		s := p.Sheet()
		opposite := ""
		spent := 0
		scale = shown
		stepper.Min = 0
		stepper.Max = len(shown.High.Levels)
		if scale.Low != nil {
			opposite = scale.Low.Name
			stepper.Min = -len(scale.Low.Levels)
		}
		for _, t := range s.Traits {
			if t.Def == scale.High || t.Def == scale.Low {
				spent += t.Cost
			}
		}
		low.Set(opposite)
		high.Set(scale.High.Name)
		pips.Draw(stepper.Min, stepper.Max, scale.Level)
		stepper.Set(scale.Level)
		cost.Set(price(spent))
		average := "Average. Level 1 would give: " + scale.High.Levels.At(1)
		effects := append([]string{average}, scale.High.Levels...)
		if scale.Low != nil {
			effects = append(effects, scale.Low.Levels...)
		}
		effect.Reserve(effects...)
		effect.Text.Set(cmp.Or(scale.Effect(), average))
		outward := min(scale.Level+1, stepper.Max)
		if scale.Level < 0 {
			outward = max(scale.Level-1, stepper.Min)
		}
		advice := adviceOnRaising(s, func(b *character.Build) { scale.Set(b, outward) })
		warning.Text.Set(cmp.Or(advice.broken, words.Labelled(advice.overspent)))
	}
}
