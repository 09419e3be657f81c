package tableview

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"traitsmith/rules/note"
	"traitsmith/rules/randomtable"
	"traitsmith/rules/threat"
	"traitsmith/rules/words"
	"traitsmith/ui/internal/kit"
	"traitsmith/ui/internal/look"
	"traitsmith/ui/internal/prose"
)

// view is one table, under the bar that shows its last roll.
type view struct {
	*Tables
	table   *randomtable.Table
	content kit.Object
	bar     *bar

	rows     []*row            // by entry
	extras   []*fyne.Container // the column of dangers, in every row and in the head
	about    *kit.Text
	mistakes *kit.Text
}

// row is an entry of a table.
type row struct {
	ground    *kit.Box
	encounter *fyne.Container
	danger    *kit.Text
	details   *kit.Remark
}

func newView(t *Tables, table *randomtable.Table) *view {
	v := &view{Tables: t, table: table, about: kit.Small("").Wrapped(), mistakes: kit.Warning("")}
	v.rows = make([]*row, len(table.Entries))
	v.bar = newBar(v)
	v.content = kit.Column(0.2, v.bar.content, v.grid(), v.about, v.mistakes)
	v.showMistakes(table.Mistakes)
	return v
}

// grid puts columns that stand side by side one under the other, so that each result has room for its danger.
func (v *view) grid() kit.Object {
	shown := kit.Column(0)
	add := func(ground *kit.Box) { shown.Objects = append(shown.Objects, ground, kit.Rule()) }
	var grid prose.Grid
	heads := ""
	head := func(column, width int) {
		cells := v.table.Head[column : column+width]
		isBlank := !slices.ContainsFunc(cells, func(cell note.Text) bool { return len(cell) > 0 })
		if text := fmt.Sprint(cells); heads == "" || text != heads && !(isBlank && width == grid.Count()) {
			heads = text
			grid = prose.NewGrid(width)
			add(v.line(look.Panel, grid.Row(v.Links.Cells(cells, true)), "Chance", kit.Strong("Danger")))
		}
	}
	for i, entry := range v.table.Entries {
		if i == 0 || entry.Column != v.table.Entries[i-1].Column {
			head(entry.Column, entry.Width)
		}
		cells := v.Links.Cells(v.table.Rows[entry.Row][entry.Column:entry.Column+entry.Width], false)
		r := v.newRow(i)
		r.ground = v.line("", grid.Row(cells), words.Percent(entry.Chance), r.encounter)
		v.rows[i] = r
		add(r.ground)
	}
	return shown
}

func (v *view) line(ground fyne.ThemeColorName, cells kit.Object, chance string, danger kit.Object) *kit.Box {
	extra := kit.Sized(22, 0, kit.Column(0, danger))
	extra.Hidden = true
	v.extras = append(v.extras, extra)
	odds := kit.Sized(3.4, 0, kit.Column(0, kit.Pad(0, 0.15, kit.Small(chance).Trailing())))
	odds.Hidden = v.table.Dice() == ""
	return kit.NewBox(ground, kit.Pad(0.4, 0.2, kit.Panes(0.8, kit.Grow(cells), odds, extra)))
}

func (v *view) newRow(entry int) *row {
	r := &row{danger: kit.Body("").Fixed(1), details: kit.NewRemark(kit.Small(""))}
	scene := kit.Link("Create scene", func() { v.bar.sceneOf(entry) })
	r.encounter = kit.Column(0, kit.Row(0.2, kit.Grow(r.danger), scene), r.details.Container)
	r.encounter.Hidden = true
	return r
}

func (v *view) showEncounters(encounters map[int]*threat.Encounter) {
	hasChanged := false
	for entry, r := range v.rows {
		hasChanged = hasChanged || r.encounter.Hidden != (encounters[entry] == nil)
		r.encounter.Hidden = encounters[entry] == nil
		if v.scale == nil {
			r.danger.Set("")
			r.details.Text.Set("")
		}
	}
	for _, extra := range v.extras {
		extra.Hidden = len(encounters) == 0
	}
	if hasChanged {
		kit.LayOutAll(v.content)
		v.content.Refresh()
	}
}

func (r *row) showWeighing() {
	r.danger.Set("")
	r.details.Text.Set("Simulating…")
}

func (r *row) showDanger(danger threat.Danger) {
	word, details := danger.Parts()
	colours := map[string]fyne.ThemeColorName{
		"Easy": theme.ColorNameSuccess, "Even": theme.ColorNameWarning, "Hard": theme.ColorNameWarning,
		"Deadly": theme.ColorNameError,
	}
	r.danger.Colored(cmp.Or(colours[word], theme.ColorNameForeground)).Set(word)
	r.details.Text.Set(details)
}

func (v *view) mark(entries []int) {
	for entry, r := range v.rows {
		if slices.Contains(entries, entry) {
			r.ground.Paint(theme.ColorNameSelection, "", 0)
		} else {
			r.ground.Paint("", "", 0)
		}
	}
}

func (v *view) showMistakes(mistakes []randomtable.Mistake) {
	const most = 12
	var lines []string
	for _, mistake := range mistakes[:min(len(mistakes), most)] {
		lines = append(lines, words.Capitalised(mistake.String()))
	}
	if len(mistakes) > most {
		lines = append(lines, fmt.Sprintf("And %d more.", len(mistakes)-most))
	}
	v.mistakes.Set(strings.Join(lines, "\n"))
}
