package petalthrone

import (
	"slices"
	"strconv"
	"strings"

	"traitsmith/rules"
	"traitsmith/rules/internal/audit"
	"traitsmith/rules/internal/term"
	"traitsmith/rules/internal/words"
)

func spendSkillPoints(a *audit.Audit) {
	earned := a.Stats("intelligence", "willpower").Over(2, term.Up)
	if a.Rules.Ruling("skill-points-formula") == "literal" {
		earned = a.Stat("intelligence").Over(2, term.Up).Plus(a.Stat("willpower"))
	}
	whole := a.Derive("skill-points", a.Awarded("skill-points", a.Budget("skill-points").Plus(earned)))

	aptitudes := checkAptitudes(a)
	skills, related := priceSkills(a, aptitudes)
	left := a.Spend("skill-points-left", whole,
		slices.Concat(audit.NonZero("skills", -skills), audit.NonZero("spells", -priceSpells(a, aptitudes)))...)
	a.Balance("skill-points-left", left, "skill point", "Lower or drop a skill, or raise Intelligence or Willpower.")

	if need := whole.Over(10, term.Up).Value(); a.Level("addicted") >= 2 && related < need {
		a.Error("addiction-unfed", audit.About{"addicted"},
			"Addicted 2 needs %s in skills related to the addiction; there are %d. Buy such a skill, and mark it as related.",
			words.Count(need, "skill point"), related)
	}
}

// priceSkills sets each skill's cost, and returns their total and that of the ones related to an addiction.
func priceSkills(a *audit.Audit, aptitudes levels) (total, related int) {
	freeCombat := term.Sum(a.Effects("combat-familiarities")...).Value()
	freeGeneral := term.Sum(a.Effects("general-familiarities")...).Value()
	for i := range a.Skills {
		skill := &a.Skills[i]
		switch {
		case skill.Ignored:
		case skill.Level > 0:
			skill.Cost = levelCost(a, skill, aptitudes)
		case skill.Def.Group == "combat" && freeCombat > 0:
			freeCombat--
		case skill.Def.Group != "combat" && freeGeneral > 0:
			freeGeneral--
		default:
			skill.Cost = a.Rules.Costs.Get("familiarity").Steps[0]
		}
		total += skill.Cost
		if skill.Related {
			related += skill.Cost
		}
	}
	return total, related
}

func levelCost(a *audit.Audit, skill *rules.HeldSkill, aptitudes levels) int {
	rate := skill.Def.Rate
	if skill.Def.OwnRate && skill.Rate != nil {
		rate = max(*skill.Rate, 1)
	}
	if a.Level("uneducated") >= 2 && slices.Contains(skill.Def.Tags, "intelligence") {
		rate *= 2
	}
	halvedAbove := skill.Level
	if since, halved := aptitudes[audit.SkillKey(skill.Def, skill.Detail)]; halved {
		halvedAbove = min(max(since, skill.Def.Free), halvedAbove)
	}
	return rate*factors(a.Rules, skill.Def.Free, halvedAbove) + half(rate*factors(a.Rules, halvedAbove, skill.Level))
}

// factors sums the factors of the steps from one level up to another.
func factors(rs *rules.RuleSet, from, to int) int {
	total := 0
	for _, factor := range rs.Costs.Get("skill-steps").Steps[from:to] {
		total += factor
	}
	return total
}

func half(cost int) int { return (cost + 1) / 2 }

func priceSpells(a *audit.Audit, aptitudes levels) int {
	total, known := 0, levels{}
	for _, spell := range a.Build.Items {
		if spell.List != "spells" {
			continue
		}
		group, written := spellGroup(spell.Fields["group"]), strings.TrimSpace(spell.Fields["skill-points"])
		known[group]++
		if written == "" {
			continue
		}
		cost, err := strconv.Atoi(written)
		if err != nil || cost < 0 || cost > rules.MaxNumber {
			a.Error("bad-spell-cost", audit.About{"spells"},
				"The spell %s costs %q skill points, which counts as none. Give a whole number from 0 up.", spell.Name, written)
			continue
		}
		if since, halved := aptitudes[group]; halved && known[group] > since {
			cost = half(cost)
		}
		total += cost
	}
	return total
}
