// Package blocks builds the parts of a printed sheet that several systems share.
package blocks

import (
	"slices"
	"strconv"

	"traitsmith/rules"
	"traitsmith/rules/internal/words"
)

// Values shows the values with those ids.
func Values(s *rules.Sheet, title string, style rules.Style, priority int, ids ...string) rules.Block {
	block := rules.Block{Title: title, Style: style, Priority: priority}
	for _, id := range ids {
		v := s.Value(id)
		block.Rows = append(block.Rows, rules.Row{
			Label: v.Def.Name, Short: v.Def.Short, Figure: v.Text(), Number: v.Number, Working: v.Working.String()})
	}
	return block
}

// Tracks gives boxes to tick for each of those values that is above zero.
func Tracks(s *rules.Sheet, ids ...string) rules.Block {
	block := Values(s, "Tracks", rules.Tracks, 1, ids...)
	block.Rows = slices.DeleteFunc(block.Rows, func(row rules.Row) bool { return row.Number <= 0 && !Blank(s) })
	return block
}

// Blank reports whether nothing is chosen yet, so that the sheet must serve any kind of character.
func Blank(s *rules.Sheet) bool { return s.Build.Name == "" && len(s.Build.Scores) == 0 }

// Scores shows the scores of a group. Where traits turn a score into a value of the same id, the value is what counts.
func Scores(s *rules.Sheet, groupID string, style rules.Style) rules.Block {
	group := s.Rules.Groups.Get(groupID)
	block := rules.Block{Title: group.Plural, Style: style, Priority: 1}
	for _, score := range s.Scores {
		if score.Def.Group != groupID {
			continue
		}
		number := score.Number
		if value := s.Value(score.Def.ID); value.Def != nil {
			number = value.Number
		}
		block.Rows = append(block.Rows, rules.Row{
			Label: score.Def.Name, Short: score.Def.Short, Figure: words.Number(number), Number: number, Max: group.Max, Text: score.Def.About})
	}
	return block
}

// Traits shows the traits of a group, each with its effect at the level taken.
func Traits(s *rules.Sheet, groupID string, lines int) rules.Block {
	block := rules.Block{Title: s.Rules.Groups.Get(groupID).Plural, Priority: 3, Lines: lines}
	for _, trait := range s.Traits {
		if trait.Ignored || trait.Def.Group != groupID {
			continue
		}
		row := rules.Row{Label: trait.Title(), Text: Effect(s, trait.Def, trait.Level)}
		if len(trait.Def.Levels) > 1 {
			row.Figure = strconv.Itoa(trait.Level)
		}
		block.Rows = append(block.Rows, row)
	}
	return block
}

// Effect says what a trait does at a level, and which printed values hold it already, so that nobody adds it again.
func Effect(s *rules.Sheet, def *rules.TraitDef, level int) string {
	var counted []string
	for _, effect := range def.Effects {
		for _, id := range effect.On {
			if value := s.Value(id); value.Def != nil && effect.When == "" && effect.Bend == "" && effect.By.At(level) != 0 {
				counted = append(counted, value.Def.Name)
			}
		}
	}
	if counted == nil {
		return def.Levels.At(level)
	}
	return def.Levels.At(level) + " Already counted in " + words.And(counted) + "."
}

// Situations shows the situational modifiers, grouped by situation.
func Situations(s *rules.Sheet, title string) rules.Block {
	block := rules.Block{Title: title, Priority: 6}
	for _, situation := range s.Situations() {
		row := rules.Row{Label: situation.Name, Figure: situation.Total, Working: situation.Sources}
		if situation.Total == "" { // a bend has no figure to speak for it
			row.Text, row.Working, row.Minor = situation.Sources, "", true
		}
		block.Rows = append(block.Rows, row)
	}
	return block
}

// Facts shows the sheet's conclusions in words.
func Facts(s *rules.Sheet, title string) rules.Block {
	block := rules.Block{Title: title}
	for _, fact := range s.Facts {
		block.Rows = append(block.Rows, rules.Row{Label: fact.Name, Text: fact.Text})
	}
	return block
}

// Reminder is a rule that the table needs, in a few words.
func Reminder(title, text string) rules.Block {
	return rules.Block{Title: title, Style: rules.Prose, Rows: []rules.Row{{Text: text}}}
}
