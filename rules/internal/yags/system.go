// Package yags is YAGS, with the traits of its Habisfern setting.
package yags

import (
	"fmt"
	"strings"

	"traitsmith/rules"
	"traitsmith/rules/internal/blocks"
	"traitsmith/rules/internal/words"
)

// System implements [rules.System], [rules.Generator] and [rules.Checker].
type System struct{}

func (System) ID() string { return "yags" }

func (System) Form() []rules.Section {
	return []rules.Section{
		{Kind: rules.ScoreSection, Title: "Attributes", Groups: []string{"attribute"}, Budget: points,
			Hint: "Attributes and traits share one budget. An average person has 3; a lower score gives points back."},
		{Kind: rules.ScaleSection, Title: "Traits", Groups: []string{"bought", "negative", "play-only"}, Budget: points,
			Hint: "Zero is the average person. The two traits of a pair are opposite ends of one scale."},
	}
}

func (System) Blocks(s *rules.Sheet) []rules.Block {
	others := blocks.Values(s, "Points", rules.Entries, 0, points)
	return []rules.Block{
		blocks.Values(s, "Values", rules.Tiles, 1, "fear-base", "persuasion-base", "luck-bonus"),
		blocks.Scores(s, "attribute", rules.Ratings),
		scaleBlock(s),
		blocks.Situations(s, "In the right situation"),
		targetBlock(s),
		blocks.Reminder("Checks", fmt.Sprintf("Will: roll a d20, add the base, and reach the target. Luck: roll a d20, add the bonus, and reach %s.",
			describeTargets(luckTargets))),
		others,
	}
}

func describeTargets(targets []target) string {
	var parts []string
	for _, t := range targets {
		parts = append(parts, fmt.Sprintf("%d (%s)", t.number, strings.ToLower(t.name)))
	}
	return words.Or(parts)
}

func scaleBlock(s *rules.Sheet) rules.Block {
	block := rules.Block{Title: "Traits", Style: rules.Scales, Priority: 2}
	for _, scale := range s.Scales() {
		row := rules.Row{Label: scale.High.Name, Number: scale.Level, Max: len(scale.High.Levels), Minor: scale.Level == 0}
		held := scale.High
		if scale.Low != nil {
			row.Opposite = &rules.Row{Label: scale.Low.Name}
		}
		if scale.Level < 0 {
			held = scale.Low
		}
		row.Text = blocks.Effect(s, held, max(scale.Level, -scale.Level))
		block.Rows = append(block.Rows, row)
	}
	return block
}

// targetBlock shows what the d20 must show for each target.
func targetBlock(s *rules.Sheet) rules.Block {
	block := rules.Block{Title: "Roll needed on a d20", Style: rules.Grid, Columns: []string{"Fear", "Persuasion"}}
	needed := func(base, target int) string {
		switch roll := target - base; {
		case roll <= 1:
			return "any"
		case roll > checkDie:
			return "none"
		default:
			return fmt.Sprintf("%d+", roll)
		}
	}
	for _, t := range willTargets {
		block.Rows = append(block.Rows, rules.Row{Label: fmt.Sprintf("%s (%d)", t.name, t.number), Cells: []string{
			needed(s.Value("fear-base").Number, t.number), needed(s.Value("persuasion-base").Number, t.number)}})
	}
	return block
}
