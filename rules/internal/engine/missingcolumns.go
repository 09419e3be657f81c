package engine

import (
	"slices"
	"strings"

	"traitsmith/rules/gamefile"
	"traitsmith/rules/internal/formula"
	"traitsmith/rules/mistake"
	"traitsmith/rules/words"
)

// missingColumn is one that a formula has asked of the items of some lists, none of which has it.
type missingColumn struct {
	lists  *set
	column string
}

// memberName reads what follows "this." or "each.". The parser tries ever shorter ids, so one that is not found is no
// mistake yet, and is only remembered.
func (s *site) memberName(of *set, id string, find finder) (formula.Name, bool) {
	found, ok := s.property(of, id, find)
	column, rest, _ := strings.Cut(id, ".")
	if column == "total" || column == "has" || column == "whole" {
		column, _, _ = strings.Cut(rest, ".")
	}
	isOfOthers := slices.ContainsFunc(of.filters, func(f filter) bool { return f.kind != itemKind })
	switch {
	case ok:
		s.missing = nil
	case isOfOthers || len(of.filters) == 0 || column == "" || s.hasColumn(of, column):
	case s.missing == nil || s.isColumnOfAnyList(column):
		s.missing = &missingColumn{of, column}
	}
	return found, ok
}

func (g *Game) isColumnOfAnyList(column string) bool {
	hasIt := func(list *gamefile.List) bool { return slices.Contains(list.Columns, column) }
	return slices.ContainsFunc(g.rs.Lists.All(), hasIt)
}

// mistakeOfMissingColumn names the lists, since a formula may run over several, of which only one lacks the column.
func (s *site) mistakeOfMissingColumn() mistake.Mistake {
	var names, columns []string
	for _, f := range s.missing.lists.filters {
		names = append(names, s.rs.Lists.Name(f.group))
		columns = append(columns, s.rs.Lists.Get(f.group).Columns...)
	}
	found := mistake.New(mistake.ListLacksColumn, words.Or(names), s.missing.column)
	return found.Suggesting(words.Nearest(s.missing.column, columns))
}
