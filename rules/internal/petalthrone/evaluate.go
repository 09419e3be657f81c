package petalthrone

import (
	"slices"
	"strconv"

	"traitsmith/rules"
	"traitsmith/rules/internal/audit"
	"traitsmith/rules/internal/term"
	"traitsmith/rules/internal/words"
)

const basePedhetl = 4

func (System) Evaluate(rs *rules.RuleSet, b *rules.Build) *rules.Sheet {
	a := audit.Begin(rs, b)
	deriveValues(a)
	spendPoints(a)
	spendSkillPoints(a)
	checkMagic(a)
	return a.Finish()
}

func deriveValues(a *audit.Audit) {
	rounding := term.Up
	if a.Rules.Ruling("rounding") == "down" {
		rounding = term.Down
	}
	pedhetl := a.Derive("pedhetl", term.Number("", basePedhetl))
	a.Derive("combat-value", a.Stats("strength", "dexterity"))
	a.Derive("initiative", a.Stats("dexterity", "willpower"))

	health := a.Stats("strength", "willpower").Times(5)
	if a.Rules.Ruling("health-formula") == "literal" {
		health = a.Stat("strength").Plus(a.Stat("willpower").Times(5))
	}
	if health = a.Derive("health", health); health.Value() <= 0 {
		a.Error("no-health", audit.About{"strength", "willpower", "health"},
			"Health is %s, and must be above 0. Raise Strength or Willpower, or drop what lowers it.", words.Number(health.Value()))
	}

	a.Derive("magic-resistance", a.Stats("psyche", "intelligence").Plus(pedhetl).Over(3, rounding))
	energy := pedhetl.Times(5)
	for _, id := range [...]string{"ritual-magic", "psychic-magic", "energy-management"} {
		if skill := a.Skill(id); skill != nil {
			energy = energy.Plus(term.Number(skill.Def.Name, skill.Level))
		}
	}
	a.Derive("energy-pool", energy.Plus(a.Stat("willpower").Over(2, rounding)))
	a.Derive("respect", term.Number("", 0))
}

// traitCost is negative for a defect.
func traitCost(def *rules.TraitDef, level int) int {
	if def.Group == "defect" {
		return -def.Rate * level
	}
	return def.Rate * level
}

func spendPoints(a *audit.Audit) {
	freePoint := 1
	if a.Rules.Ruling("first-stat-point") == "paid" {
		freePoint = 0
	}
	var stats, attributes, defects int
	for i := range a.Scores {
		a.Scores[i].Cost = a.Scores[i].Number - freePoint
		stats += a.Scores[i].Cost
	}
	for i := range a.Traits {
		if t := &a.Traits[i]; !t.Ignored {
			t.Cost = traitCost(t.Def, t.Level)
			attributes += max(t.Cost, 0)
			defects -= min(t.Cost, 0)
		}
	}
	storyAttributes := a.StoryCredit(func(def *rules.TraitDef, level int) int { return max(traitCost(def, level), 0) })
	storyDefects := a.StoryCredit(func(def *rules.TraitDef, level int) int { return max(-traitCost(def, level), 0) })
	attributes, defects = attributes-storyAttributes, defects-storyDefects

	whole := a.Awarded("points", a.Budget("points")).Plus(audit.NonZero("defects", defects)...)
	left := a.Spend("points-left", whole, slices.Concat(audit.NonZero("stats", -stats), audit.NonZero("attributes", -attributes))...)
	a.Balance("points-left", left, "point", "Lower a stat, drop an attribute, or take a defect.")

	if most, capped := defectCap(a.Rules); capped && defects > most {
		a.Limit("defect-cap", audit.About{"defect"}, "Defects may give %s at most; they give %d. Drop or lessen one.",
			words.Count(most, "point"), defects)
	}
}

func defectCap(rs *rules.RuleSet) (most int, capped bool) {
	if rs.Ruling("defect-cap") == "none" {
		return 0, false
	}
	most, _ = strconv.Atoi(rs.Ruling("defect-cap")) // validated with the house rules
	return most, true
}
