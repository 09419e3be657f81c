package generator

import (
	"slices"
	"strings"

	"traitsmith/export"
	"traitsmith/rules"
	"traitsmith/rules/character"
	"traitsmith/rules/gear"
	"traitsmith/rules/people"
	"traitsmith/rules/words"
)

func summaryOf(s *rules.Sheet) string {
	if s.Build.StatBlock {
		return s.Summary()
	}
	person := people.Of(s)
	parts := []string{person.What, s.Build.Details["gender"], s.Build.Details["age"]}
	for _, faction := range person.Factions {
		parts = append(parts, "Faction: "+faction)
	}
	return strings.Join(slices.DeleteFunc(parts, words.IsBlank), " · ")
}

// linesOf says who someone is, and then gives their figures.
func linesOf(s *rules.Sheet, ties []people.Tie) []rules.Fact {
	if s.Build.StatBlock {
		return export.Glance(s)
	}
	person := people.Of(s)
	var said []string
	for _, tie := range ties {
		said = append(said, "• "+tie.Of(s.Build.Title()).Marked())
	}
	lines := []rules.Fact{
		{Name: "Details", Text: otherDetails(s)},
		{Name: "Appearance", Text: person.Look},
		{Name: "Manner", Text: person.Manner},
		{Name: "Motivation", Text: person.Want},
		{Name: "Secret", Text: person.GMNotes},
		{Name: "Relationships", Text: strings.Join(said, "\n")},
	}
	lines = slices.DeleteFunc(lines, func(line rules.Fact) bool { return line.Text == "" })
	return append(lines, export.Glance(s)...)
}

// otherDetails gives the clan, the god and the like.
func otherDetails(s *rules.Sheet) string {
	var parts []string
	for _, def := range s.Rules.Details.All() {
		text := s.Build.Details[def.ID]
		isSaid := def.ID == "gender" || def.ID == "age" || text == s.Build.Details["concept"]
		if text != "" && !def.Long && !isSaid {
			parts = append(parts, def.Name+": "+text)
		}
	}
	return strings.Join(parts, ". ")
}

func hasStandIns(r *result) bool {
	s := r.Sheet
	isStandIn := func(item character.Item) bool { return gear.IsStandIn(s.Rules, &item) }
	return s.Build.StandIn || slices.ContainsFunc(s.Build.Items, isStandIn)
}
