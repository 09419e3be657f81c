package yags

import (
	"slices"

	"traitsmith/rules"
	"traitsmith/rules/internal/audit"
	"traitsmith/rules/internal/term"
	"traitsmith/rules/internal/words"
)

const (
	points         = "points-left"
	highestBought  = 3
	lowestPriced   = 2 // the score that the first of the attribute prices is for
	mostGivenBack  = 10
	willMultiplier = 4
)

func (System) Evaluate(rs *rules.RuleSet, b *rules.Build) *rules.Sheet {
	a := audit.Begin(rs, b)
	a.Publish("fear-base", willBase(a, "fear-base"))
	a.Publish("persuasion-base", willBase(a, "persuasion-base"))
	a.Publish("luck-bonus", luckBonus(a))
	spendPoints(a)
	if a.AtCreation() {
		checkLevels(a)
	}
	return a.Finish()
}

func willBase(a *audit.Audit, value string) term.Term {
	traits := a.Effects(value, "will")
	if a.Rules.Ruling("trait-applies") == "to-roll" {
		return a.Stat("will").Times(willMultiplier).Plus(traits...)
	}
	return a.Stat("will").Plus(traits...).Times(willMultiplier)
}

func luckBonus(a *audit.Audit) term.Term { return term.Sum(a.Effects("luck-bonus")...) }

// traitCost is negative for a trait that gives points back.
func traitCost(rs *rules.RuleSet, def *rules.TraitDef, level int) int {
	price := rules.ByLevel[int](rs.Costs.Get("trait-levels").Steps).At(level)
	switch def.Group {
	case "negative":
		return -price
	case "play-only":
		return 0
	}
	return price
}

func spendPoints(a *audit.Audit) {
	var attributes, traits, back int
	count := func(cost int, spent *int) int {
		*spent += max(cost, 0)
		back -= min(cost, 0)
		return cost
	}
	prices := rules.ByLevel[int](a.Rules.Costs.Get("attribute-scores").Steps)
	for i, score := range a.Scores {
		a.Scores[i].Cost = count(prices.At(max(score.Number-lowestPriced, 0)+1), &attributes)
	}
	for i, t := range a.Traits {
		if !t.Ignored {
			a.Traits[i].Cost = count(traitCost(a.Rules, t.Def, t.Level), &traits)
		}
	}
	story := a.StoryCredit(func(def *rules.TraitDef, level int) int { return traitCost(a.Rules, def, level) })
	whole := a.Awarded("points", a.Budget("points")).Plus(slices.Concat(audit.NonZero("given back", back), audit.NonZero("story", story))...)
	left := a.Spend(points, whole, slices.Concat(audit.NonZero("attributes", -attributes), audit.NonZero("traits", -traits))...)
	if !a.Build.InPlay() || left > 0 {
		a.Balance(points, left, "point", "Lower an attribute or a trait, or take a negative trait.")
	}
	if a.AtCreation() && back > mostGivenBack {
		a.Note(
			"much-given-back",
			audit.About{points},
			"Weaknesses give back %d points, and more than %d is unusual. See the GM.",
			back,
			mostGivenBack,
		)
	}
}

func checkLevels(a *audit.Audit) {
	limit := highestBought
	if a.Rules.Ruling("one-trait-at") == "cost-3" {
		limit = 2
	}
	var high audit.About
	for _, t := range a.Traits {
		switch {
		case t.Ignored || t.Level == 0:
			continue
		case t.Def.Group == "play-only":
			a.Error("play-only", audit.About{t.ID}, "%s comes only in play. Set it to 0, or begin play.", t.Def.Name)
			continue
		case t.Level > highestBought:
			a.Error("play-only", audit.About{t.ID}, "%s comes only in play. Lower it to %d, or begin play.", t.Rank(), highestBought)
		}
		if t.Level >= limit {
			high = append(high, t.ID)
		}
	}
	if len(high) > 1 {
		a.Error("one-trait-limit", high, "Only one trait may start at level %d or more, but %s do. Lower all but one.",
			limit, words.And(audit.Names(a.Rules, high)))
	}
}
