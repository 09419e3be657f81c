// Package digest boils blocks down to the figures and phrases that cards, tables and plain text are made of.
package digest

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"traitsmith/rules"
	"traitsmith/rules/display"
)

// IsFigures reports whether a block is a row of numbers that every character of its system has.
func IsFigures(block rules.Block) bool {
	switch block.Style {
	case rules.Tiles, rules.Ratings, rules.Pools, rules.Facing:
		return true
	}
	return false
}

// Rows lists a block's rows, and after them any that face them.
func Rows(block rules.Block) []rules.Row {
	rows := slices.Clone(block.Rows)
	for _, row := range block.Rows {
		if block.Style == rules.Facing {
			rows = append(rows, *row.Opposite)
		}
	}
	return rows
}

// Short is a row's label where space is tight.
func Short(row rules.Row) string { return cmp.Or(row.Short, row.Label) }

// Phrase puts a row into a few words, such as "Sword 2" or "Grace 3 (Unruffled)".
func Phrase(block rules.Block, row rules.Row) string {
	switch block.Style {
	case rules.Prose:
		return row.Text
	case rules.Profile:
		return row.Label + ": " + row.Text
	case rules.Scales:
		if row.Number < 0 {
			return row.Opposite.Label + " " + strconv.Itoa(-row.Number)
		}
		return row.Label + " " + strconv.Itoa(row.Number)
	}
	var extras []string
	for i, text := range row.Cells {
		if block.Style != rules.Tracks && strings.TrimSpace(text) != "" && text != row.Label {
			extras = append(extras, strings.ToLower(block.Columns[i])+" "+text)
		}
	}
	for _, mark := range row.Marks {
		extras = append(extras, mark.Text)
	}
	phrase := strings.TrimSpace(row.Label + " " + row.Figure)
	if extras != nil {
		phrase += " (" + strings.Join(extras, "; ") + ")"
	}
	return phrase
}

// Effect is what a row does, if the phrase does not say it.
func Effect(block rules.Block, row rules.Row) string {
	if block.Style == rules.Entries || block.Style == rules.Scales || block.Style == rules.Grid {
		return row.Text
	}
	return ""
}

// Line joins the phrases of a block's main rows. With effects, each is followed by what it does.
func Line(block rules.Block, effects bool) string {
	var phrases []string
	separator := ", "
	for _, row := range Rows(block) {
		if row.Minor || block.Style == rules.Profile && strings.TrimSpace(row.Text) == "" {
			continue
		}
		phrase := brief(block, row)
		if separator == ", " && strings.Contains(phrase, ", ") {
			separator = "; "
		}
		if effect := Effect(block, row); effects && effect != "" {
			phrase += ": " + strings.TrimSuffix(effect, ".")
			separator = " · "
		}
		phrases = append(phrases, phrase)
	}
	return strings.Join(phrases, separator)
}

// Essentials lists the blocks that are needed to run a character, in the sheet's order.
func Essentials(s *rules.Sheet) []rules.Block { return EssentialsOf(display.Blocks(s)) }

// EssentialsOf picks those among some blocks.
func EssentialsOf(blocks []rules.Block) []rules.Block {
	isNeedless := func(b rules.Block) bool { return b.Priority == 0 || Line(b, false) == "" }
	return slices.DeleteFunc(slices.Clone(blocks), isNeedless)
}

// brief is a phrase without the headings of a skill's cells, which a line would repeat a dozen times.
func brief(block rules.Block, row rules.Row) string {
	if block.Style != rules.Grid || row.Figure == "" {
		return Phrase(block, row)
	}
	phrase := row.Label + " " + row.Figure
	cells := slices.DeleteFunc(slices.Clone(row.Cells[block.Fixed:]), func(text string) bool { return text == "" })
	if len(cells) > 0 {
		phrase += " (" + strings.Join(cells, "; ") + ")"
	}
	return phrase
}

// IsFootnote reports whether a block only says that some numbers are ours.
func IsFootnote(block rules.Block) bool {
	return block.ID == display.FootnoteID && block.Style == rules.Prose
}

// IsDetail reports whether a block is a long text of the profile.
func IsDetail(block rules.Block) bool { return block.ID == "detail" && block.Style == rules.Prose }
