package rules

import (
	"cmp"
	"slices"
	"strings"

	"traitsmith/rules/character"
	"traitsmith/rules/words"
)

// IsByNumbers reports whether the character is no more than a typed attack and some set values. It has scores too,
// for the formulas that need them, but nobody chose those. So they are not shown, and nor is what follows from them.
func (s *Sheet) IsByNumbers() bool {
	b := s.Build
	holdsNothing := len(b.Roles)+len(b.Traits)+len(b.Skills)+len(b.Items) == 0
	return b.StatBlock && b.Line != nil && holdsNothing && words.IsBlank(b.Details["concept"])
}

// ShownValues lists the values that say something about the character.
// A stat block has no budgets, and someone by numbers has only the values that were typed.
func (s *Sheet) ShownValues() []Value {
	return slices.DeleteFunc(slices.Clone(s.Values), func(v Value) bool {
		return s.Build.StatBlock && v.Def.Budget || s.IsByNumbers() && !s.isTyped(v.Def.ID)
	})
}

// ShownAttacks gives the character's table of attacks. For someone by numbers, it keeps only the typed line.
func (s *Sheet) ShownAttacks(table Block) Block {
	if s.IsByNumbers() && len(table.Rows) > 1 {
		table.Rows = table.Rows[:1]
	}
	return table
}

func (s *Sheet) isTyped(value string) bool {
	_, isSet := s.Build.Set[value]
	return isSet || slices.ContainsFunc(s.Build.Adjustments, func(a character.Adjustment) bool { return a.Value == value })
}

// typedAttack gives the figures of the typed line, without a defence in a game that has none.
func (s *Sheet) typedAttack() []Fact {
	attacks := s.Rules.Engine.Attacks(s)
	if attacks == nil {
		return nil
	}
	return slices.DeleteFunc(attacks[0].Figures, func(figure Fact) bool { return figure.Text == "" })
}

// typedHeadline has the attack first and then the main values, since a narrow row shows only its start.
func (s *Sheet) typedHeadline() string {
	var first, last []string
	for _, figure := range s.typedAttack() {
		first = append(first, figure.Name+" "+figure.Text)
	}
	for _, v := range s.ShownValues() {
		if v.Def.Main {
			first = append(first, v.brief())
		} else {
			last = append(last, v.brief())
		}
	}
	return strings.Join(append(first, last...), " · ")
}

func (v Value) brief() string { return cmp.Or(v.Def.Short, v.Def.Name) + " " + v.Text() }

// typedBlocks stands for the game's blocks. Of those it keeps the typed tracks, and the lists, which may hold money.
func (s *Sheet) typedBlocks(games []Block) []Block {
	attack := Block{ID: "attacks", Title: "Attacks", Style: Grid, Priority: 1, Rows: []Row{{Label: "Attack"}}}
	for _, figure := range s.typedAttack() {
		attack.Columns = append(attack.Columns, figure.Name)
		attack.Rows[0].Cells = append(attack.Rows[0].Cells, figure.Text)
	}
	values := Block{ID: "values", Title: "Values", Style: Tiles, Priority: 1}
	typed := map[string]bool{}
	for _, v := range s.ShownValues() {
		values.Rows = append(values.Rows, Row{Label: v.Def.Name, Short: v.Def.Short, Figure: v.Text(), Number: v.Number})
		typed[v.Def.Name] = true
	}
	var tracks, lists []Block
	for _, block := range games {
		if block.Style == Tracks {
			block.Rows = slices.DeleteFunc(block.Rows, func(row Row) bool { return !typed[row.Label] })
			tracks = append(tracks, block)
		} else if s.Rules.Lists.Get(block.ID) != nil {
			lists = append(lists, block)
		}
	}
	blocks := slices.Concat([]Block{values}, tracks, []Block{attack}, lists)
	return slices.DeleteFunc(blocks, func(block Block) bool { return len(block.Rows) == 0 })
}
