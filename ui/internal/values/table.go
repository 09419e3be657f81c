package values

import (
	"slices"
	"strings"

	"traitsmith/rules"
	"traitsmith/ui/internal/kit"
	"traitsmith/ui/internal/live"
)

// Table shows printed tables, such as the lines of attack, with their notes and their working.
// An empty one is left out.
func Table(v *live.View, tablesOf func(*rules.Sheet) []rules.Block) kit.Object {
	filled := func(s *rules.Sheet) []rules.Block {
		return slices.DeleteFunc(tablesOf(s), func(b rules.Block) bool { return len(b.Rows) == 0 })
	}
	return live.Rows(v, kit.Column(0.5), filled, table).Container
}

func table() (kit.Object, func(rules.Block)) {
	var columns []string
	title := kit.Heading("").Wrapped()
	rows := kit.NewRows(kit.Column(0), func() (kit.Object, func(rules.Row)) {
		name := kit.Body("").Wrapped()
		working := kit.Small("").Sized(0.85).Wrapped()
		figures := kit.Strong("").Sized(0.95).Wrapped()
		return kit.Pad(0.2, 0.15, kit.Column(0, name, figures, working)), func(row rules.Row) {
			name.Set(row.Label)
			figures.Set(Cells(columns, row))
			working.Set(strings.TrimSpace(row.Text + "\n" + row.Working))
		}
	})
	return kit.Column(0.1, title, rows.Container), func(block rules.Block) {
		columns = block.Columns
		title.Set(block.Title)
		rows.Set(block.Rows)
	}
}

// Cells puts a row's cells in a line, each after its heading.
func Cells(columns []string, row rules.Row) string {
	var parts []string
	for i, text := range row.Cells {
		if text != "" {
			parts = append(parts, strings.ReplaceAll(columns[i]+" "+text, " ", "\u00a0"))
		}
	}
	return strings.Join(parts, " · ")
}
