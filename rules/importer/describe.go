package importer

import (
	"cmp"
	"slices"
	"strings"

	"traitsmith/rules"
	"traitsmith/rules/character"
	"traitsmith/rules/collection"
	"traitsmith/rules/display"
	"traitsmith/rules/fight"
	"traitsmith/rules/gear"
	"traitsmith/rules/words"
)

// Describe gives an entry's figures as the game will work them out, a line for each thing.
func (i *Import) Describe(entry *Entry) []string {
	if entry.lines == nil && entry.Creature != nil {
		entry.lines = describeCreature(collection.Sheet(i.Rules, entry.Creature))
	} else if entry.lines == nil {
		entry.lines = figuresOf(i.Rules.NewCharacter(), &entry.Item, false)
		if entry.Item.Count() != 1 {
			entry.lines = append(entry.lines, "Quantity: "+words.Thousands(entry.Item.Count()))
		}
		if entry.Text != "" {
			entry.lines = append(entry.lines, entry.Text)
		}
	}
	return entry.lines
}

func describeCreature(s *rules.Sheet) []string {
	lines := []string{display.Headline(s)}
	var others []string
	for _, v := range s.Values {
		if _, isSet := s.Build.Set[v.Def.ID]; isSet && !v.Def.Main {
			others = append(others, v.Def.Name+" "+v.Text())
		}
	}
	for _, score := range s.Scores {
		if _, isSet := s.Build.Scores[score.Def.ID]; isSet {
			others = append(others, cmp.Or(score.Def.Short, score.Def.Name)+" "+words.Number(score.Number))
		}
	}
	for _, skill := range s.Build.Skills {
		others = append(others, s.Rules.NameOf(skill.ID)+" "+words.Number(skill.Level))
	}
	for _, trait := range s.Build.Traits {
		others = append(others, s.Rules.NameOf(trait.ID))
	}
	lines = append(lines, strings.Join(others, " · "))
	for _, detail := range s.Rules.Details.All() {
		if text := s.Build.Details[detail.ID]; text != "" {
			lines = append(lines, detail.Name+": "+text)
		}
	}
	return slices.DeleteFunc(append(lines, describeActions(s)...), words.IsBlank)
}

// describeActions gives the attacks, and then whatever else the creature holds.
func describeActions(s *rules.Sheet) (lines []string) {
	items := slices.Clone(s.Build.Items)
	attacks := fight.Table(s)
	for _, row := range attacks.Rows {
		var figures []string
		for at, column := range attacks.Columns {
			if row.Cells[at] != "" {
				figures = append(figures, column+" "+row.Cells[at])
			}
		}
		if at := slices.IndexFunc(items, func(item character.Item) bool { return item.Name == row.Label }); at >= 0 {
			figures = append(figures, figuresOf(s, &items[at], true)...)
			items = slices.Delete(items, at, at+1)
		}
		lines = append(lines, row.Label+" — "+strings.Join(figures, ", "))
	}
	for _, item := range items {
		lines = append(lines, item.Name+" — "+strings.Join(figuresOf(s, &item, true), ", "))
	}
	return lines
}

func figuresOf(s *rules.Sheet, item *character.Item, withoutText bool) (figures []string) {
	list := s.Rules.Lists.Get(item.List)
	for _, id := range list.Columns {
		if shown, _ := gear.Figure(s, item, id); shown != "" && !(withoutText && id == textColumn(list)) {
			figures = append(figures, s.Rules.Column(id).Name+": "+shown)
		}
	}
	return figures
}
