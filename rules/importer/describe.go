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

// Line is one line of a description. The name is that of an attack or the like, if it is about one.
type Line struct{ Name, Figures string }

const between = " · "

// Describe gives an entry's figures as the game will work them out. Its first line has the main ones.
func (i *Import) Describe(entry *Entry) []Line {
	if entry.lines == nil && entry.Creature != nil {
		entry.lines = describeCreature(collection.Sheet(i.Rules, entry.Creature))
	} else if entry.lines == nil {
		figures := figuresOf(i.Rules.NewCharacter(), &entry.Item, false)
		if entry.Item.Count() != 1 {
			figures = append(figures, "Quantity: "+words.Thousands(entry.Item.Count()))
		}
		if entry.Text != "" {
			figures = append(figures, entry.Text)
		}
		entry.lines = []Line{{Figures: cmp.Or(strings.Join(figures, between), "It has only a name.")}}
	}
	return entry.lines
}

func describeCreature(s *rules.Sheet) []Line {
	lines := []Line{{Figures: display.Headline(s)}}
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
	if others != nil {
		lines = append(lines, Line{Figures: strings.Join(others, between)})
	}
	for _, detail := range s.Rules.Details.All() {
		if text := s.Build.Details[detail.ID]; text != "" {
			lines = append(lines, Line{detail.Name, text})
		}
	}
	return append(lines, describeActions(s)...)
}

// describeActions gives the attacks, and then whatever else the creature holds.
func describeActions(s *rules.Sheet) (lines []Line) {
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
		lines = append(lines, Line{row.Label, strings.Join(figures, between)})
	}
	for _, item := range items {
		lines = append(lines, Line{item.Name, strings.Join(figuresOf(s, &item, true), between)})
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
