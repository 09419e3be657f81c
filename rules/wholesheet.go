package rules

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"traitsmith/rules/words"
)

// Blocks describes the whole printed sheet: the system's own blocks, and those that every character has.
func (s *Sheet) Blocks() []Block {
	games := s.Rules.Engine.Blocks(s)
	if s.IsByNumbers() {
		games = s.typedBlocks(games)
	}
	blocks := append([]Block{s.profileBlock()}, games...)
	if unrecognised := s.Unrecognised(); len(unrecognised.Rows) > 0 {
		blocks = append(blocks, unrecognised)
	}
	for _, detail := range s.Rules.Details.All() {
		if detail.Long {
			block := prose(detail.Name, s.Build.Details[detail.ID], 7)
			block.ID = "detail"
			blocks = append(blocks, block)
		}
	}
	return append(blocks, s.houseBlock(), prose("Notes", s.Build.Notes, 8), prose("GM's notes", s.Build.GMNotes, 9))
}

func (s *Sheet) houseBlock() Block {
	if s.Build.HouseRules == nil {
		return Block{}
	}
	title := words.WithDetail("House rules", s.Rules.HouseName)
	return prose(title, cmp.Or(strings.Join(s.Rules.HouseChanges(), "; "), "No changes")+".", 0)
}

func (s *Sheet) profileBlock() Block {
	block := Block{Title: "Profile", Style: Profile}
	for _, detail := range s.Rules.Details.All() {
		if !detail.Long && !detail.Banned && detail.ID != "concept" { // the concept is in the summary
			block.Rows = append(block.Rows, Row{Label: detail.Name, Text: s.Build.Details[detail.ID]})
		}
	}
	for _, id := range slices.Sorted(maps.Keys(s.Build.Details)) {
		if def := s.Rules.Details.Get(id); def == nil || def.Banned && !def.Long {
			block.Rows = append(block.Rows, Row{Label: words.Labelled(id), Text: s.Build.Details[id]})
		}
	}
	return block
}

func prose(title, text string, priority int) Block {
	block := Block{Title: title, Style: Prose, Priority: priority}
	if !words.IsBlank(text) {
		block.Rows = []Row{{Text: strings.TrimSpace(text)}}
	}
	return block
}
