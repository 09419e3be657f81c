package engine

import (
	"slices"
	"strconv"
	"strings"

	"traitsmith/rules"
	"traitsmith/rules/character"
	"traitsmith/rules/gamefile"
	"traitsmith/rules/internal/audit"
	"traitsmith/rules/internal/figure"
	"traitsmith/rules/internal/formula"
	"traitsmith/rules/mistake"
	"traitsmith/rules/words"
)

// compileItems reads the catalogue's figures, and finds what everyone has.
func (g *Game) compileItems() {
	e := g.reading(&rules.Sheet{Rules: g.rs, Build: &character.Build{}})
	g.wielded = map[string][]*gamefile.Item{}
	for _, def := range g.rs.Items.All() {
		e.env.Effort = formula.Moment
		e.checkCatalogueFigures(def)
		item := character.Item{List: def.List, ID: def.ID}
		switch {
		case def.Banned || def.Natural:
		case def.Always:
			g.always = append(g.always, item)
		default:
			for _, skill := range e.skillsOf(&item) {
				g.wielded[skill.entry.ID] = append(g.wielded[skill.entry.ID], def)
			}
		}
	}
}

// checkCatalogueFigures lets house rules hold any text, since a character must not lose its rules by a slip in one
// figure.
func (e *evaluation) checkCatalogueFigures(def *gamefile.Item) {
	key := gamefile.Key{Kind: "item", ID: def.ID}
	for _, id := range e.rs.Lists.Get(def.List).Columns {
		column := e.rs.Columns.Get(id)
		if column == nil || e.rs.Writer(key, "fields", id) == gamefile.House {
			continue
		}
		if wanted := e.unreadable(column, def.Fields[id]); wanted != "" {
			e.mistakes.Report(key.At("fields").Of(id), mistake.New(mistake.UnreadableFigure, id, wanted))
		}
	}
}

var noItem = &character.Item{}

// item gives a member as an item, and an empty one for any other. Those that everyone has count on after the build's.
func (e *evaluation) item(m member) *character.Item {
	switch own := len(e.Build.Items); {
	case m.kind != itemKind:
		return noItem
	case int(m.index) >= own:
		return &e.always[int(m.index)-own]
	}
	return &e.Build.Items[m.index]
}

// IsStandIn reports whether an item still rests on figures that are ours: neither house rules nor the item have their
// own.
func (g *Game) IsStandIn(item *character.Item) bool {
	def := g.rs.Items.Get(item.ID)
	key := gamefile.Key{Kind: "item", ID: item.ID}
	if def == nil || !def.StandIn || g.rs.Writer(key, "fields") > g.rs.Writer(key, "stand-in") {
		return false
	}
	replaced := false
	for id := range def.Fields {
		if column := g.rs.Column(id); column.HoldsFigures() && !column.Minor {
			if figure.IsBlank(item.Fields[id]) {
				return true
			}
			replaced = true
		}
	}
	return !replaced
}

// itemLabel is an item's name as it is printed, with its quantity.
func (e *evaluation) itemLabel(item *character.Item) string {
	label := e.rs.ItemName(item)
	if item.Count() != 1 {
		label += " ×" + strconv.Itoa(item.Count())
	}
	return label
}

// listBlock prints a list with its usual columns.
// The minor ones, and any of the list that an item is from, follow as text.
func (e *evaluation) listBlock(list *gamefile.List) rules.Block {
	block := rules.Block{ID: list.ID, Title: list.Name, Style: rules.Grid, Priority: e.priorityOf(list), Lines: 3}
	main := slices.DeleteFunc(slices.Clone(list.Columns), func(id string) bool { return e.rs.Column(id).Minor })
	main = main[:min(len(main), mostCells)]
	for _, id := range main {
		block.Columns = append(block.Columns, e.rs.Column(id).Name)
	}
	for i := range e.Build.Items {
		item := &e.Build.Items[i]
		if item.List != list.ID {
			continue
		}
		row := rules.Row{Label: e.itemLabel(item), StandIn: e.IsStandIn(item)}
		for _, id := range main {
			row.Cells = append(row.Cells, e.cut(e.shown(e.rs.Column(id), e.rs.ItemField(item, id))))
		}
		row.Text = withInfluence(e.otherFigures(item, main), e.influenceOfItem(i))
		block.Rows = append(block.Rows, row)
	}
	if list.ID == gamefile.CarriedList && e.Build.Money != 0 {
		money := e.rs.MoneyName() + ": " + words.Number(e.Build.Money)
		block.Rows = append(block.Rows, rules.Row{Label: money, Cells: make([]string, len(main))})
	}
	return block
}

// priorityOf keeps spells and the like on a card for longest, and drops first what is only carried.
func (g *Game) priorityOf(list *gamefile.List) int {
	switch {
	case g.rs.PlainSheet:
		return 5
	case list.ID == gamefile.CarriedList:
		return 8
	case list.Plain:
		return 2
	}
	return 4
}

func (e *evaluation) otherFigures(item *character.Item, shown []string) string {
	var figures []string
	size := 0
	for _, id := range audit.HomeOf(e.rs, item).Columns {
		if size > words.LongestSentence {
			break
		}
		column := e.rs.Column(id)
		text := e.rs.ItemField(item, id)
		isRoutine := item.Fields[id] == "" && (column.InFight || column.Minor && column.Kind == gamefile.NumberColumn)
		if slices.Contains(shown, id) || figure.IsBlank(text) || isRoutine {
			continue
		}
		text = e.cut(e.shown(column, text))
		if column.InFight {
			text = column.Name + ": " + text
		} else if !column.HoldsText() {
			text = column.Name + " " + text
		}
		figures = append(figures, text)
		size += len(text)
	}
	return e.cut(strings.Join(figures, "; "))
}
