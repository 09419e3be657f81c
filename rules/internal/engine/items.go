package engine

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"traitsmith/rules"
	"traitsmith/rules/character"
	"traitsmith/rules/internal/audit"
	"traitsmith/rules/internal/figure"
	"traitsmith/rules/internal/spec"
	"traitsmith/rules/words"
)

// StandInMark follows the name of something whose figures are ours, and not the game's.
const StandInMark = " †"

// compileItems reads the catalogue's figures, and finds what everyone has.
func (g *Game) compileItems() error {
	e := g.over(&rules.Sheet{Rules: g.rs, Build: &character.Build{}})
	e.env.Effort *= 20
	g.wielded = map[string][]*rules.ItemDef{}
	for _, def := range g.rs.Items.All() {
		key := spec.Key{Kind: "item", ID: def.ID}
		for _, id := range g.rs.Lists.Get(def.List).Columns {
			// House rules of edition 1 could hold any text, and a character must not lose its rules by a slip in one figure.
			if wanted := e.unreadable(g.columns[id], def.Fields[id]); wanted != "" && g.stack.Writer(key, "fields", id) != spec.House {
				return g.stack.Mistake(key, "fields", "its %s must be %s", id, wanted)
			}
		}
		switch item, said := (character.Item{List: def.List, ID: def.ID}), g.stack.Items.Get(def.ID); {
		case def.Banned || said.Natural:
		case said.Always:
			g.always = append(g.always, item)
		default:
			for _, skill := range e.skillsOf(&item) {
				g.wielded[skill.entry.ID] = append(g.wielded[skill.entry.ID], def)
			}
		}
	}
	return nil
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

// Catalogue lists the items that can be taken into a list. Claws and the like are only for a stat block.
func (g *Game) Catalogue(list string, natural bool) []*rules.ItemDef {
	return slices.DeleteFunc(slices.Clone(g.rs.Items.All()), func(def *rules.ItemDef) bool {
		said := g.stack.Items.Get(def.ID)
		return def.List != list || def.Banned || said.Always || said.Natural && !natural
	})
}

// IsStandIn reports whether an item still rests on figures that are ours: neither house rules nor the item have their own.
func (g *Game) IsStandIn(item *character.Item) bool {
	def, key := g.rs.Items.Get(item.ID), spec.Key{Kind: "item", ID: item.ID}
	if def == nil || !g.stack.Items.Get(def.ID).StandIn || g.stack.Writer(key, "fields") > g.stack.Writer(key, "stand-in") {
		return false
	}
	replaced := false
	for id := range def.Fields {
		if column := g.Column(id); (column.Kind == NumberColumn || column.Kind == DiceColumn) && !column.Minor {
			if figure.IsBlank(item.Fields[id]) {
				return true
			}
			replaced = true
		}
	}
	return !replaced
}

// MoneyName is what the game's unit of money is called.
func (g *Game) MoneyName() string { return cmp.Or(g.stack.Money, "Money") }

// itemLabel is an item's name as it is printed, with its quantity and any mark.
func (e *evaluation) itemLabel(item *character.Item) string {
	label := e.rs.ItemName(item)
	if item.Count() != 1 {
		label += " ×" + strconv.Itoa(item.Count())
	}
	if e.IsStandIn(item) {
		label += StandInMark
	}
	return label
}

// listBlock prints a list with its usual columns. The minor ones, and any of the list that an item is from, follow as text.
func (e *evaluation) listBlock(list *rules.ListDef) rules.Block {
	block := rules.Block{ID: list.ID, Title: list.Name, Style: rules.Grid, Priority: e.priorityOf(list), Lines: 3}
	main := slices.DeleteFunc(slices.Clone(list.Columns), func(id string) bool { return e.Column(id).Minor })
	main = main[:min(len(main), mostCells)]
	for _, id := range main {
		block.Columns = append(block.Columns, e.Column(id).Name)
	}
	for i := range e.Build.Items {
		item := &e.Build.Items[i]
		if item.List != list.ID {
			continue
		}
		row := rules.Row{Label: e.itemLabel(item)}
		for _, id := range main {
			row.Cells = append(row.Cells, e.cut(e.shown(e.Column(id), e.rs.ItemField(item, id))))
		}
		row.Text = e.otherFigures(item, main)
		block.Rows = append(block.Rows, row)
	}
	if list.ID == audit.Carried && e.Build.Money != 0 {
		money := e.MoneyName() + ": " + words.Number(e.Build.Money)
		block.Rows = append(block.Rows, rules.Row{Label: money, Cells: make([]string, len(main))})
	}
	return block
}

// priorityOf keeps spells and the like on a card for longest, and drops first what is only carried.
func (g *Game) priorityOf(list *rules.ListDef) int {
	switch {
	case g.rs.PlainSheet:
		return 5
	case list.ID == audit.Carried:
		return 8
	case g.stack.Lists.Get(list.ID).Plain:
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
		column, text := e.Column(id), e.rs.ItemField(item, id)
		if slices.Contains(shown, id) || figure.IsBlank(text) || column.Minor && column.Kind == NumberColumn && item.Fields[id] == "" {
			continue
		}
		text = e.cut(e.shown(column, text))
		if column.Kind != TextColumn {
			text = column.Name + " " + text
		}
		figures = append(figures, text)
		size += len(text)
	}
	return e.cut(strings.Join(figures, "; "))
}

// Lists gives the game's lists, with what is only carried after what is in use.
func (g *Game) Lists() []*rules.ListDef {
	lists := slices.Clone(g.rs.Lists.All())
	if at := slices.IndexFunc(lists, func(list *rules.ListDef) bool { return list.ID == audit.Carried }); at >= 0 && !g.rs.PlainSheet {
		carried := lists[at]
		lists = append(slices.Delete(lists, at, at+1), carried)
	}
	return lists
}
