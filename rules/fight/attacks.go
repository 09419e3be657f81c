// Package fight gives a character's lines of attack, and fights sides against each other under their game's rule.
package fight

import (
	"traitsmith/rules"
	"traitsmith/rules/internal/engine"
)

// Attack is what a fresh fighter rolls with one weapon.
type Attack struct {
	Name    string `json:"name"`
	Attack  int    `json:"attack"`
	Defence *int   `json:"defence,omitempty"` // a missile has none
	Damage  string `json:"damage"`            // a formula without names

	AlwaysHits bool `json:"always-hits,omitempty"` // so Attack means nothing
}

// Attacks lists a line for each weapon in use, and then bare hands.
func Attacks(s *rules.Sheet) []Attack {
	attacks := []Attack{}
	for _, line := range engine.Of(s.Rules).Lines(s) {
		attacks = append(attacks, Attack{line.Name, line.Attack, line.Defence, line.Damage, line.AlwaysHits()})
	}
	return attacks
}

// RollsToHit reports whether a game's lines have a figure for attack.
func RollsToHit(rs *rules.RuleSet) bool { return engine.Of(rs).RollsToHit() }

// HasDefence reports whether they have one for defence.
func HasDefence(rs *rules.RuleSet) bool { return engine.Of(rs).HasDefence() }

// Table is the same lines as they are shown, with their notes and their working.
func Table(s *rules.Sheet) rules.Block {
	return tableOf(engine.Of(s.Rules).LineRows(s))
}

func tableOf(lines []rules.Row) rules.Block {
	return rules.Block{ID: "attacks", Title: "Attacks", Style: rules.Grid, Columns: engine.AttackColumns, Rows: lines}
}

// AttackPart is how much of a skill's level goes to attack, if its game splits it between attack and defence.
func AttackPart(s *rules.Sheet, skill rules.HeldSkill) (part int, split bool) {
	return engine.AttackPart(skill.Attack, skill.Level), s.Rules.Groups.Get(skill.Def.Group).Split
}
