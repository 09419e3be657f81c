package export

import (
	"strings"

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

// Glance gives the few lines by which one character is told from another: its figures, skills and traits.
func Glance(s *rules.Sheet) (lines []rules.Fact) {
	const leastPriority = 3
	for _, block := range digest.Essentials(s) {
		if block.Priority > leastPriority || block.Style == rules.Tracks || digest.IsFootnote(block) {
			continue
		}
		text := digest.Line(block, false)
		if digest.IsFigures(block) {
			var figures []string
			for _, row := range digest.Rows(block) {
				figures = append(figures, digest.Short(row)+"\u00a0"+row.Figure)
			}
			text = strings.Join(figures, ", ")
		}
		lines = append(lines, rules.Fact{Name: block.Title, Text: text})
	}
	return lines
}
