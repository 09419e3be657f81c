package export

import (
	"traitsmith/export/internal/digest"
	"traitsmith/rules"
)

// Abilities gives what a character's card says of its scores, skills, traits and gear, a line to each.
func Abilities(s *rules.Sheet) (lines []rules.Fact) {
	for _, block := range digest.Essentials(s) {
		switch block.Style {
		case rules.Profile, rules.Tiles, rules.Tracks, rules.Prose:
		default:
			lines = append(lines, rules.Fact{Name: block.Title, Text: digest.Line(block, false)})
		}
	}
	return lines
}
