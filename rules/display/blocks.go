// Package display chooses what is shown of a character, on screen and on paper: its blocks, its values and its
// headline.
package display

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"traitsmith/rules"
	"traitsmith/rules/words"
)

// Blocks describes the whole printed sheet: the system's own blocks, and those that every character has.
func Blocks(s *rules.Sheet) []rules.Block {
	games := s.Rules.Engine.Blocks(s)
	if IsByNumbers(s) {
		games = typedBlocks(s, games)
	}
	blocks := slices.Concat([]rules.Block{profileBlock(s)}, games, footnoteBlocks(s, games))
	if unrecognised := Unrecognised(s); len(unrecognised.Rows) > 0 {
		blocks = append(blocks, unrecognised)
	}
	if lasting := Lasting(s); lasting != "" {
		blocks = append(blocks, prose("Lasting conditions", lasting, 1))
	}
	for _, detail := range s.Rules.Details.All() {
		text := s.Build.Details[detail.ID]
		if detail.InFight && !words.IsBlank(text) {
			blocks = append(blocks, prose(detail.Name, text, 1))
		} else if detail.Long {
			block := prose(detail.Name, text, 7)
			block.ID = "detail"
			blocks = append(blocks, block)
		}
	}
	return append(blocks, houseBlock(s), prose("Notes", s.Build.Notes, 8), prose("GM's notes", s.Build.GMNotes, 9))
}

// Lasting names the conditions that the character has kept from its fights, each with any level above the first.
func Lasting(s *rules.Sheet) string {
	var names []string
	for _, id := range slices.Sorted(maps.Keys(s.Build.Lost)) {
		switch condition, level := s.Rules.Lasting(id), s.Build.Lost[id]; {
		case condition == nil || level < 1:
		case level == 1:
			names = append(names, condition.Title())
		default:
			names = append(names, condition.Title()+" "+words.Number(level))
		}
	}
	return strings.Join(names, ", ")
}

func houseBlock(s *rules.Sheet) rules.Block {
	if !s.HasHouseRules() {
		return rules.Block{}
	}
	title := words.WithDetail("House rules", s.Rules.HouseName)
	return prose(title, cmp.Or(strings.Join(s.Rules.HouseChanges(), "; "), "No changes")+".", 0)
}

func profileBlock(s *rules.Sheet) rules.Block {
	block := rules.Block{Title: "Profile", Style: rules.Profile}
	for _, detail := range s.Rules.Details.All() {
		hasItsOwnBlock := detail.Long || detail.InFight
		if !hasItsOwnBlock && !detail.Banned && detail.ID != "concept" { // the concept is in the summary
			block.Rows = append(block.Rows, rules.Row{Label: detail.Name, Text: s.Build.Details[detail.ID]})
		}
	}
	for _, id := range slices.Sorted(maps.Keys(s.Build.Details)) {
		if def := s.Rules.Details.Get(id); def == nil || def.Banned && !def.Long {
			block.Rows = append(block.Rows, rules.Row{Label: words.Labelled(id), Text: s.Build.Details[id]})
		}
	}
	return block
}

func prose(title, text string, priority int) rules.Block {
	block := rules.Block{Title: title, Style: rules.Prose, Priority: priority}
	if !words.IsBlank(text) {
		block.Rows = []rules.Row{{Text: strings.TrimSpace(text)}}
	}
	return block
}
