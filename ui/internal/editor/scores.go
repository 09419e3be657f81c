package editor

import (
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2/theme"

	"traitsmith/rules"
	"traitsmith/rules/character"
	"traitsmith/rules/gamefile"
	"traitsmith/rules/limit"
	"traitsmith/rules/words"
	"traitsmith/ui/internal/kit"
	"traitsmith/ui/internal/live"
	"traitsmith/ui/internal/look"
)

func (p *page) ownScores(s *rules.Sheet) []rules.Score {
	place := func(score rules.Score) int { return slices.Index(p.section.Groups, score.Def.Group) }
	own := slices.DeleteFunc(slices.Clone(s.Scores), func(score rules.Score) bool { return place(score) < 0 })
	slices.SortStableFunc(own, func(a, b rules.Score) int { return place(a) - place(b) })
	return own
}

// headingAbove names a score's group, if it is the first of it on a page that has several.
func (p *page) headingAbove(s *rules.Sheet, score rules.Score) string {
	first := slices.IndexFunc(s.Scores, func(other rules.Score) bool { return other.Def.Group == score.Def.Group })
	if len(p.section.Groups) < 2 || first < 0 || s.Scores[first].Def != score.Def {
		return ""
	}
	return s.Rules.Groups.Get(score.Def.Group).Plural
}

func (p *page) scores() kit.Object {
	var advice map[string]stepAdvice
	rows := live.Rows(p.View, kit.Column(0.3), p.ownScores, func() (kit.Object, func(rules.Score)) {
		return p.scoreRow(&advice)
	})
	p.BindInBackground(func(s *rules.Sheet) func() {
		fresh := map[string]stepAdvice{}
		for _, score := range p.ownScores(s) {
			fresh[score.Def.ID] = adviceOnRaising(s, func(b *character.Build) {
				b.Scores[score.Def.ID] = score.Own() + 1
			})
		}
		return func() {
			advice = fresh
			rows.Set(p.ownScores(p.Sheet()))
		}
	})
	p.reveal = func(id string) { enterRow(rows.Find(func(s rules.Score) bool { return s.Def.ID == id })) }
	return p.scrolling(rows.Container)
}

func (p *page) scoreRow(advice *map[string]stepAdvice) (kit.Object, func(rules.Score)) {
	var id string
	set := func(b *character.Build, number int) { b.Scores[id] = number }
	name := kit.Title("", 1.25).Limited(1)
	remark := kit.NewRemark(kit.Small(""))
	pips := p.Pips(set)
	stepper := p.Stepper(-limit.Number, limit.Number, set)
	cost := kit.Small("").Trailing()
	next := kit.Small("").Sized(0.8).Trailing().Colored(theme.ColorNameWarning).Limited(1)
	costBox := kit.Sized(9.2, 0, kit.Column(0, cost, next))
	costBox.Hidden = p.section.Budget == ""
	total := kit.Body("").Trailing()
	texts := kit.Column(0, kit.Row(0.7, kit.Grow(name), total), remark.Container)
	row := kit.Lined(kit.Row(0.7, kit.Grow(texts), pips, stepper.Box, costBox))
	heading := kit.Heading("")
	return kit.Column(0.3, heading, row), func(score rules.Score) {
		s := p.Sheet()
		id = score.Def.ID
		group := s.Rules.Groups.Get(score.Def.Group)
		name.Set(score.Def.Name)
		heading.Set(p.headingAbove(s, score))
		kit.SetVisible(heading, heading.String() != "")
		pips.Draw(1, group.Max, score.Own())
		stepper.Set(score.Own())
		total.Set(kit.Shortened(totalOf(score, group.Sides), 44))
		cost.Set(price(score.Cost))
		remark.Reserve(score.Def.About)
		if broken := (*advice)[id].broken; broken != "" {
			remark.Text.Colored(theme.ColorNameWarning).Set(broken)
		} else {
			remark.Text.Colored(look.Muted).Set(score.Def.About)
		}
		next.Set((*advice)[id].overspent)
	}
}

// totalOf gives a score with its bonuses, or as its die, since its stepper has only the character's own number.
func totalOf(score rules.Score, sides gamefile.Sides) string {
	switch {
	case score.Bonuses != nil && len(sides) > 0:
		return words.WithDetail(sides.Text(score.Number), score.Working())
	case score.Bonuses != nil:
		return words.Number(score.Number) + " = " + score.Working()
	case len(sides) > 0:
		return sides.Text(score.Number)
	}
	return ""
}

func price(cost int) string { return priceInUnits(cost, "point") }

// priceIn names the kind of points, where a game has several.
func priceIn(rs *rules.RuleSet, budget string, cost int) string {
	if def := rs.Budgets.Get(budget); def != nil && def.Unit != "" {
		return priceInUnits(cost, def.Unit)
	}
	return price(cost)
}

func priceInUnits(cost int, unit string) string {
	switch {
	case cost < 0:
		return "gives " + words.Count(-cost, unit)
	case cost == 0:
		return "free"
	}
	return "costs " + words.Count(cost, unit)
}

// stepAdvice is what one more step would break.
// Overspending is told apart, and briefly, since it soon holds for every row.
type stepAdvice struct{ broken, overspent string }

func adviceOnRaising(s *rules.Sheet, raise func(*character.Build)) (advice stepAdvice) {
	for _, problem := range s.Try(raise).ErrorsSince(s) {
		cause, _, _ := strings.Cut(problem.Message, ". ") // the remedy can wait until it is a problem
		cause, _, _ = strings.Cut(cause, "; it is")
		if problem.Code == live.Overspent {
			advice.overspent = "cannot afford more"
		} else {
			advice.broken = fmt.Sprintf("If you raise this: %s.", strings.TrimSuffix(cause, "."))
		}
	}
	return advice
}
