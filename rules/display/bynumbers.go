package display

import (
	"cmp"
	"slices"
	"strings"

	"traitsmith/rules"
	"traitsmith/rules/character"
	"traitsmith/rules/words"
)

// IsByNumbers reports whether the character is no more than a typed attack and some set values. It has scores too,
// for the formulas that need them, but nobody chose those. So they are not shown, and nor is what follows from them.
func IsByNumbers(s *rules.Sheet) bool {
	b := s.Build
	holdsNothing := len(b.Roles)+len(b.Traits)+len(b.Skills)+len(b.Items) == 0
	return b.StatBlock && b.Line != nil && holdsNothing && words.IsBlank(b.Details["concept"])
}

// Values lists the values that say something about the character.
// A stat block has no budgets, and someone by numbers has only the values that were typed.
func Values(s *rules.Sheet) []rules.Value {
	return slices.DeleteFunc(slices.Clone(s.Values), func(v rules.Value) bool {
		return v.Hidden || s.Build.StatBlock && v.Def.Budget || IsByNumbers(s) && !isTyped(s, v.Def.ID)
	})
}

// Attacks gives the character's table of attacks. For someone by numbers, it keeps only the typed line.
func Attacks(s *rules.Sheet, table rules.Block) rules.Block {
	if IsByNumbers(s) && len(table.Rows) > 1 {
		table.Rows = table.Rows[:1]
	}
	return table
}

func isTyped(s *rules.Sheet, value string) bool {
	_, isSet := s.Build.Set[value]
	adjusts := func(a character.Adjustment) bool { return a.Value == value }
	return isSet || slices.ContainsFunc(s.Build.Adjustments, adjusts)
}

// typedAttack gives the figures of the typed line, without a defence in a game that has none.
func typedAttack(s *rules.Sheet) []rules.Fact {
	attacks := s.Rules.Engine.Attacks(s)
	if attacks == nil {
		return nil
	}
	return slices.DeleteFunc(attacks[0].Figures, func(figure rules.Fact) bool { return figure.Text == "" })
}

// typedHeadline has the attack first and then the main values, since a narrow row shows only its start.
func typedHeadline(s *rules.Sheet) string {
	var first, last []string
	for _, figure := range typedAttack(s) {
		first = append(first, figure.Name+" "+figure.Text)
	}
	for _, v := range Values(s) {
		if v.Def.Main {
			first = append(first, brief(v))
		} else {
			last = append(last, brief(v))
		}
	}
	return strings.Join(append(first, last...), " · ")
}

func brief(v rules.Value) string { return cmp.Or(v.Def.Short, v.Def.Name) + " " + v.Text() }

// typedBlocks stands for the game's blocks. Of those it keeps the typed tracks, and the lists, which may hold money.
func typedBlocks(s *rules.Sheet, games []rules.Block) []rules.Block {
	attack := rules.Block{ID: "attacks", Title: "Attacks", Style: rules.Grid, Priority: 1}
	attack.Rows = []rules.Row{{Label: "Attack"}}
	for _, figure := range typedAttack(s) {
		attack.Columns = append(attack.Columns, figure.Name)
		attack.Rows[0].Cells = append(attack.Rows[0].Cells, figure.Text)
	}
	values := rules.Block{ID: "values", Title: "Values", Style: rules.Tiles, Priority: 1}
	typed := map[string]bool{}
	for _, v := range Values(s) {
		row := rules.Row{Label: v.Def.Name, Short: v.Def.Short, Figure: v.Text(), Number: v.Number}
		values.Rows = append(values.Rows, row)
		typed[v.Def.Name] = true
	}
	var tracks, lists []rules.Block
	for _, block := range games {
		if block.Style == rules.Tracks {
			block.Rows = slices.DeleteFunc(block.Rows, func(row rules.Row) bool { return !typed[row.Label] })
			tracks = append(tracks, block)
		} else if s.Rules.Lists.Get(block.ID) != nil {
			lists = append(lists, block)
		}
	}
	blocks := slices.Concat([]rules.Block{values}, tracks, []rules.Block{attack}, lists)
	return slices.DeleteFunc(blocks, func(block rules.Block) bool { return len(block.Rows) == 0 })
}
