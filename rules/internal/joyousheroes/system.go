// Package joyousheroes is A Band of Joyous Heroes: five stats, dice pools, Talents and Flaws.
package joyousheroes

import (
	"traitsmith/rules"
	"traitsmith/rules/internal/blocks"
	"traitsmith/rules/internal/guide"
)

// System implements [rules.System], [rules.Procedure], [rules.Generator] and [rules.Checker].
type System struct{}

// The two groups of traits.
const (
	talent = "talent"
	flaw   = "flaw"
)

var game guide.Game = newMachine

func (System) ID() string { return "joyous-heroes" }

func (System) Step(s *rules.Sheet) rules.Step { return game.Step(s) }

func (System) Play(s *rules.Sheet, move rules.Move) (*rules.Sheet, error) { return game.Play(s, move) }

func (System) Form() []rules.Section {
	return []rules.Section{
		{Kind: rules.ScoreSection, Title: "Stats", Groups: []string{"stat"},
			Hint: "Type in a character from paper here, or roll one on the Dice page."},
		{Kind: rules.RoleSection, Title: "Roles", Hint: "A character may have any of these, or none."},
		{Kind: rules.TraitSection, Title: "Talents", Groups: []string{talent}, Hint: "“+1d” is one more six-sided die."},
		{Kind: rules.TraitSection, Title: "Flaws", Groups: []string{flaw}, Hint: "Each extra Flaw pays for an extra Talent."},
	}
}

func (System) Blocks(s *rules.Sheet) []rules.Block {
	var ids []string
	for _, pool := range pools {
		ids = append(ids, pool.value())
	}
	others := blocks.Values(s, "Other values", rules.Entries, 4, "activation", "weapon-impact", "pedhetl", "languages")
	for i, row := range others.Rows {
		others.Rows[i].Minor = row.Number == 0 || i == 2
	}
	return []rules.Block{
		blocks.Scores(s, "stat", rules.Ratings),
		blocks.Values(s, "Dice pools", rules.Pools, 1, append(ids, "casting-dice")...),
		blocks.Traits(s, talent, 8),
		blocks.Traits(s, flaw, 5),
		blocks.Situations(s, "In the right situation"),
		others,
		blocks.Reminder("Rolling", "Challenge: both sides roll their pools, and 1–3 succeeds. Roll the successes again until one side has none. "+
			"Test: roll two dice; each that shows no more than the stat passes. "+
			"Casting: needs a success, and Intellect + successes must reach the spell's level; more 6s than successes backfires."),
	}
}
