package collection

import (
	"traitsmith/rules"
	"traitsmith/rules/gamefile"
	"traitsmith/rules/generate"
)

// Sheet makes one of a creature, which need not be in the rules yet. Dice among its figures always fall alike.
func Sheet(rs *rules.RuleSet, def *gamefile.Archetype) *rules.Sheet {
	return generate.Seeded(rs, 1).Creature(def)
}
