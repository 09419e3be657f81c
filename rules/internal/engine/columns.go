package engine

import (
	"cmp"
	"slices"
	"strings"

	"traitsmith/rules"
	"traitsmith/rules/character"
	"traitsmith/rules/gamefile"
	"traitsmith/rules/internal/audit"
	"traitsmith/rules/internal/figure"
	"traitsmith/rules/internal/formula"
	"traitsmith/rules/limit"
	"traitsmith/rules/words"
)

func (s *site) hasColumn(of *set, column string) bool {
	return slices.ContainsFunc(of.filters, func(f filter) bool {
		return f.kind == itemKind && slices.Contains(s.rs.Lists.Get(f.group).Columns, column) ||
			f.kind == skillKind && s.skillColumns[column]
	})
}

// column reads an item's figure: COLUMN is its number, or 0; total.COLUMN, that times the quantity; has.COLUMN, whether
// it is filled in; whole.COLUMN, whether it is a whole number from 0 up; and COLUMN.WORD, whether it holds one of the
// column's words.
func (s *site) column(of *set, id string) memberQuestion {
	switch first, rest, _ := strings.Cut(id, "."); {
	case s.hasColumn(of, id):
		column := s.rs.Column(id)
		return func(e *evaluation, m member) formula.Number {
			n, _ := figure.Number(e.field(m, id), column.Words)
			return n
		}
	case first == "total" && s.hasColumn(of, rest):
		each := s.column(of, rest)
		return func(e *evaluation, m member) formula.Number {
			return each(e, m).Times(e.item(m).Count())
		}
	case first == "has" && s.hasColumn(of, rest):
		return tested(func(e *evaluation, m member) bool { return e.field(m, rest) != "" })
	case first == "whole" && s.hasColumn(of, rest):
		return tested(func(e *evaluation, m member) bool {
			n, ok := formula.ParseNumber(e.field(m, rest))
			return ok && !strings.Contains(e.field(m, rest), ".") && n.Down() >= 0 && n.Down() <= limit.Number
		})
	case s.hasColumn(of, first) && slices.Contains(s.rs.Column(first).Words, rest):
		return tested(func(e *evaluation, m member) bool { return figure.Has(e.field(m, first), rest) })
	}
	return nil
}

func (e *evaluation) field(m member, column string) (text string) {
	switch m.kind {
	case itemKind:
		text = e.rs.ItemField(e.item(m), column)
	case skillKind:
		text = e.skill(m).Def.Fields[column]
	}
	e.env.Spend(formula.Effort(len(text)))
	if e.rs.Columns.Has(column) && figure.IsBlank(text) {
		return ""
	}
	return strings.TrimSpace(text)
}

// unreadable says what a figure should be like, or nothing if it can be read.
func (e *evaluation) unreadable(column *gamefile.Column, text string) (wanted string) {
	if figure.IsBlank(text) || !e.affords(20*len(text)) {
		return ""
	}
	switch column.Kind {
	case gamefile.NumberColumn:
		if _, ok := figure.Number(text, column.Words); !ok {
			return "a number, such as 3"
		}
	case gamefile.DiceColumn:
		if _, ok := figure.Dice(text); !ok {
			return "dice, such as d6+4"
		}
	case gamefile.ConditionColumn:
		if e.conditionFor(text) == nil {
			suggestion := words.Suggest(words.IDFor(text), e.rs.Conditions.IDs())
			return strings.TrimSuffix("the name of a condition."+suggestion, ".")
		}
	case gamefile.SkillColumn:
		if slices.ContainsFunc(figure.Choices(text), func(choice string) bool { return e.skillFor(choice) == nil }) {
			suggestion := words.Suggest(words.IDFor(text), e.rs.Skills.IDs())
			return strings.TrimSuffix("the name of a skill."+suggestion, ".")
		}
	}
	return ""
}

// Unreadable says what a figure should be like, as the end of a sentence, or nothing if it can be read.
func (g *Game) Unreadable(s *rules.Sheet, column, text string) string {
	if wanted := g.reading(s).unreadable(g.rs.Column(column), text); wanted != "" {
		return sentence(wanted)
	}
	return ""
}

// checkFigures notes those that stay as text. The catalogue's are read with the game.
func (e *evaluation) checkFigures() {
	for i := 0; i < len(e.Build.Items) && len(e.rs.Columns.All()) > 0; i++ {
		item := &e.Build.Items[i]
		list := audit.HomeOf(e.rs, item)
		if list == nil || len(item.Fields) == 0 {
			continue
		}
		for _, id := range list.Columns {
			column := e.rs.Columns.Get(id)
			if column == nil {
				continue
			}
			if wanted := e.unreadable(column, item.Fields[id]); wanted != "" {
				e.Note("unreadable-figure", audit.About{list.ID},
					"%s: %s “%.60s” was not understood, so it has no effect. Enter %s",
					cmp.Or(e.rs.ItemName(item), list.Name), column.Name, item.Fields[id], sentence(wanted))
			}
		}
	}
}

func sentence(text string) string {
	if strings.HasSuffix(text, "?") {
		return text
	}
	return text + "."
}

// shown is a figure as it is printed.
func (e *evaluation) shown(column *gamefile.Column, text string) string {
	text = strings.TrimSpace(text)
	if e.unreadable(column, text) != "" || figure.IsBlank(text) {
		return text
	}
	switch column.Kind {
	case gamefile.NumberColumn:
		return strings.Replace(text, "-", "−", 1)
	case gamefile.DiceColumn:
		if dice, ok := figure.Dice(text); ok { // a text that was too long to check may be anything
			return strings.TrimSpace(dice.Plain(&e.env) + " " + dice.Label())
		}
	case gamefile.ConditionColumn:
		if def := e.conditionFor(text); def != nil {
			return def.Title()
		}
	case gamefile.SkillColumn:
		choices := figure.Choices(text)
		for i, choice := range choices {
			skill := e.skillFor(choice)
			if skill == nil {
				return text
			}
			choices[i] = skill.Name
		}
		return strings.Join(choices, ", ")
	}
	return text
}

// Shown is a figure as it is printed.
func (g *Game) Shown(s *rules.Sheet, column, text string) string {
	return g.reading(s).shown(g.rs.Column(column), text)
}

// withUnreadable adds to a note what no formula could take into the item's row: the figures that cannot be read, and
// the labels of dice.
func (e *evaluation) withUnreadable(note string, item *character.Item) string {
	for _, id := range e.rs.Lists.Get(item.List).Columns {
		if column := e.rs.Column(id); e.unreadable(column, item.Fields[id]) != "" {
			note = strings.TrimPrefix(note+"; "+column.Name+": "+strings.TrimSpace(item.Fields[id]), "; ")
		} else if label := e.labelOf(column, e.rs.ItemField(item, id)); label != "" {
			note = strings.TrimPrefix(note+"; "+column.Name+": "+label, "; ")
		}
	}
	return note
}

// labelOf is the words that follow the dice of a figure, if it has any.
func (e *evaluation) labelOf(column *gamefile.Column, text string) string {
	if column.Kind != gamefile.DiceColumn || figure.IsBlank(text) || !e.affords(20*len(text)) {
		return ""
	}
	if dice, ok := figure.Dice(text); ok {
		return dice.Label()
	}
	return ""
}
