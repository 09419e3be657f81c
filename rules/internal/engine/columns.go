package engine

import (
	"cmp"
	"slices"
	"strings"

	"traitsmith/rules"
	"traitsmith/rules/character"
	"traitsmith/rules/internal/audit"
	"traitsmith/rules/internal/figure"
	"traitsmith/rules/internal/formula"
	"traitsmith/rules/internal/spec"
	"traitsmith/rules/limit"
	"traitsmith/rules/words"
)

// ColumnKind says how a column's figures are read.
type ColumnKind int

const (
	TextColumn ColumnKind = iota
	NumberColumn
	DiceColumn
	SkillColumn
)

var columnKinds = []string{"text", "number", "dice", "skill"}

// Column is a heading of a list.
type Column struct {
	ID, Name, About string
	Kind            ColumnKind
	Words           []string // that formulas may ask for, and that may follow a number
	Minor           bool     // it is shown only where it is filled in, or asked for
}

// Column describes a column. One that the file does not describe holds text.
func (g *Game) Column(id string) Column {
	if column, described := g.columns[id]; described {
		return column
	}
	return Column{ID: id, Name: words.Labelled(id)}
}

func (g *Game) compileColumns() error {
	g.columns, g.skillColumns = map[string]Column{}, map[string]bool{}
	for _, id := range g.stack.Skills.IDs {
		for column, figure := range g.stack.Skills.Get(id).Fields {
			g.skillColumns[column] = g.skillColumns[column] || figure != ""
		}
	}
	for _, id := range g.stack.Columns.IDs {
		said := g.stack.Columns.Get(id)
		kind := slices.Index(columnKinds, cmp.Or(words.ID(said.Kind), "text"))
		if kind < 0 {
			return g.stack.Mistake(spec.Key{Kind: "column", ID: id}, "kind", "kind must be %s", words.Or(columnKinds))
		}
		column := Column{ID: id, Name: cmp.Or(said.Name, words.Labelled(id)), About: said.About, Kind: ColumnKind(kind), Minor: said.Minor}
		for _, word := range said.Words {
			column.Words = append(column.Words, words.ID(word))
		}
		g.columns[id] = column
	}
	return nil
}

func (s *site) hasColumn(of *set, column string) bool {
	return slices.ContainsFunc(of.filters, func(f filter) bool {
		return f.kind == itemKind && slices.Contains(s.rs.Lists.Get(f.group).Columns, column) ||
			f.kind == skillKind && s.skillColumns[column]
	})
}

// column reads an item's figure: COLUMN is its number, or 0; total.COLUMN, that times the quantity; has.COLUMN, whether it
// is filled in; whole.COLUMN, whether it is a whole number from 0 up; and COLUMN.WORD, whether it holds one of the column's words.
func (s *site) column(of *set, id string) asking {
	switch first, rest, _ := strings.Cut(id, "."); {
	case s.hasColumn(of, id):
		column := s.Column(id)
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
	case s.hasColumn(of, first) && slices.Contains(s.Column(first).Words, rest):
		return tested(func(e *evaluation, m member) bool { return figure.Has(e.field(m, first), rest) })
	}
	return nil
}

func (e *evaluation) field(m member, column string) (text string) {
	switch m.kind {
	case itemKind:
		text = e.rs.ItemField(e.item(m), column)
	case skillKind:
		text = e.stack.Skills.Get(m.entry.ID).Fields[column]
	}
	e.env.Spend(formula.Effort(len(text)))
	if _, described := e.columns[column]; described && figure.IsBlank(text) {
		return ""
	}
	return strings.TrimSpace(text)
}

// unreadable says what a figure should be like, or nothing if it can be read.
func (e *evaluation) unreadable(column Column, text string) (wanted string) {
	if figure.IsBlank(text) || !e.affords(20*len(text)) {
		return ""
	}
	switch column.Kind {
	case NumberColumn:
		if _, ok := figure.Number(text, column.Words); !ok {
			return "a number, such as 3"
		}
	case DiceColumn:
		if _, ok := figure.Dice(text); !ok {
			return "dice, such as d6+4"
		}
	case SkillColumn:
		if slices.ContainsFunc(figure.Choices(text), func(choice string) bool { return e.skillFor(choice) == nil }) {
			return "the name of a skill" + strings.TrimSuffix("."+words.Suggest(words.IDFor(text), e.rs.Skills.IDs()), ".")
		}
	}
	return ""
}

// Unreadable says what a figure should be like, as the end of a sentence, or nothing if it can be read.
func (g *Game) Unreadable(s *rules.Sheet, column, text string) string {
	if wanted := g.over(s).unreadable(g.Column(column), text); wanted != "" {
		return sentence(wanted)
	}
	return ""
}

// checkFigures notes those that stay as text. The catalogue's are read with the game.
func (e *evaluation) checkFigures() {
	for i := 0; i < len(e.Build.Items) && len(e.columns) > 0; i++ {
		item := &e.Build.Items[i]
		list := audit.HomeOf(e.rs, item)
		if list == nil || len(item.Fields) == 0 {
			continue
		}
		for _, id := range list.Columns {
			if wanted := e.unreadable(e.columns[id], item.Fields[id]); wanted != "" {
				e.Note("unreadable-figure", audit.About{list.ID}, "%s: %s “%.60s” cannot be read, so it stays as text and counts for nothing. Write %s",
					cmp.Or(e.rs.ItemName(item), list.Name), e.columns[id].Name, item.Fields[id], sentence(wanted))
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
func (e *evaluation) shown(column Column, text string) string {
	text = strings.TrimSpace(text)
	if e.unreadable(column, text) != "" || figure.IsBlank(text) {
		return text
	}
	switch column.Kind {
	case NumberColumn:
		return strings.Replace(text, "-", "−", 1)
	case DiceColumn:
		if dice, ok := figure.Dice(text); ok { // a text that was too long to check may be anything
			return dice.Plain(&e.env)
		}
	case SkillColumn:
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
	return g.over(s).shown(g.Column(column), text)
}

// withUnreadable adds to a note the figures that no formula could take into the item's row.
func (e *evaluation) withUnreadable(note string, item *character.Item) string {
	for _, id := range e.rs.Lists.Get(item.List).Columns {
		if column := e.Column(id); e.unreadable(column, item.Fields[id]) != "" {
			note = strings.TrimPrefix(note+"; "+column.Name+": "+strings.TrimSpace(item.Fields[id]), "; ")
		}
	}
	return note
}
