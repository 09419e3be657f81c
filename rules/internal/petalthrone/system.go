// Package petalthrone is Tékumel: Empire of the Petal Throne, with its 30-point build.
package petalthrone

import (
	"slices"
	"strconv"

	"traitsmith/rules"
	"traitsmith/rules/internal/blocks"
)

// System implements [rules.System].
type System struct{}

func (System) ID() string { return "petal-throne" }

func (System) Form() []rules.Section {
	return []rules.Section{
		{Kind: rules.ScoreSection, Title: "Stats", Groups: []string{"stat"}, Budget: "points-left",
			Hint: "Stats and attributes share one budget of points. An average person has 4 in every stat."},
		{Kind: rules.TraitSection, Title: "Attributes", Groups: []string{"attribute"}, Budget: "points-left",
			Hint: "Attributes are advantages, bought with the same points as stats."},
		{Kind: rules.TraitSection, Title: "Defects", Groups: []string{"defect"}, Budget: "points-left",
			Hint: "Each level of a defect gives a point to spend on stats or attributes."},
		{Kind: rules.SkillSection, Title: "Skills", Groups: []string{"general", "combat"}, Budget: "skill-points-left",
			Hint: "A skill adds its level to a check. Level 0 is a familiarity, and each step up costs more than the last."},
	}
}

func (System) Blocks(s *rules.Sheet) []rules.Block {
	tracked := []string{"health"}
	if studiesMagic(s) || blocks.Blank(s) {
		tracked = append(tracked, "energy-pool")
	}
	others := blocks.Values(s, "Magic and standing", rules.Entries, 0, "pedhetl", "respect", "points-left", "skill-points-left")
	others.Rows = append(blocks.Facts(s, "").Rows, others.Rows...)
	return []rules.Block{
		blocks.Values(s, "Values", rules.Tiles, 1, "combat-value", "initiative", "health", "magic-resistance", "energy-pool"),
		blocks.Scores(s, "stat", rules.Ratings),
		blocks.Tracks(s, tracked...),
		skillBlock(s),
		blocks.Traits(s, "attribute", 5),
		blocks.Traits(s, "defect", 3),
		blocks.Situations(s, "In the right situation"),
		others,
		blocks.Reminder("Checks", "Roll a d10. It succeeds on no more than stat + skill + modifiers, and the margin is the difference."),
	}
}

// skillBlock lists the skills that were bought, best first, and then those that everyone has.
func skillBlock(s *rules.Sheet) rules.Block {
	block := rules.Block{Title: "Skills", Style: rules.Pips, Priority: 2, Lines: 11}
	skills := slices.DeleteFunc(slices.Clone(s.Skills), func(skill rules.HeldSkill) bool { return skill.Ignored })
	common := func(skill rules.HeldSkill) bool { return skill.Def.Free > 0 && skill.Level == skill.Def.Free }
	rank := func(skill rules.HeldSkill) int {
		if common(skill) {
			return -1
		}
		return skill.Level
	}
	slices.SortStableFunc(skills, func(a, b rules.HeldSkill) int { return rank(b) - rank(a) })
	for _, skill := range skills {
		block.Rows = append(block.Rows, rules.Row{Label: skill.Title(), Figure: strconv.Itoa(skill.Level),
			Number: skill.Level, Max: s.Rules.Groups.Get(skill.Def.Group).Max, Minor: common(skill)})
	}
	return block
}
